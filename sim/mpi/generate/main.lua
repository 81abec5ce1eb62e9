-- usage: lua main.lua FILE
-- Prints the generated file of that name.

local folder = arg[0]:match("^(.*)/generate/main%.lua$")
package.path = folder .. "/?.lua"

local name = arg[1]
---@type fun(template_folder: string): string
local generate = require("generate.bindings")[name] or require("generate.lists")[name] or error("unknown file " .. name)
local content = generate(folder)
if name ~= "mpi.h" then
    content = "/* Generated from sim/mpi/table. */\n" .. content
end
assert(io.stdout:write(content))
assert(io.stdout:flush())
