-- The types of parameters in calls.lua: how the bindings check each, and how Fortran passes it.

---@class ParameterType
---@field c string its C type
---@field check? string a function of arguments.h that must accept it
---@field resolved? string what `check` turns it into for the implementation
---@field spans? integer how many parameters, itself included, `check` consumes
---@field fortran? string its Fortran type, if not "integer"
---@field f08? string its type in mpi_f08, if that differs
---@field shape? string the leading dimension that each value has in Fortran, unless `f08` replaces it
---@field passing? string a key of generate/fortran_entries.lua; by default it needs no conversion
---@field handle? string for a handle, its type without "MPI_"
---@field is_result? boolean the call writes it, though it has no mark

local ADDRESS = "integer(MPI_ADDRESS_KIND)"
local ANY = "type(*)"
local STATUS = "type(MPI_Status)"

---@param name string
---@param check? string
---@return ParameterType
local function handle(name, check)
    return { c = "MPI_" .. name, check = check, resolved = check and name .. " *", passing = "handle", handle = name,
        f08 = ("type(MPI_%s)"):format(name) }
end

---@type table<string, ParameterType>
local types = {
    int = { c = "int" },
    logical = { c = "int", fortran = "logical" },
    double = { c = "double", fortran = "double precision" },
    Aint = { c = "MPI_Aint", fortran = ADDRESS, passing = "address" },
    Count = { c = "MPI_Count", fortran = "integer(MPI_COUNT_KIND)" },
    Offset = { c = "MPI_Offset", fortran = "integer(MPI_OFFSET_KIND)" },
    Fint = { c = "MPI_Fint" },
    range = { c = "mpistep_rank_range", shape = "3" },
    weights = { c = "int", passing = "weights" },

    count = { c = "int", check = "arg_count" },
    tag = { c = "int", check = "arg_tag" },
    tag_or_any = { c = "int", check = "arg_tag_or_any" },
    destination = { c = "int", check = "arg_destination" },
    source = { c = "int", check = "arg_source" },
    root = { c = "int", check = "arg_root" },

    Status = { c = "MPI_Status", shape = "MPI_STATUS_SIZE", f08 = STATUS, passing = "status" },
    status_in = { c = "const MPI_Status *", check = "arg_pointer", shape = "MPI_STATUS_SIZE", f08 = STATUS,
        passing = "status" },
    F08_status = { c = "MPI_F08_status", fortran = STATUS, passing = "status" },
    f08_status_in = { c = "const MPI_F08_status *", check = "arg_pointer", fortran = STATUS, passing = "status" },

    char = { c = "char", fortran = "character(*)", passing = "result_string" },
    string = { c = "const char *", check = "arg_pointer", fortran = "character(*)", passing = "string" },
    info_string = { c = "const char *", check = "arg_pointer", fortran = "character(*)", passing = "info_string" },
    argv = { c = "char **", fortran = ANY },

    -- MPI_Init's command line, which Fortran does not pass.
    main_argc = { c = "int", passing = "absent" },
    main_argv = { c = "char **", passing = "absent" },

    -- Buffers that a datatype describes; in mpi_f08 they may be array sections. The last two come with the count
    -- and the datatype that follow them.
    void = { c = "void", fortran = ANY, passing = "buffer" },
    address = { c = "const void *", fortran = ANY, passing = "buffer" },
    send_buffer = { c = "const void *", check = "arg_buffer", resolved = "Buffer", spans = 3, fortran = ANY,
        passing = "buffer" },
    receive_buffer = { c = "void *", check = "arg_buffer", resolved = "Buffer", spans = 3, fortran = ANY,
        passing = "buffer" },

    -- Plain memory, without gaps.
    memory = { c = "void *", fortran = ANY, passing = "memory" },
    const_memory = { c = "const void *", fortran = ANY, passing = "memory" },

    -- Where the call puts the address of memory: new memory, or a detached buffer, which only mpi_f08 learns.
    base_result = { c = "void *", check = "arg_pointer", fortran = ANY, f08 = "type(c_ptr)", passing = "memory",
        is_result = true },
    detached = { c = "void *", check = "arg_pointer", fortran = ANY, f08 = "type(c_ptr)", passing = "detached",
        is_result = true },

    -- The program's own value, which MPI only keeps: a pointer in C, an integer in Fortran.
    value = { c = "void *", fortran = ADDRESS, passing = "value" },
    value_result = { c = "void *", check = "arg_pointer", fortran = ADDRESS, passing = "address", is_result = true },
    by_value = { c = "void *", f08 = "type(c_ptr), value" },

    Comm = handle("Comm", "arg_comm"),
    Datatype = handle("Datatype", "arg_datatype"),
    Errhandler = handle("Errhandler", "arg_errhandler"),
    Group = handle("Group", "arg_group"),
    Info = handle("Info", "arg_info"),
    hints = handle("Info", "arg_info_or_null"),
    Op = handle("Op", "arg_op"),
    Request = handle("Request"),
    Message = handle("Message"),
    File = handle("File", "arg_file"),
    Win = handle("Win", "arg_win"),
}

for _, callback in ipairs(require("table.callbacks")) do
    local name = "MPI_" .. callback[1]
    types[callback[1]] = { c = name, fortran = "external", f08 = ("procedure(%s)"):format(name),
        passing = callback.predefined and "predefinable_procedure" or "procedure" }
end

for _, name in ipairs({ "T_enum", "T_cvar_handle", "T_pvar_handle", "T_pvar_session" }) do
    types[name] = { c = "MPI_" .. name }
end

return types
