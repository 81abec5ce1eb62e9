-- usage: lua main.lua FILE
-- Prints the generated file of that name.

local folder = arg[0]:match("^(.*)/generate/main%.lua$")
package.path = folder .. "/?.lua"

local name = arg[1]
---@type fun(template_folder: string): string
local generate
for _, module in ipairs({ "bindings", "lists", "fortran_entries", "fortran_declarations", "support", "recorder" }) do
    generate = generate or require("generate." .. module)[name]
end
local content = (generate or error("unknown file " .. name))(folder)
if name:find("%.[ch]$") and not name:find("^mpif?%.h$") then
    content = "/* Generated from sim/mpi/table. */\n" .. content
end
assert(io.stdout:write(content))
assert(io.stdout:flush())
