-- mpif.h, and the modules mpi and mpi_f08.

local callbacks = require("table.callbacks")
local constants = require("table.constants")
local handles = require("generate.handles")
local model = require("generate.model")
local text = require("generate.text")
local types = require("table.types")

local HANDLE_TYPES = { "Comm", "Datatype", "Errhandler", "File", "Group", "Info", "Message", "Op", "Request", "Win" }
local MPI1_CALLBACKS = { "NULL_COPY_FN", "DUP_FN", "NULL_DELETE_FN" }

-- As Sentinels in sim/fortran/sentinels.c.
local SENTINELS = {
    { "BOTTOM", "integer" },
    { "IN_PLACE", "integer" },
    { "STATUS_IGNORE", "integer", "(MPI_STATUS_SIZE)", f08 = { "type(MPI_Status)", "" } },
    { "STATUSES_IGNORE", "integer", "(MPI_STATUS_SIZE, 1)", f08 = { "type(MPI_Status)", "(1)" } },
    { "UNWEIGHTED", "integer", "(1)" },
    { "WEIGHTS_EMPTY", "integer", "(1)" },
    { "ERRCODES_IGNORE", "integer", "(1)" },
    { "ARGV_NULL", "character(4)", "(1)" },
    { "ARGVS_NULL", "character(4)", "(1, 1)" },
}

---- Constants, in lines that suit both source forms ----

---@param name string
---@param value integer
---@return string
local function integer_constant(name, value)
    return ("      integer MPI_%s\n      parameter (MPI_%s = %d)\n"):format(name, name, value)
end

---@return string
local function integer_constants()
    local groups = { constants.fortran, table.unpack(constants.groups) }
    return text.join(groups, "", function(group)
        return text.join(group, "", function(constant)
            local counts_nul = constant[1]:find("^MAX_") and not constant[1]:find("^MAX_INFO")
            return integer_constant(constant[1], counts_nul and constant[2] - 1 or constant[2])
        end)
    end)
end

---@param is_f08 boolean
---@return string
local function handle_constants(is_f08)
    local function constant(type, name, number)
        return is_f08 and ("  type(MPI_%s), parameter :: MPI_%s = MPI_%s(%d)\n"):format(type, name, type, number)
            or integer_constant(name, number)
    end
    return handles.each("", function(type, name) return constant(type, name, handles.fortran_number(name)) end)
        .. constant("Datatype", "LONG_LONG_INT", handles.fortran_number("LONG_LONG"))
        .. constant("Datatype", "C_COMPLEX", handles.fortran_number("C_FLOAT_COMPLEX"))
        .. text.join(HANDLE_TYPES, "", function(type)
            return type ~= "Datatype" and constant(type, type:upper() .. "_NULL", handles.FORTRAN_NULL) or nil
        end)
end

---@param is_f08 boolean
---@return string
local function sentinels(is_f08)
    return text.join(SENTINELS, "", function(sentinel)
        local type, shape = table.unpack(is_f08 and sentinel.f08 or { sentinel[2], sentinel[3] or "" })
        return ("      %s MPI_%s%s\n      common /mpisentinels/ MPI_%s\n"):format(type, sentinel[1], shape, sentinel[1])
    end)
end

---@param is_f08 boolean
---@return string
local function predefined_callbacks(is_f08)
    local function declared(names, as)
        return text.join(names, "", function(name) return ("      %s MPI_%s\n"):format(as, name) end)
    end
    return text.join(callbacks, "", function(callback)
        return declared(callback.predefined or {}, is_f08 and types[callback[1]].f08 .. " ::" or "external")
    end) .. (is_f08 and "" or declared(MPI1_CALLBACKS, "external"))
end

---@param call Call
---@return string
local function result_type(call)
    return call.row.returns == "double" and "real(8)" or types[call.row.returns].fortran or "integer"
end

---@param call Call
---@return string?
local function external_function(call)
    if call.row.returns and not call.is_c_only then
        return text.fill("      @type@ MPI_@name@, PMPI_@name@\n      external MPI_@name@, PMPI_@name@\n",
            { type = result_type(call), name = call.name })
    end
end

---- Interfaces ----

---A buffer is a target, or gfortran would assume that no later call can touch it. For the same reason it has no
---intent.
---@param parameter Parameter
---@param call Call
---@param is_f08 boolean
---@return string
local function buffer_dummy(parameter, call, is_f08)
    local name = parameter.keyword
    if is_f08 and parameter.type.passing == "buffer" then
        return ("type(*), target%s :: %s(..)"):format(call.form == "BLOCKING" and "" or ", asynchronous", name)
    end
    return ("!GCC$ ATTRIBUTES NO_ARG_CHECK :: %s\n      type(*), target :: %s(*)"):format(name, name)
end

