-- usage: lua5.4 replay.lua PAGE
-- Runs a page's examples in one shell, in the current folder, and prints those that go otherwise than it says.
--
-- A command after `$ ` must print the lines below it, in which `...` stands for any text, or alone for any lines.
-- A command in an `sh` block must be accepted: it exits with 0 or 1.

package.path = arg[0]:gsub("[^/]*$", "?.lua")
local pages = require("pages")

-- The debugger prints its first screen, since there is no terminal.
local PRELUDE = [[
exec </dev/null 2>&1
export LC_ALL=C.UTF-8
mpistep() {
    if [ "$1" = debug ]; then shift; set -- debug --dump --size 100x26 "$@"; fi
    command mpistep "$@"
}]]

local function add_examples(examples, block)
    local example
    for index, line in ipairs(block.lines) do
        local number = block.first + index - 1
        if example and example.command:find("\\$") then
            example.command = example.command .. "\n" .. line
        elseif block.language == "sh" then
            example = { command = line, line = number }
            table.insert(examples, example)
        elseif line:find("^%$ ") then
            example = { command = line:sub(3), line = number, shown = {} }
            table.insert(examples, example)
        elseif example then
            table.insert(example.shown, line)
        end
    end
end

-- An iterator over each one's output and exit status.
local function results_of(examples)
    local script = { PRELUDE }
    for _, example in ipairs(examples) do
        table.insert(script, example.command .. "\nprintf '\\f%d\\f' $?")
    end
    local shell <close> = assert(io.popen(table.concat(script, "\n")))
    return shell:read("a"):gmatch("(.-)\f(%d+)\f")
end

local function pattern_of(lines)
    local parts = {}
    for index, line in ipairs(lines) do
        local literal = line:gsub("%p", "%%%0")
        parts[index] = line:find("^%s*%.%.%.$") and ".-" or literal:gsub("%%%.%%%.%%%.", "[^\n]*") .. "\n"
    end
    return "^" .. table.concat(parts) .. "$"
end

local function holds(example, output, status)
    if output and example.shown then
        return output:find(pattern_of(example.shown))
    end
    return output and tonumber(status) <= 1
end

local examples = {}
for _, block in ipairs(pages.read(arg[1]).blocks) do
    add_examples(examples, block)
end

local next_result, all_hold = results_of(examples), true
for _, example in ipairs(examples) do
    local output, status = next_result()
    if not holds(example, output, status) then
        all_hold = false
        print(("%s:%d: $ %s\n%s[%s]"):format(arg[1], example.line, example.command, output or "", status or "not run"))
    end
end
os.exit(all_hold)
