-- Helpers for writing C and Fortran.

local text = {}

---Joins what `render` makes of each item; it may return nil to skip one.
---@generic T
---@param items T[]
---@param separator string
---@param render fun(item: T, index: integer): string?
---@return string
function text.join(items, separator, render)
    local parts = {}
    for index, item in ipairs(items) do
        parts[#parts + 1] = render(item, index)
    end
    return table.concat(parts, separator)
end

---Replaces each @name@ in the template.
---@param template string
---@param values table<string, string>
---@return string
function text.fill(template, values)
    return (template:gsub("@([%w_]+)@", function(name)
        return values[name] or error("no value for " .. name)
    end))
end

---@param path string
---@param values table<string, string>
---@return string
function text.fill_file(path, values)
    local template <close> = assert(io.open(path))
    return text.fill(template:read("a"), values)
end

---@param c_type string
---@param name string
---@return string
function text.declare(c_type, name)
    return c_type .. (c_type:sub(-1) == "*" and "" or " ") .. name
end

---@param call Call
---@param prefix "MPI_"|"PMPI_"
---@param named boolean mpi.h names no parameters, since a program may use any such name as a macro
---@return string
function text.prototype(call, prefix, named)
    local parameters = text.join(call.parameters, ", ", function(parameter)
        return named and text.declare(parameter.c, parameter.name) or parameter.c
    end)
    return ("%s %s%s(%s%s)"):format(call.returns, prefix, call.name, parameters == "" and "void" or parameters,
        call.row.variadic and ", ..." or "")
end

return text
