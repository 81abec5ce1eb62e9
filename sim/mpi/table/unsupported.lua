-- The calls of MPI-3.1 that stop the run, written as in calls.lua. They are declared and defined all the
-- same, so that a program which merely mentions one still builds, and so that none can reach SMPI.

local ORIGIN = "address origin_addr, int origin_count, Datatype origin_datatype, "
local GET = "void* origin_addr, int origin_count, Datatype origin_datatype, "
local RESULT = "void* result_addr, int result_count, Datatype result_datatype, "
local TARGET = "int target_rank, Aint target_disp, int target_count, Datatype target_datatype, "
local ALLOCATE = "Aint size, int disp_unit, Info info, Comm comm, base_result baseptr, Win* win"

local PORT = "string port_name, Info info, int root, Comm comm, Comm* newcomm"
local SPAWNED = "int root, Comm comm, Comm* intercomm, int*[] array_of_errcodes"
local NAMED = "char* name, int* name_len"
local DESCRIBED = "char* desc, int* desc_len"
local PVAR = "T_pvar_session session, T_pvar_handle handle"

---@param rows Row[]
---@return Row[] rows with the data access calls of MPI-IO, which are regular enough to derive
local function with_file_access(rows)
    for _, access in ipairs({ { verb = "read", buffer = "void* buf" }, { verb = "write", buffer = "address buf" } }) do
        for _, form in ipairs({ "", "_at", "_all", "_at_all", "_shared", "_ordered" }) do
            local name = access.verb .. form
            local data = ("File fh, %s%s, int count, Datatype datatype")
                :format(form:find("_at") and "Offset offset, " or "", access.buffer)
            local nonblocking = form ~= "_ordered" and "File_i" .. name or nil
            table.insert(rows, { "File_" .. name, data .. ", Status*? status", nonblocking = nonblocking })
            if form:find("_all") or form == "_ordered" then
                table.insert(rows, { "File_" .. name .. "_begin", data })
                table.insert(rows, { "File_" .. name .. "_end", "File fh, " .. access.buffer .. ", Status*? status" })
            end
        end
    end
    return rows
end

