-- The C functions that Fortran calls. sim/fortran/binding.h has the parts that they are made of.

local model = require("generate.model")
local text = require("generate.text")

---How one argument crosses. In its code, $ is the argument's name and % the C binding's type for it.
---@class Passage
---@field formal? string the parameter that Fortran passes
---@field has_length? boolean a string's length follows all other arguments
---@field before? string
---@field argument string what the C binding gets
---@field after? string

---@class Entry
---@field call Call
---@field is_f08 boolean it serves mpi_f08 alone

---@param parameter Parameter
---@return Passage
local function unconverted(parameter)
    if parameter.c:sub(-1) == "*" then
        return { formal = "% $", argument = "$" }
    end
    return { formal = "const % *$", argument = "*$" }
end

---@param convert string
---@return fun(parameter: Parameter, entry: Entry): Passage
local function string_through(convert)
    return function(_, entry)
        local is_described = entry.is_f08 and model.takes_buffer(entry.call)
        return {
            formal = is_described and "const Descriptor *$" or "const char *$",
            has_length = not is_described,
            before = ("g_autofree char *c_$ = %s(%s);")
                :format(convert, is_described and "$->address, $->element_bytes" or "$, $_length"),
            argument = "c_$",
        }
    end
end

---@type table<string, fun(parameter: Parameter, entry: Entry): Passage>
local PASSING = {
    plain = unconverted,
    absent = function() return { argument = "NULL" } end,
    memory = function() return { formal = "void *$", argument = "fortran_buffer($)" } end,
    status = function() return { formal = "MPI_Status *$", argument = "fortran_status($)" } end,
    weights = function() return { formal = "int *$", argument = "fortran_weights($)" } end,
    procedure = unconverted,
    predefinable_procedure = function() return { formal = "Procedure $", argument = "(%)fortran_callback($)" } end,
    string = string_through("fortran_string"),
    info_string = string_through("fortran_info_string"),

    result_string = function()
        return { formal = "char *$", has_length = true, argument = "c_$",
            before = "g_autofree char *c_$ = fortran_result_string($, $_length);",
            after = "fortran_assign_string($, $_length, c_$);" }
    end,
    buffer = function(_, entry)
        if not entry.is_f08 then
            return { formal = "void *$", argument = "fortran_buffer($)" }
        end
        return { formal = "const Descriptor *$", before = 'DescribedBuffer described_$ = {.name = "$"};',
            argument = "fortran_described_buffer(&call, $, &described_$)" }
    end,
    detached = function(_, entry)
        return { formal = "void *$", argument = entry.is_f08 and "$" or "&(void *){NULL}" }
    end,
    value = function(_, entry)
        return { formal = entry.call.is_mpi1 and "const int *$" or "const MPI_Aint *$",
            argument = "(void *)(MPI_Aint)*$" }
    end,
    address = function(parameter, entry)
        if not entry.call.is_mpi1 then
            return unconverted(parameter)
        elseif parameter.is_array then
            return { formal = "const int *$", before = "g_autofree MPI_Aint *c_$ = fortran_widen($, *count);",
                argument = "c_$" }
        elseif parameter.is_result then
            return { formal = "int *$", before = "MPI_Aint c_$ = *$;", argument = "&c_$", after = "*$ = (int)c_$;" }
        end
        return { formal = "const int *$", argument = "*$" }
    end,
    handle = function(parameter)
        local type = parameter.type
        local converted = ("handle_from_fortran(&call, HANDLE_%s, *$)"):format(type.handle:upper())
        if parameter.is_array then -- the implementation reads it through a HandleArray
            return { formal = "void *$", argument = "$" }
        elseif parameter.is_result then
            return { formal = "MPI_Fint *$", before = ("%s c_$ = %s, old_$ = c_$;"):format(type.c, converted),
                argument = "&c_$", after = "fortran_update_handle($, old_$, c_$);" }
        end
        return { formal = "const MPI_Fint *$", argument = converted }
    end,
}

