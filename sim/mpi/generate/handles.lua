-- The predefined handles by type, and their numbers in Fortran.

local predefined = require("table.predefined")

local handles = {}

handles.FORTRAN_NULL = -1

local datatypes = {}
for _, list in ipairs({ predefined.basic_types, predefined.pair_types }) do
    for _, datatype in ipairs(list) do
        table.insert(datatypes, datatype[1])
    end
end
table.move(predefined.other_types, 1, #predefined.other_types, #datatypes + 1, datatypes)

---@type { type: string, names: string[] }[]
handles.kinds = { { type = "Datatype", names = datatypes }, table.unpack(predefined.handles) }

---A hash of the name, so that compiled programs outlive changes to the tables. It lies above any likely count or
---rank, and below the handles of handle.c. Two equal ones would not compile, as they are cases of one switch.
---@param name string
---@return integer
function handles.fortran_number(name)
    local RANGE <const> = 1 << 26
    local hash = 0
    for index = 1, #name do
        hash = (hash * 1000003 + name:byte(index)) % (RANGE - 5)
    end
    return name == "DATATYPE_NULL" and handles.FORTRAN_NULL or RANGE + hash
end

---@param separator string between the types
---@param render fun(type: string, name: string): string
---@return string
function handles.each(separator, render)
    local parts = {}
    for _, kind in ipairs(handles.kinds) do
        local lines = {}
        for _, name in ipairs(kind.names) do
            table.insert(lines, render(kind.type, name))
        end
        table.insert(parts, table.concat(lines))
    end
    return table.concat(parts, separator)
end

return handles
