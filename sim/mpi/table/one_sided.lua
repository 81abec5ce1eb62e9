-- The calls on windows, written as in calls.lua.

local ORIGIN = "send_buffer origin_addr, count origin_count, Datatype origin_datatype, "
local OPTIONAL_ORIGIN = "address origin_addr, int origin_count, Datatype? origin_datatype, "
local GET = "receive_buffer origin_addr, count origin_count, Datatype origin_datatype, "
local RESULT = "receive_buffer result_addr, count result_count, Datatype result_datatype, "
local TARGET = "destination target_rank, Aint target_disp, count target_count, Datatype? target_datatype, "
local ALLOCATE = "Aint size, int disp_unit, hints info, Comm comm, base_result baseptr, Win* win"

---@type Section[]
return {
    { title = "One-sided communication", communicates = true, rows = {
        { "Win_create", "memory base, Aint size, int disp_unit, hints info, Comm comm, Win* win" },
        { "Win_allocate", ALLOCATE },
        { "Win_allocate_shared", ALLOCATE },
        { "Win_create_dynamic", "hints info, Comm comm, Win* win" },
        { "Win_free", "Win* win" },
        { "Put", ORIGIN .. TARGET .. "Win win", nonblocking = "Rput" },
        { "Get", GET .. TARGET .. "Win win", nonblocking = "Rget" },
        { "Accumulate", ORIGIN .. TARGET .. "Op op, Win win", nonblocking = "Raccumulate" },
        { "Get_accumulate", OPTIONAL_ORIGIN .. RESULT .. TARGET .. "Op op, Win win",
            nonblocking = "Rget_accumulate" },
        { "Fetch_and_op", "address origin_addr, void*? result_addr, Datatype? datatype, \z
            destination target_rank, Aint target_disp, Op op, Win win" },
        { "Compare_and_swap", "address origin_addr, address compare_addr, void*? result_addr, \z
            Datatype? datatype, destination target_rank, Aint target_disp, Win win" },
        { "Win_fence", "int assert, Win win" },
        { "Win_post", "Group group, int assert, Win win" },
        { "Win_start", "Group group, int assert, Win win" },
        { "Win_complete", "Win win" },
        { "Win_wait", "Win win" },
        { "Win_test", "Win win, logical* flag", polls = true },
        { "Win_lock", "int lock_type, destination rank, int assert, Win win" },
        { "Win_unlock", "destination rank, Win win" },
        { "Win_lock_all", "int assert, Win win" },
        { "Win_unlock_all", "Win win" },
        { "Win_flush", "destination rank, Win win" },
        { "Win_flush_local", "destination rank, Win win" },
        { "Win_flush_all", "Win win" },
        { "Win_flush_local_all", "Win win" },
        { "Win_sync", "Win win" },
    } },
    { title = "Properties of windows", rows = {
        { "Win_shared_query", "Win win, destination rank, Aint* size, int* disp_unit, base_result baseptr" },
        { "Win_attach", "Win win, memory base, Aint size" },
        { "Win_detach", "Win win, const_memory base" },
        { "Win_get_group", "Win win, Group* group" },
        { "Win_set_name", "Win win, string name/win_name" },
        { "Win_get_name", "Win win, char* name/win_name, int* resultlen" },
        { "Win_set_info", "Win win, hints info" },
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
    } },
}
