-- The procedures that a program hands to MPI, as mpi_f08 declares them. Their C types are in mpi.h.in.

---@class Callback
---@field [1] string the name of its interface, without "MPI_"
---@field [2] string its parameters, written as in calls.lua; `by_value` is a C pointer
---@field predefined? string[] procedures of this type that MPI supplies

---@type Callback[]
local callbacks = {
    { "User_function", "by_value invec, by_value inoutvec, int len, Datatype datatype" },
    { "Comm_errhandler_function", "Comm comm, int error_code" },
    { "Win_errhandler_function", "Win win, int error_code" },
    { "File_errhandler_function", "File file, int error_code" },
    { "Grequest_query_function", "Aint extra_state, Status status, int ierror" },
    { "Grequest_free_function", "Aint extra_state, int ierror" },
    { "Grequest_cancel_function", "Aint extra_state, logical complete, int ierror" },
    { "Datarep_extent_function", "Datatype datatype, Aint extent, Aint extra_state, int ierror" },
    { "Datarep_conversion_function", "by_value userbuf, Datatype datatype, int count, by_value filebuf, \z
        Offset position, Aint extra_state, int ierror", predefined = { "CONVERSION_FN_NULL" } },
}

for _, object in ipairs({ "Comm", "Type", "Win" }) do
    local handle, prefix = object == "Type" and "Datatype" or object, object:upper()
    local name = object:lower()
    table.insert(callbacks, {
        object .. "_copy_attr_function",
        ("%s old%s, int %s_keyval, Aint extra_state, Aint attribute_val_in, Aint attribute_val_out, logical flag, \z
            int ierror"):format(handle, name, name),
        predefined = { prefix .. "_NULL_COPY_FN", prefix .. "_DUP_FN" },
    })
    table.insert(callbacks, {
        object .. "_delete_attr_function",
        ("%s %s, int %s_keyval, Aint attribute_val, Aint extra_state, int ierror"):format(handle, handle:lower(), name),
        predefined = { prefix .. "_NULL_DELETE_FN" },
    })
end

return callbacks
