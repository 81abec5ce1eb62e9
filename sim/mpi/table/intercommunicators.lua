-- The calls that make or ask about intercommunicators, written as in calls.lua.

---@type Section[]
return {
    { title = "Intercommunicators and further constructors", communicates = true, rows = {
        { "Intercomm_create", "Comm local_comm, int local_leader, Comm? peer_comm, int remote_leader, int tag, \z
            Comm* newintercomm" },
        { "Intercomm_merge", "Comm intercomm, logical high, Comm* newintracomm" },
        { "Comm_create_group", "Comm comm, Group group, tag tag, Comm* newcomm" },
    } },
    { title = "Remote groups", rows = {
        { "Comm_remote_group", "Comm comm, Group* group" },
        { "Comm_remote_size", "Comm comm, int* size" },
    } },
}