---A result has no intent(out), since a call may leave it as it was.
---@param parameter Parameter
---@param call Call
---@param is_f08 boolean
---@return string
local function dummy(parameter, call, is_f08)
    local type = parameter.type
    local declared = is_f08 and type.f08 or type.fortran or "integer"
    if declared == "type(*)" then
        return buffer_dummy(parameter, call, is_f08)
    elseif declared == "external" or declared:find("^procedure") then
        return declared .. " :: " .. parameter.keyword
    elseif call.is_mpi1 and declared == types.Aint.fortran then
        declared = "integer"
    end
    local bounds = { not (is_f08 and type.f08) and type.shape or nil }
    bounds[#bounds + 1] = parameter.is_array and "*" or nil
    return ("%s%s%s :: %s%s"):format(declared, parameter.is_result and "" or ", intent(in)",
        parameter.is_array and call.form ~= "BLOCKING" and ", target" or "", parameter.keyword,
        #bounds > 0 and "(" .. table.concat(bounds, ", ") .. ")" or "")
end

local PROCEDURE = [[
    @prefix@@kind@ @name@(@names@)@binding@
      import
@dummies@    end @kind@
]]

---@param name string
---@param dummies { name: string, declaration: string }[]
---@param options { returns?: string, label?: string }
---@return string
local function procedure(name, dummies, options)
    return text.fill(PROCEDURE, {
        prefix = options.returns and options.returns .. " " or "",
        kind = options.returns and "function" or "subroutine",
        name = name,
        names = text.join(dummies, ", ", function(each) return each.name end),
        binding = options.label and (' bind(C, name="%s")'):format(options.label) or "",
        dummies = text.join(dummies, "", function(each) return "      " .. each.declaration .. "\n" end),
    })
end

---@param call Call
---@param prefix "MPI_"|"PMPI_"
---@param is_f08 boolean
---@return string
local function interface(call, prefix, is_f08)
    local dummies = {}
    for _, parameter in ipairs(call.parameters) do
        if parameter.type.passing ~= "absent" then
            table.insert(dummies, { name = parameter.keyword, declaration = dummy(parameter, call, is_f08) })
        end
    end
    if call.has_ierror then
        table.insert(dummies,
            { name = "ierror", declaration = is_f08 and "integer, optional :: ierror" or "integer :: ierror" })
    end
    -- Only for a bind(C) procedure does gfortran describe a section like points%x without copying it.
    local is_described = is_f08 and model.takes_buffer(call)
    local generic = prefix .. call.name
    local specific = generic .. (is_described and "_f08ts" or is_f08 and "_f08" or "")
    return ("  interface %s\n%s  end interface\n"):format(is_f08 and generic or "", procedure(specific, dummies,
        { returns = call.row.returns and result_type(call), label = is_described and specific:lower() or nil }))
end

---@param is_f08 boolean
---@return string
local function interfaces(is_f08)
    return text.join(model.calls, "\n", function(call)
        if not call.is_c_only and not (is_f08 and call.is_mpi1) then
            return interface(call, "MPI_", is_f08) .. interface(call, "PMPI_", is_f08)
        end
    end)
end

---@param callback Callback
---@return string
local function callback_type(callback)
    local dummies = {}
    for index, parameter in ipairs(model.parse_parameters(callback[2])) do
        local declared = parameter.type.f08 or parameter.type.fortran or "integer"
        dummies[index] = { name = parameter.name, declaration = declared .. " :: " .. parameter.name }
    end
    return procedure("MPI_" .. callback[1], dummies, {})
end

---- Handle types ----

local HANDLE_TYPE = [[
  type, bind(C) :: MPI_@type@
    integer :: MPI_VAL
  end type
  interface operator(==)
    module procedure same_@type@
  end interface
  interface operator(/=)
    module procedure different_@type@
  end interface
  private :: same_@type@, different_@type@
]]

local COMPARISONS = [[
  elemental logical function same_@type@(left, right)
    type(MPI_@type@), intent(in) :: left, right
    same_@type@ = left%MPI_VAL == right%MPI_VAL
  end function

  elemental logical function different_@type@(left, right)
    type(MPI_@type@), intent(in) :: left, right
    different_@type@ = left%MPI_VAL /= right%MPI_VAL
  end function
]]

---@param template string
---@return string
local function for_each_handle_type(template)
    return text.join(HANDLE_TYPES, "\n", function(type) return text.fill(template, { type = type }) end)
end

---@type table<string, fun(template_folder: string): string>
return {
    ["mpif.h"] = function(folder)
        return text.fill_file(folder .. "/../fortran/mpif.h.in", {
            constants = integer_constants(),
            handles = handle_constants(false),
            sentinels = sentinels(false),
            callbacks = predefined_callbacks(false),
            functions = text.join(model.calls, "", external_function),
        })
    end,
    ["modules.f90"] = function(folder)
        return text.fill_file(folder .. "/../fortran/modules.f90.in", {
            constants = integer_constants(),
            handle_types = for_each_handle_type(HANDLE_TYPE),
            comparisons = for_each_handle_type(COMPARISONS),
            handles = handle_constants(false),
            sentinels = sentinels(false),
            callbacks = predefined_callbacks(false),
            interfaces = interfaces(false),
            f08_handles = handle_constants(true),
            f08_sentinels = sentinels(true),
            f08_callback_types = text.join(callbacks, "", callback_type),
            f08_callbacks = predefined_callbacks(true),
            f08_interfaces = interfaces(true),
        })
    end,
}
