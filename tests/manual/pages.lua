-- Reads the Markdown of the manual.

local pages = {}

---@class Block
---@field language string what follows the opening fence
---@field first integer the number of its first line
---@field lines string[]

---@class Page
---@field prose table<integer, string> each line of the file, empty within a block
---@field blocks Block[]

---@return Page
function pages.read(path)
    local page, block = { prose = {}, blocks = {} }, nil
    for line in io.lines(path) do
        local language = line:match("^```(%a*)$")
        table.insert(page.prose, (block or language) and "" or line)
        if language and block then
            block = nil
        elseif language then
            block = { language = language, first = #page.prose + 1, lines = {} }
            table.insert(page.blocks, block)
        elseif block then
            table.insert(block.lines, line)
        end
    end
    return page
end

return pages
