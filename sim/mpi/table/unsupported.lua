-- The calls of MPI-3.1 that stop the run, written as in calls.lua. They are declared and defined all the
-- same, so that a program which merely mentions one still builds, and so that none can reach SMPI.

local PORT = "string port_name, Info info, int root, Comm comm, Comm* newcomm"
local SPAWNED = "int root, Comm comm, Comm* intercomm, int*[] array_of_errcodes"
local NAMED = "char* name, int* name_len"
local DESCRIBED = "char* desc, int* desc_len"
local PVAR = "T_pvar_session session, T_pvar_handle handle"

---@type Section[]
return {
    { title = "Dynamic processes",
        instead = "a run keeps the ranks that it starts with, whose groups MPI_Intercomm_create can join", rows = {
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
    { title = "The tool interface", c_only = true,
        instead = "there are no MPI_T variables, but tools can intercept calls through PMPI", rows = {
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