---@param entry Entry
---@return table<"formal"|"length"|"before"|"argument"|"after", string[]> code
local function crossings_of(entry)
    local code = { formal = {}, length = {}, before = {}, argument = { "&call" }, after = {} }
    for _, parameter in ipairs(entry.call.parameters) do
        local crossing = PASSING[parameter.type.passing or "plain"](parameter, entry)
        local pieces = { formal = crossing.formal, length = crossing.has_length and "size_t $_length" or nil,
            before = crossing.before, argument = crossing.argument, after = crossing.after }
        for part, piece in pairs(pieces) do
            table.insert(code[part], (piece:gsub("[$%%]", { ["$"] = parameter.name, ["%"] = parameter.c })))
        end
    end
    return code
end

local ON_OTHER_THREAD = [[
    if (!process_self()) {
@before@        @implementation@(NULL, @arguments@);
@after@        if (ierror)
            *ierror = MPI_SUCCESS;
        return;
    }
]]

local BODY = [[
    Call call;
@result@    if (fortran_enter(&call, CALL_@name@, CALLER)) {
@before@        @assignment@checked_@name@(@arguments@);
@after@    }
    fortran_leave(&call, @ierror@);
@return@]]

---@param lines string[]
---@return string
local function indented(lines)
    return text.join(lines, "", function(line) return "        " .. line .. "\n" end)
end

---@param entry Entry
---@param symbols string[] each also gets its profiling name
---@return string
local function definition(entry, symbols)
    local call, code = entry.call, crossings_of(entry)
    if call.has_ierror then
        table.insert(code.formal, "int *ierror")
    end
    table.move(code.length, 1, #code.length, #code.formal + 1, code.formal)
    local returns = call.row.returns and call.returns
    local body = call.section.unsupported and ("    call_refuse(CALL_%s, CALLER);\n"):format(call.name)
        or text.fill(BODY, {
            name = call.name,
            result = returns and ("    %s result = 0;\n"):format(returns) or "",
            before = indented(code.before),
            assignment = returns and "result = " or "",
            arguments = table.concat(code.argument, ", "),
            after = indented(code.after),
            ierror = call.has_ierror and "ierror" or "NULL",
            ["return"] = returns and "    return result;\n" or "",
        })
    if call.row.any_thread then
        body = text.fill(ON_OTHER_THREAD, { before = indented(code.before), implementation = call.implementation,
            arguments = table.concat(code.argument, ", ", 2), after = indented(code.after) }) .. body
    end
    local name = "entry_" .. symbols[1]
    return ("static %s %s(%s)\n{\n%s}\n"):format(returns or "void", name,
            #code.formal > 0 and table.concat(code.formal, ", ") or "void", body)
        .. text.join(symbols, "", function(symbol) return ("NAME(%s, %s);\n"):format(symbol, name) end)
end

---@param call Call
---@return boolean
local function differs_in_f08(call)
    for _, parameter in ipairs(call.parameters) do
        if parameter.type.passing == "detached" then
            return true
        end
    end
    return model.takes_buffer(call)
end

---@param call Call
---@return string?
local function entries_of(call)
    if call.is_c_only then
        return nil
    end
    local name = "mpi_" .. call.name:lower()
    local f08_symbol = name .. (model.takes_buffer(call) and "_f08ts" or "_f08_")
    local symbols = { name .. "_", name .. "__" } -- the second is for -fsecond-underscore and -ff2c
    if call.is_mpi1 then
        return definition({ call = call, is_f08 = false }, symbols)
    elseif differs_in_f08(call) then
        return definition({ call = call, is_f08 = false }, symbols)
            .. definition({ call = call, is_f08 = true }, { f08_symbol })
    end
    table.insert(symbols, f08_symbol)
    return definition({ call = call, is_f08 = false }, symbols)
end

local PREAMBLE = [[
#include "generated/implementations.h"
#include "sim/fortran/binding.h"
#include "sim/mpi/process.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

#define NAME(name, entry)           \
    EXPORT_ALIAS(p##name, entry); \
    __attribute__((weak)) EXPORT_ALIAS(name, entry)

]]

---@type table<string, fun(template_folder: string): string>
return {
    ["fortran.c"] = function() return PREAMBLE .. text.join(model.calls, "\n", entries_of) end,
}