---@type Section[]
return {
    { title = "Intercommunicators and further constructors", rows = {
        { "Intercomm_create", "Comm local_comm, int local_leader, Comm peer_comm, int remote_leader, int tag, \z
            Comm* newintercomm" },
        { "Intercomm_merge", "Comm intercomm, logical high, Comm* newintracomm" },
        { "Comm_remote_group", "Comm comm, Group* group" },
        { "Comm_remote_size", "Comm comm, int* size" },
        { "Comm_idup", "Comm comm, Comm* newcomm, Request* request" },
        { "Comm_create_group", "Comm comm, Group group, int tag, Comm* newcomm" },
    } },
    { title = "Generalised requests, user error classes and external32", rows = {
        { "Grequest_start", "Grequest_query_function* query_fn, Grequest_free_function* free_fn, \z
            Grequest_cancel_function* cancel_fn, value extra_state, Request* request" },
        { "Grequest_complete", "Request request" },
        { "Add_error_class", "int* errorclass" },
        { "Add_error_code", "int errorclass, int* errorcode" },
        { "Add_error_string", "int errorcode, string string" },
        { "Pack_external", "string datarep, address inbuf, int incount, Datatype datatype, memory outbuf, \z
            Aint outsize, Aint* position" },
        { "Unpack_external", "string datarep, const_memory inbuf, Aint insize, Aint* position, void* outbuf, \z
            int outcount, Datatype datatype" },
        { "Pack_external_size", "string datarep, int incount, Datatype datatype, Aint* size" },
    } },
    { title = "One-sided communication", rows = {
        { "Win_create", "memory base, Aint size, int disp_unit, Info info, Comm comm, Win* win" },
        { "Win_allocate", ALLOCATE },
        { "Win_allocate_shared", ALLOCATE },
        { "Win_create_dynamic", "Info info, Comm comm, Win* win" },
        { "Win_shared_query", "Win win, int rank, Aint* size, int* disp_unit, base_result baseptr" },
        { "Win_attach", "Win win, memory base, Aint size" },
        { "Win_detach", "Win win, const_memory base" },
        { "Win_free", "Win* win" },
        { "Put", ORIGIN .. TARGET .. "Win win", nonblocking = "Rput" },
        { "Get", GET .. TARGET .. "Win win", nonblocking = "Rget" },
        { "Accumulate", ORIGIN .. TARGET .. "Op op, Win win", nonblocking = "Raccumulate" },
        { "Get_accumulate", ORIGIN .. RESULT .. TARGET .. "Op op, Win win", nonblocking = "Rget_accumulate" },
        { "Fetch_and_op", "address origin_addr, void* result_addr, Datatype datatype, int target_rank, \z
            Aint target_disp, Op op, Win win" },
        { "Compare_and_swap", "address origin_addr, address compare_addr, void* result_addr, Datatype datatype, \z
            int target_rank, Aint target_disp, Win win" },
        { "Win_fence", "int assert, Win win" },
        { "Win_post", "Group group, int assert, Win win" },
        { "Win_start", "Group group, int assert, Win win" },
        { "Win_complete", "Win win" },
        { "Win_wait", "Win win" },
        { "Win_test", "Win win, logical* flag" },
        { "Win_lock", "int lock_type, int rank, int assert, Win win" },
        { "Win_unlock", "int rank, Win win" },
        { "Win_lock_all", "int assert, Win win" },
        { "Win_unlock_all", "Win win" },
        { "Win_flush", "int rank, Win win" },
        { "Win_flush_local", "int rank, Win win" },
        { "Win_flush_all", "Win win" },
        { "Win_flush_local_all", "Win win" },
        { "Win_sync", "Win win" },
        { "Win_get_group", "Win win, Group* group" },
        { "Win_set_name", "Win win, string name/win_name" },
        { "Win_get_name", "Win win, char* name/win_name, int* resultlen" },
        { "Win_set_info", "Win win, Info info" },
        { "Win_get_info", "Win win, Info* info_used" },
        { "Win_create_keyval", "Win_copy_attr_function*? copy_fn/win_copy_attr_fn, \z
            Win_delete_attr_function*? delete_fn/win_delete_attr_fn, int* keyval/win_keyval, value extra_state" },
        { "Win_free_keyval", "int* keyval/win_keyval" },
        { "Win_set_attr", "Win win, int keyval/win_keyval, value attribute_val" },
        { "Win_get_attr", "Win win, int keyval/win_keyval, value_result attribute_val, logical* flag" },
        { "Win_delete_attr", "Win win, int keyval/win_keyval" },
        { "Win_create_errhandler", "Win_errhandler_function* errhandler_fn/win_errhandler_fn, Errhandler* errhandler" },
        { "Win_set_errhandler", "Win win, Errhandler errhandler" },
        { "Win_get_errhandler", "Win win, Errhandler* errhandler" },
        { "Win_call_errhandler", "Win win, int errorcode" },
        { "Win_c2f", "Win win", returns = "Fint", c_only = true },
        { "Win_f2c", "Fint win", returns = "Win", c_only = true },
    } },
    { title = "MPI-IO", rows = with_file_access({
        { "File_open", "Comm comm, string filename, int amode, Info info, File* fh" },
        { "File_close", "File* fh" },
        { "File_delete", "string filename, Info info" },
        { "File_set_size", "File fh, Offset size" },
        { "File_get_size", "File fh, Offset* size" },
        { "File_preallocate", "File fh, Offset size" },
        { "File_get_group", "File fh, Group* group" },
        { "File_get_amode", "File fh, int* amode" },
        { "File_set_info", "File fh, Info info" },
        { "File_get_info", "File fh, Info* info_used" },
        { "File_set_view", "File fh, Offset disp, Datatype etype, Datatype filetype, string datarep, Info info" },
        { "File_get_view", "File fh, Offset* disp, Datatype* etype, Datatype* filetype, char* datarep" },
        { "File_seek", "File fh, Offset offset, int whence" },
        { "File_seek_shared", "File fh, Offset offset, int whence" },
        { "File_get_position", "File fh, Offset* offset" },
        { "File_get_position_shared", "File fh, Offset* offset" },
        { "File_get_byte_offset", "File fh, Offset offset, Offset* disp" },
        { "File_get_type_extent", "File fh, Datatype datatype, Aint* extent" },
        { "File_set_atomicity", "File fh, logical flag" },
        { "File_get_atomicity", "File fh, logical* flag" },
        { "File_sync", "File fh" },
        { "File_create_errhandler", "File_errhandler_function* errhandler_fn/file_errhandler_fn, \z
            Errhandler* errhandler" },
        { "File_set_errhandler", "File fh/file, Errhandler errhandler" },
        { "File_get_errhandler", "File fh/file, Errhandler* errhandler" },
        { "File_call_errhandler", "File fh, int errorcode" },
        { "File_c2f", "File fh", returns = "Fint", c_only = true },
        { "File_f2c", "Fint fh", returns = "File", c_only = true },
        { "Register_datarep", "string datarep, Datarep_conversion_function*? read_conversion_fn, \z
            Datarep_conversion_function*? write_conversion_fn, Datarep_extent_function* dtype_file_extent_fn, \z
            value extra_state" },
    }) },
    { title = "Dynamic processes", rows = {
        { "Comm_spawn", "string command, argv argv, int maxprocs, Info info, " .. SPAWNED },
        { "Comm_spawn_multiple", "int count, argv array_of_commands, argv*? array_of_argv, \z
            int[] array_of_maxprocs, Info[] array_of_info, " .. SPAWNED },
        { "Comm_accept", PORT },
        { "Comm_connect", PORT },
        { "Comm_disconnect", "Comm* comm" },
        { "Comm_join", "int fd, Comm* intercomm" },
        { "Open_port", "Info info, char* port_name" },
        { "Close_port", "string port_name" },
        { "Publish_name", "string service_name, Info info, string port_name" },
        { "Unpublish_name", "string service_name, Info info, string port_name" },
        { "Lookup_name", "string service_name, Info info, char* port_name" },
    } },
    { title = "The tool interface", c_only = true, rows = {
        { "T_init_thread", "int required, int* provided" },
        { "T_finalize", "" },
        { "T_enum_get_info", "T_enum enumtype, int* num, " .. NAMED },
        { "T_enum_get_item", "T_enum enumtype, int index, int* value, " .. NAMED },
        { "T_cvar_get_num", "int* num_cvar" },
        { "T_cvar_get_index", "string name, int* cvar_index" },
        { "T_cvar_get_info", "int cvar_index, " .. NAMED .. ", int* verbosity, Datatype* datatype, \z
            T_enum* enumtype, " .. DESCRIBED .. ", int* bind, int* scope" },
        { "T_cvar_handle_alloc", "int cvar_index, void*? obj_handle, T_cvar_handle* handle, int* count" },
        { "T_cvar_handle_free", "T_cvar_handle* handle" },
        { "T_cvar_read", "T_cvar_handle handle, void* buf" },
        { "T_cvar_write", "T_cvar_handle handle, address buf" },
        { "T_pvar_get_num", "int* num_pvar" },
        { "T_pvar_get_index", "string name, int var_class, int* pvar_index" },
        { "T_pvar_get_info", "int pvar_index, " .. NAMED .. ", int* verbosity, int* var_class, Datatype* datatype, \z
            T_enum* enumtype, " .. DESCRIBED .. ", int* bind, int* readonly, int* continuous, int* atomic" },
        { "T_pvar_session_create", "T_pvar_session* session" },
        { "T_pvar_session_free", "T_pvar_session* session" },
        { "T_pvar_handle_alloc", "T_pvar_session session, int pvar_index, void*? obj_handle, \z
            T_pvar_handle* handle, int* count" },
        { "T_pvar_handle_free", "T_pvar_session session, T_pvar_handle* handle" },
        { "T_pvar_start", PVAR },
        { "T_pvar_stop", PVAR },
        { "T_pvar_reset", PVAR },
        { "T_pvar_read", PVAR .. ", void* buf" },
        { "T_pvar_readreset", PVAR .. ", void* buf" },
        { "T_pvar_write", PVAR .. ", address buf" },
        { "T_category_get_num", "int* num_cat" },
        { "T_category_get_index", "string name, int* cat_index" },
        { "T_category_get_info", "int cat_index, " .. NAMED .. ", " .. DESCRIBED .. ", int* num_cvars, \z
            int* num_pvars, int* num_categories" },
        { "T_category_get_cvars", "int cat_index, int len, int*[] indices" },
        { "T_category_get_pvars", "int cat_index, int len, int*[] indices" },
        { "T_category_get_categories", "int cat_index, int len, int*[] indices" },
        { "T_category_changed", "int* stamp" },
    } },
}
