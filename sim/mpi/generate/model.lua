-- Turns the rows of table/calls.lua into one record for each call.

local types = require("table.types")

---@class Parameter
---@field name string
---@field keyword string its name in Fortran
---@field type ParameterType
---@field c string its C type
---@field is_array boolean
---@field is_result boolean the call may write it
---@field check? string
---@field resolved? string
---@field spans integer

---@class Call
---@field name string without "MPI_"
---@field row Row
---@field section Section
---@field form "BLOCKING"|"NONBLOCKING"|"PERSISTENT"
---@field parameters Parameter[] as the program passes them
---@field passed Parameter[] as the implementation takes them: alike for all forms of a row
---@field returns string a C type
---@field implementation string
---@field is_c_only boolean
---@field is_mpi1 boolean
---@field has_ierror boolean

local model = {}

---@param c string
---@return string
local function pointer_to(c)
    return c .. (c:sub(-1) == "*" and "*" or " *")
end

---@param text string such as "int* flag"
---@return Parameter
local function parse_parameter(text)
    local type_name, mark, name, keyword = text:match("^%s*([%w_]+)(%S*) ([%w_]+)/?([%w_]*)$")
    local type = types[type_name] or error("bad parameter: " .. text)
    ---@type Parameter
    local parameter = {
        name = name,
        keyword = keyword ~= "" and keyword or name,
        type = type,
        c = type.c,
        is_array = mark:sub(-2) == "[]",
        is_result = type.is_result or mark:sub(1, 1) == "*",
        spans = 1,
    }
    if mark == "" then
        parameter.check, parameter.resolved, parameter.spans = type.check, type.resolved, type.spans or 1
    elseif mark == "*" then
        parameter.c, parameter.check = pointer_to(type.c), "arg_pointer"
    elseif mark == "*?" or mark == "*[]" then
        parameter.c = pointer_to(type.c)
    elseif mark == "[]" then
        parameter.c = "const " .. pointer_to(type.c)
    elseif mark ~= "?" then
        error("bad mark: " .. text)
    end
    return parameter
end

---@param text string
---@return Parameter[]
function model.parse_parameters(text)
    local parameters = {}
    for parameter in text:gmatch("[^,]+") do
        table.insert(parameters, parse_parameter(parameter))
    end
    return parameters
end

---@param section Section
---@param row Row
---@param name string
---@param form "BLOCKING"|"NONBLOCKING"|"PERSISTENT"
---@return Call
local function new_call(section, row, name, form)
    local parameters = row[2]
    if form ~= "BLOCKING" then
        local hints = form == "PERSISTENT" and row.hinted and ", hints info" or ""
        parameters = parameters:gsub(", Status%*%? status$", "") .. hints .. ", Request* request"
    end
    return {
        name = name,
        row = row,
        section = section,
        form = form,
        parameters = model.parse_parameters(parameters),
        passed = model.parse_parameters(row[2]),
        returns = types[row.returns or "int"].c,
        implementation = "mpi_" .. (row.as or row[1]:lower()),
        is_c_only = section.c_only or row.c_only or false,
        is_mpi1 = section.mpi1 or false,
        has_ierror = not row.returns and not row.variadic,
    }
end

---@param call Call
---@return boolean
function model.takes_buffer(call)
    for _, parameter in ipairs(call.parameters) do
        if parameter.type.passing == "buffer" then
            return true
        end
    end
    return false
end

---@type Call[]
local calls = {}
for _, section in ipairs(require("table.calls")) do
    for _, row in ipairs(section.rows) do
        table.insert(calls, new_call(section, row, row[1], "BLOCKING"))
        if row.nonblocking then
            table.insert(calls, new_call(section, row, row.nonblocking, "NONBLOCKING"))
        end
        if row.persistent then
            table.insert(calls, new_call(section, row, row.persistent, "PERSISTENT"))
        end
    end
end
model.calls = calls

return model
