-- The types of parameters in calls.lua, and how the bindings check each.

---@class ParameterType
---@field c string its C type
---@field check? string a function of arguments.h that must accept it
---@field resolved? string what `check` turns it into for the implementation
---@field spans? integer how many parameters, itself included, `check` consumes

---@type table<string, ParameterType>
local types = {
    int = { c = "int" },
    char = { c = "char" },
    void = { c = "void" },
    Aint = { c = "MPI_Aint" },
    Count = { c = "MPI_Count" },
    Offset = { c = "MPI_Offset" },
    Fint = { c = "MPI_Fint" },
    double = { c = "double" },
    Status = { c = "MPI_Status" },
    range = { c = "mpistep_rank_range" },
    argv = { c = "char **" },
    address = { c = "const void *" },
    string = { c = "const char *", check = "arg_pointer" },
    status_in = { c = "const MPI_Status *", check = "arg_pointer" },

    count = { c = "int", check = "arg_count" },
    tag = { c = "int", check = "arg_tag" },
    tag_or_any = { c = "int", check = "arg_tag_or_any" },
    destination = { c = "int", check = "arg_destination" },
    source = { c = "int", check = "arg_source" },
    root = { c = "int", check = "arg_root" },

    -- An address with the count and the datatype that follow it.
    send_buffer = { c = "const void *", check = "arg_buffer", resolved = "Buffer", spans = 3 },
    receive_buffer = { c = "void *", check = "arg_buffer", resolved = "Buffer", spans = 3 },

    Comm = { c = "MPI_Comm", check = "arg_comm", resolved = "Comm *" },
    Datatype = { c = "MPI_Datatype", check = "arg_datatype", resolved = "Datatype *" },
    Errhandler = { c = "MPI_Errhandler", check = "arg_errhandler", resolved = "Errhandler *" },
    Group = { c = "MPI_Group", check = "arg_group", resolved = "Group *" },
    Info = { c = "MPI_Info", check = "arg_info", resolved = "Info *" },
    hints = { c = "MPI_Info", check = "arg_info_or_null", resolved = "Info *" },
    Op = { c = "MPI_Op", check = "arg_op", resolved = "Op *" },
    Request = { c = "MPI_Request" },
    Message = { c = "MPI_Message" },
    File = { c = "MPI_File" },
    Win = { c = "MPI_Win" },
}

for _, name in ipairs({
    "User_function", "Comm_errhandler_function", "Win_errhandler_function", "File_errhandler_function",
    "Comm_copy_attr_function", "Comm_delete_attr_function", "Type_copy_attr_function",
    "Type_delete_attr_function", "Win_copy_attr_function", "Win_delete_attr_function",
    "Grequest_query_function", "Grequest_free_function", "Grequest_cancel_function",
    "Datarep_conversion_function", "Datarep_extent_function",
    "T_enum", "T_cvar_handle", "T_pvar_handle", "T_pvar_session",
}) do
    types[name] = { c = "MPI_" .. name }
end

return types
