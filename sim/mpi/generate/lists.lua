-- mpi.h, and the enums and lists through which C code reads the tables.

local calls = require("generate.model").calls
local constants = require("table.constants")
local handles = require("generate.handles")
local predefined = require("table.predefined")
local text = require("generate.text")

-- Ids go by name, so that moving a row does not renumber them and rebuild everything.
local calls_by_name = table.move(calls, 1, #calls, 1, {})
table.sort(calls_by_name, function(left, right) return left.name < right.name end)

---@param name string
---@param rows string[][]
---@param pattern string
---@return string
local function x_macro(name, rows, pattern)
    return ("#define %s(X) \\\n%s\n"):format(name, text.join(rows, " \\\n", function(row)
        return "    " .. pattern:format(table.unpack(row))
    end))
end

---@param groups Constant[][]
---@return string
local function definitions(groups)
    return text.join(groups, "\n", function(group)
        return text.join(group, "", function(constant)
            return (constant[2] < 0 and "#define MPI_%s (%d)\n" or "#define MPI_%s %d\n"):format(table.unpack(constant))
        end)
    end)
end

local CALL_IDS = [[
#pragma once

#include <stdbool.h>

typedef enum {
    CALL_NONE,
@ids@
    CALL_COUNT
} CallId;

typedef enum { FORM_BLOCKING, FORM_NONBLOCKING, FORM_PERSISTENT } CallForm;

typedef struct {
    const char *name;
    const char *section;
    const char *instead; /* for one that is not supported: what is, or NULL */
    CallForm form;
    CallId blocking_twin; /* itself, if it has none */
    bool supported, communicates, polls, anytime;
} CallTraits;

extern const CallTraits CALL_TRAITS[CALL_COUNT];

/* Accepts any id. The name of CALL_NONE is NULL. */
static inline const CallTraits *call_traits(CallId id)
{
    return &CALL_TRAITS[(unsigned)id < CALL_COUNT ? id : CALL_NONE];
}
]]

local BASIC_TYPES = [[
#pragma once

/* X(name, C type, class) */
@basic@
/* X(name, value's basic type, index's basic type) */
@pairs@
#define X(name, c_type, class) BASIC_##name,
typedef enum { BASIC_TYPES_TABLE(X) BASIC_TYPES } BasicType;
#undef X
]]

local PREDEFINED = [[
#include "sim/mpi/handle.h"

@definitions@
void *predefined_from_fortran(MPI_Fint number)
{
    switch (number) {
@cases@    default: return NULL;
    }
}
]]

---@type table<string, fun(template_folder: string): string>
return {
    ["mpi.h"] = function(folder)
        return text.fill_file(folder .. "/mpi.h.in", {
            constants = definitions(constants.groups),
            c_constants = definitions(constants.c),
            handles = handles.each("\n", function(type, name)
                return ("extern struct SMPI_%s smpi_MPI_%s MPISTEP_WEAK;\n#define MPI_%s (&smpi_MPI_%s)\n")
                    :format(type, name, name, name)
            end),
            prototypes = text.join(calls, "", function(call)
                return ("%s;\n%s;\n"):format(text.prototype(call, "MPI_", false), text.prototype(call, "PMPI_", false))
            end),
        })
    end,
    ["call_ids.h"] = function()
        return text.fill(CALL_IDS, { ids = text.join(calls_by_name, "\n", function(call)
            return ("    CALL_%s,"):format(call.name)
        end) })
    end,
    ["call_ids.c"] = function()
        return '#include "generated/call_ids.h"\n\nconst CallTraits CALL_TRAITS[CALL_COUNT] = {\n    {0},\n'
            .. text.join(calls_by_name, "", function(call)
                return ('    {"MPI_%s", "%s", %s, FORM_%s, CALL_%s, %s, %s, %s, %s},\n'):format(call.name,
                    call.section.title, call.section.instead and ("%q"):format(call.section.instead) or "0",
                    call.form, call.row[1], not call.section.unsupported,
                    call.section.communicates or false, call.row.polls or false, call.row.anytime or false)
            end) .. "};\n"
    end,
    ["basic_types.h"] = function()
        return text.fill(BASIC_TYPES, {
            basic = x_macro("BASIC_TYPES_TABLE", predefined.basic_types, "X(%s, %s, CLASS_%s)"),
            pairs = x_macro("PAIR_TYPES_TABLE", predefined.pair_types, "X(%s, %s, %s)"),
        })
    end,
    ["errors.h"] = function()
        local rows = {}
        for _, class in ipairs(constants.errors) do
            table.insert(rows, { class[1], class.meaning })
        end
        return "#pragma once\n\n/* X(name, meaning), in the order of their codes */\n"
            .. x_macro("ERROR_CLASSES_TABLE", rows, 'X("MPI_%s", "%s")')
    end,
    ["predefined.h"] = function()
        return "#pragma once\n\n/* The basic datatypes come first, in the order of BasicType; then the pairs. */\n"
            .. text.join(handles.kinds, "", function(kind)
                local names = text.join(kind.names, "", function(name) return ("    PREDEFINED_%s,\n"):format(name) end)
                return ("enum {\n%s    PREDEFINED_%sS\n};\n"):format(names, kind.type:upper())
            end)
    end,
    ["predefined.c"] = function()
        return text.fill(PREDEFINED, {
            definitions = handles.each("\n", function(type, name)
                return ("DEFINE_PREDEFINED(HANDLE_%s, %s, %d);\n"):format(type:upper(), name,
                    handles.fortran_number(name))
            end),
            cases = handles.each("", function(_, name)
                return ("    case %d: return (void *)&predefined_%s;\n"):format(handles.fortran_number(name), name)
            end),
        })
    end,
}
