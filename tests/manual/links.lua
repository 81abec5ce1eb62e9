-- usage: lua5.4 links.lua FIRST PAGE...
-- Prints each link that leads to no file or heading, and each page that no other one links to, but for the first.

package.path = arg[0]:gsub("[^/]*$", "?.lua")
local pages = require("pages")

local function resolve(page, target)
    local path, count = page:gsub("[^/]*$", "") .. target, 1
    while count > 0 do
        path, count = path:gsub("[^/]+/%.%./", "", 1)
    end
    return path
end

-- As GitHub makes them.
local function anchors_of(page)
    local anchors = {}
    for _, line in ipairs(page.prose) do
        local heading = line:match("^#+ (.*)")
        if heading then
            anchors[heading:lower():gsub("[^%w _-]", ""):gsub(" ", "-")] = true
        end
    end
    return anchors
end

local function fault_of(path, anchor)
    local file <close> = io.open(path)
    if not file then
        return "there is no " .. path
    elseif anchor ~= "" and not anchors_of(pages.read(path))[anchor] then
        return path .. " has no heading #" .. anchor
    end
end

local is_linked = { [arg[1]] = true }
for _, page in ipairs(arg) do
    for number, line in ipairs(pages.read(page).prose) do
        for target, anchor in line:gsub("`.-`", ""):gmatch("%]%(([^):#]*)#?([^):]*)%)") do
            local path = target == "" and page or resolve(page, target)
            local fault = fault_of(path, anchor)
            is_linked[path] = is_linked[path] or path ~= page
            if fault then
                print(("%s:%d: %s"):format(page, number, fault))
            end
        end
    end
end
for _, page in ipairs(arg) do
    if not is_linked[page] then
        print("nothing links to " .. page)
    end
end
