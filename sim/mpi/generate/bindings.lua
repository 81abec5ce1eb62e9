-- The C bindings; and for each call the function that checks its arguments and runs the implementation, which the
-- Fortran bindings share.

local calls = require("generate.model").calls
local text = require("generate.text")

---Calls `visit` for each argument of the implementation, with the parameters that it is made of.
---@param call Call
---@param visit fun(first: Parameter, parts: Parameter[])
local function each_argument(call, visit)
    local index = 1
    while index <= #call.passed do
        local first = call.passed[index]
        visit(first, table.move(call.passed, index, index + first.spans - 1, 1, {}))
        index = index + first.spans
    end
end

---@param first Parameter
---@param parts Parameter[]
---@return string
local function check_of(first, parts)
    local names = text.join(parts, ", ", function(part) return ('"%s"'):format(part.name) end)
    local values = text.join(parts, ", ", function(part) return part.name end)
    return ("%s(call, %s, %s%s)"):format(first.check, #parts > 1 and "(BufferNames){" .. names .. "}" or names,
        values, first.resolved and ", &the_" .. first.name or "")
end

---@param call Call
---@return string
local function checked_prototype(call)
    return ("%s checked_%s(Call *call%s)"):format(call.row.returns and call.returns or "void", call.name,
        text.join(call.parameters, "", function(each) return ", " .. text.declare(each.c, each.name) end))
end

local CHECKED = [[
@prototype@
{
@locals@    if (@checks@)
        @result@@implementation@(@arguments@);
@otherwise@}
]]

---@type table<string, boolean>
local OWNS_ERRORS = { arg_comm = true, arg_file = true, arg_win = true }

---@param call Call
---@return string
local function checked_function(call)
    local locals, comm_checks, checks, arguments = {}, {}, {}, { "call", call.row.with }
    each_argument(call, function(first, parts)
        if first.resolved then
            table.insert(locals, "    " .. text.declare(first.resolved, "the_" .. first.name) .. ";\n")
        end
        if first.check then
            -- The communicator, window or file comes first: its handler takes errors, and its size bounds the ranks.
            table.insert(OWNS_ERRORS[first.check] and comm_checks or checks, check_of(first, parts))
        end
        local replaced_by_request = call.form ~= "BLOCKING" and first.name == "status"
        table.insert(arguments, replaced_by_request and "NULL" or (first.resolved and "the_" or "") .. first.name)
    end)
    if call.form == "PERSISTENT" and call.row.hinted then
        table.insert(checks, 'arg_info_or_null(call, "info", info, &(Info *){NULL})')
    end
    if call.form ~= "BLOCKING" then
        table.insert(checks, 'arg_new_request(call, "request", request)')
    end
    table.insert(checks, "call_accept(call)")
    return text.fill(CHECKED, {
        prototype = checked_prototype(call),
        locals = table.concat(locals),
        checks = table.concat(table.move(checks, 1, #checks, #comm_checks + 1, comm_checks), " &&\n        "),
        result = call.row.returns and "return " or "",
        implementation = call.implementation,
        arguments = table.concat(arguments, ", "),
        otherwise = call.row.returns and "    return 0;\n" or "",
    })
end

local BINDING = [[
@prototype@
{
@on_other_thread@    Call call;
@locals@    if (call_enter(&call, CALL_@name@, CALLER))
        @result@checked_@name@(&call@arguments@);
    @leave@
}
]]

local ON_OTHER_THREAD = "    if (!process_self())\n        return %s(NULL%s), MPI_SUCCESS;\n"

---@param call Call
---@return string
local function supported_body(call)
    local arguments = text.join(call.parameters, "", function(parameter) return ", " .. parameter.name end)
    return checked_function(call) .. text.fill(BINDING, {
        on_other_thread = call.row.any_thread and ON_OTHER_THREAD:format(call.implementation, arguments) or "",
        prototype = text.prototype(call, "PMPI_", true),
        name = call.name,
        locals = call.row.returns and ("    %s result = 0;\n"):format(call.returns) or "",
        result = call.row.returns and "result = " or "",
        arguments = arguments,
        leave = call.row.returns and "call_leave(&call);\n    return result;" or "return call_leave(&call);",
    })
end

---@param call Call
---@return string
local function binding(call)
    local body = call.section.unsupported
        and ("%s\n{\n    call_refuse(CALL_%s, CALLER);\n}\n"):format(text.prototype(call, "PMPI_", true), call.name)
        or supported_body(call)
    return ('%s%s __attribute__((weak, alias("PMPI_%s")));\n'):format(body, text.prototype(call, "MPI_", false),
        call.name)
end

---@type table<string, string>
local CONSTANT_TYPES = { MODE = "SendMode", HANDLE = "HandleKind" }

---@param call Call
---@return string
local function implementation_prototype(call)
    local with = call.row.with and CONSTANT_TYPES[call.row.with:match("^%u+")]
    local parameters = { "Call *", with }
    local returns = call.row.returns and call.returns or "void"
    each_argument(call, function(first)
        table.insert(parameters, first.resolved or first.c)
    end)
    if with == "HandleKind" then -- one implementation serves every type of handle
        local is_to_fortran = returns == "MPI_Fint"
        returns = is_to_fortran and returns or "void *"
        parameters[3] = is_to_fortran and "void *" or "MPI_Fint"
    end
    return ("%s(%s);"):format(text.declare(returns, call.implementation), table.concat(parameters, ", "))
end

---@type table<string, fun(template_folder: string): string>
return {
    ["bindings.c"] = function()
        return '#include "generated/implementations.h"\n#include "sim/mpi/process.h"\n\n'
            .. '#pragma GCC diagnostic ignored "-Wunused-parameter"\n\n'
            .. text.join(calls, "\n", binding)
    end,
    ["implementations.h"] = function()
        local declared = {}
        return '#pragma once\n\n#include "sim/mpi/arguments.h"\n\n' .. text.join(calls, "\n", function(call)
            local is_own = not call.row.as or call.row.with
            if is_own and not call.section.unsupported and not declared[call.implementation] then
                declared[call.implementation] = true
                return implementation_prototype(call)
            end
        end) .. "\n\n" .. text.join(calls, "", function(call)
            return not call.section.unsupported and checked_prototype(call) .. ";\n" or nil
        end)
    end,
}
