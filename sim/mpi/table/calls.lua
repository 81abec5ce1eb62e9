-- Every MPI call: the source of mpi.h, the bindings and the calls' ids.
--
-- A parameter is a type from types.lua, a mark and a name:
--     T x      checked, and resolved for the implementation, as types.lua says
--     T? x     passed on as it is, because its meaning depends on other arguments
--     T* x     a pointer that must not be null        T*? x    one that may be
--     T[] x    an array that the call reads           T*[] x   one that it writes

---@class Row
---@field [1] string the name, without "MPI_"
---@field [2] string the parameters
---@field as? string the implementation, without "mpi_"; by default the name in lower case
---@field with? string a constant that the implementation gets first
---@field returns? string a type, if the call does not return an error code
---@field nonblocking? string a twin that takes a request as well, and shares the implementation
---@field persistent? string likewise
---@field anytime? boolean it may come before MPI_Init and after MPI_Finalize
---@field polls? boolean it may be called over and over until something happens
---@field variadic? boolean

---@class Section
---@field title string
---@field rows Row[]
---@field communicates? boolean its calls involve other ranks
---@field unsupported? boolean its calls stop the run

local SEND = "send_buffer buf, count count, Datatype datatype, destination dest, tag tag, Comm comm"
local RECEIVE = "receive_buffer buf, count count, Datatype datatype"
local ENVELOPE = "source source, tag_or_any tag, Comm comm"
local STATUS = "Status*? status"
local SOME = "count incount, Request*[] requests, int* outcount, int*[] indices, Status*[] statuses"

local SENDS = "address sendbuf, int sendcount, Datatype? sendtype, "
local SENDS_V = "address sendbuf, int[] sendcounts, int[] sdispls, Datatype? sendtype, "
local RECEIVES = "void*? recvbuf, int recvcount, Datatype? recvtype, "
local RECEIVES_V = "void*? recvbuf, int[] recvcounts, int[] rdispls, Datatype? recvtype, "
local REDUCES = "address sendbuf, void*? recvbuf, count count, Datatype? datatype, Op op, "

local DERIVES = "Datatype oldtype, Datatype* newtype"
local HVECTOR = "count count, count blocklength, Aint stride, " .. DERIVES
local INDEXED = "count count, int[] blocklengths, int[] displacements, " .. DERIVES
local HINDEXED = "count count, int[] blocklengths, Aint[] displacements, " .. DERIVES
local STRUCT = "count count, int[] blocklengths, Aint[] displacements, Datatype[] types, Datatype* newtype"
local GROUP_PAIR = "Group group1, Group group2, Group* newgroup"

---@param object string "Comm", "Type" or "Win"
---@return string
local function new_keyval(object)
    return ("%s_copy_attr_function*? copy_fn, %s_delete_attr_function*? delete_fn, int* keyval, void*? extra_state")
        :format(object, object)
end

---@param name string
---@param parameters string
---@return Row
local function collective(name, parameters)
    return { name, parameters .. "Comm comm", nonblocking = "I" .. name:lower() }
end

---@return Row[]
local function conversions()
    local rows = {}
    for _, name in ipairs({ "Comm", "Type", "Errhandler", "Group", "Info", "Message", "Op", "Request" }) do
        local handle = name == "Type" and "Datatype" or name
        local kind = "HANDLE_" .. handle:upper()
        table.insert(rows, { name .. "_c2f", handle .. "? handle", returns = "Fint", as = "c2f", with = kind,
            anytime = true })
        table.insert(rows, { name .. "_f2c", "Fint handle", returns = handle, as = "f2c", with = kind,
            anytime = true })
    end
    table.insert(rows, { "Status_c2f", "status_in c_status, Fint* f_status" })
    table.insert(rows, { "Status_f2c", "Fint[] f_status, Status* c_status" })
    return rows
end

---@type Section[]
local sections = {
    { title = "Start and end", communicates = true, rows = {
        { "Finalize", "" },
    } },
    { title = "Environment", rows = {
        { "Init", "int*? argc, argv*? argv", anytime = true },
        { "Init_thread", "int*? argc, argv*? argv, int required, int* provided", anytime = true },
        { "Initialized", "int* flag", anytime = true },
        { "Finalized", "int* flag", anytime = true },
        { "Abort", "Comm? comm, int errorcode", anytime = true },
        { "Query_thread", "int* provided" },
        { "Is_thread_main", "int* flag" },
        { "Get_version", "int* version, int* subversion", anytime = true },
        { "Get_library_version", "char* version, int* resultlen", anytime = true },
        { "Get_processor_name", "char* name, int* resultlen" },
        { "Wtime", "", returns = "double", anytime = true, polls = true },
        { "Wtick", "", returns = "double", anytime = true },
        { "Alloc_mem", "Aint size, hints info, void* baseptr" },
        { "Free_mem", "void*? base" },
        { "Pcontrol", "int level", variadic = true },
    } },
    { title = "Point-to-point", communicates = true, rows = {
        { "Send", SEND, with = "MODE_STANDARD", nonblocking = "Isend", persistent = "Send_init" },
        { "Ssend", SEND, as = "send", with = "MODE_SYNCHRONOUS", nonblocking = "Issend", persistent = "Ssend_init" },
        { "Bsend", SEND, as = "send", with = "MODE_BUFFERED", nonblocking = "Ibsend", persistent = "Bsend_init" },
        { "Rsend", SEND, as = "send", with = "MODE_READY", nonblocking = "Irsend", persistent = "Rsend_init" },
        { "Recv", RECEIVE .. ", " .. ENVELOPE .. ", " .. STATUS, nonblocking = "Irecv", persistent = "Recv_init" },
        { "Sendrecv", "send_buffer sendbuf, count sendcount, Datatype sendtype, destination dest, tag sendtag, \z
            receive_buffer recvbuf, count recvcount, Datatype recvtype, source source, tag_or_any recvtag, \z
            Comm comm, " .. STATUS },
        { "Sendrecv_replace", RECEIVE .. ", destination dest, tag sendtag, source source, tag_or_any recvtag, \z
            Comm comm, " .. STATUS },
        { "Probe", ENVELOPE .. ", " .. STATUS, polls = true },
        { "Iprobe", ENVELOPE .. ", int* flag, " .. STATUS, polls = true },
        { "Mprobe", ENVELOPE .. ", Message* message, " .. STATUS },
        { "Improbe", ENVELOPE .. ", int* flag, Message* message, " .. STATUS, polls = true },
        { "Mrecv", RECEIVE .. ", Message* message, " .. STATUS, nonblocking = "Imrecv" },
        { "Start", "Request* request" },
        { "Startall", "count count, Request*[] requests" },
        { "Wait", "Request* request, " .. STATUS },
        { "Waitall", "count count, Request*[] requests, Status*[] statuses" },
        { "Waitany", "count count, Request*[] requests, int* index, " .. STATUS, polls = true },
        { "Waitsome", SOME, polls = true },
        { "Test", "Request* request, int* flag, " .. STATUS, polls = true },
        { "Testall", "count count, Request*[] requests, int* flag, Status*[] statuses", polls = true },
        { "Testany", "count count, Request*[] requests, int* index, int* flag, " .. STATUS, polls = true },
        { "Testsome", SOME, polls = true },
        { "Request_get_status", "Request request, int* flag, " .. STATUS, polls = true },
        { "Buffer_detach", "void* buffer_addr, int* size" },
    } },
    { title = "Requests and statuses", rows = {
        { "Request_free", "Request* request" },
        { "Cancel", "Request* request" },
        { "Buffer_attach", "void*? buffer, count size" },
        { "Test_cancelled", "status_in status, int* flag" },
        { "Get_count", "status_in status, Datatype datatype, int* count" },
        { "Get_elements", "status_in status, Datatype datatype, int* count" },
        { "Get_elements_x", "status_in status, Datatype datatype, Count* count" },
        { "Status_set_cancelled", "Status* status, int flag" },
        { "Status_set_elements", "Status* status, Datatype datatype, count count", as = "status_set_elements_x" },
        { "Status_set_elements_x", "Status* status, Datatype datatype, Count count" },
    } },
    { title = "Collectives", communicates = true, rows = {
        collective("Barrier", ""),
        collective("Bcast", RECEIVE .. ", root root, "),
        collective("Gather", SENDS .. RECEIVES .. "root root, "),
        collective("Gatherv", SENDS .. RECEIVES_V .. "root root, "),
        collective("Scatter", SENDS .. RECEIVES .. "root root, "),
        collective("Scatterv", SENDS_V .. RECEIVES .. "root root, "),
        collective("Allgather", SENDS .. RECEIVES),
        collective("Allgatherv", SENDS .. RECEIVES_V),
        collective("Alltoall", SENDS .. RECEIVES),
        collective("Alltoallv", SENDS_V .. RECEIVES_V),
        collective("Alltoallw", "address sendbuf, int[] sendcounts, int[] sdispls, Datatype[] sendtypes, \z
            void*? recvbuf, int[] recvcounts, int[] rdispls, Datatype[] recvtypes, "),
        collective("Reduce", REDUCES .. "root root, "),
        collective("Allreduce", REDUCES),
        collective("Reduce_scatter_block", REDUCES),
        collective("Reduce_scatter", "address sendbuf, void*? recvbuf, int[] recvcounts, Datatype? datatype, Op op, "),
        collective("Scan", REDUCES),
        collective("Exscan", REDUCES),
    } },
    { title = "Operations", rows = {
        { "Op_create", "User_function* user_fn, int commute, Op* op" },
        { "Op_free", "Op* op" },
        { "Op_commutative", "Op op, int* commute" },
        { "Reduce_local", "address inbuf, void*? inoutbuf, count count, Datatype? datatype, Op op" },
    } },
    { title = "Datatypes", rows = {
        { "Type_contiguous", "count count, " .. DERIVES },
        { "Type_vector", "count count, count blocklength, int stride, " .. DERIVES },
        { "Type_create_hvector", HVECTOR },
        { "Type_indexed", INDEXED },
        { "Type_create_indexed", INDEXED, as = "type_indexed" }, -- SMPI's own name for it
        { "Type_create_hindexed", HINDEXED },
        { "Type_create_indexed_block", "count count, count blocklength, int[] displacements, " .. DERIVES },
        { "Type_create_hindexed_block", "count count, count blocklength, Aint[] displacements, " .. DERIVES },
        { "Type_create_struct", STRUCT },
        { "Type_create_subarray", "count ndims, int[] sizes, int[] subsizes, int[] starts, int order, " .. DERIVES },
        { "Type_create_darray", "count size, count rank, count ndims, int[] gsizes, int[] distribs, int[] dargs, \z
            int[] psizes, int order, " .. DERIVES },
        { "Type_create_resized", "Datatype oldtype, Aint lb, Aint extent, Datatype* newtype" },
        { "Type_create_f90_integer", "int r, Datatype* newtype" },
        { "Type_create_f90_real", "int p, int r, Datatype* newtype" },
        { "Type_create_f90_complex", "int p, int r, Datatype* newtype" },
        { "Type_match_size", "int typeclass, int size, Datatype* datatype" },
        { "Type_dup", DERIVES },
        { "Type_commit", "Datatype* datatype" },
        { "Type_free", "Datatype* datatype" },
        { "Type_size", "Datatype datatype, int* size" },
        { "Type_size_x", "Datatype datatype, Count* size" },
        { "Type_get_extent", "Datatype datatype, Aint* lb, Aint* extent" },
        { "Type_get_extent_x", "Datatype datatype, Count* lb, Count* extent" },
        { "Type_get_true_extent", "Datatype datatype, Aint* true_lb, Aint* true_extent" },
        { "Type_get_true_extent_x", "Datatype datatype, Count* true_lb, Count* true_extent" },
        { "Type_get_envelope", "Datatype datatype, int* num_integers, int* num_addresses, int* num_datatypes, \z
            int* combiner" },
        { "Type_get_contents", "Datatype datatype, count max_integers, count max_addresses, count max_datatypes, \z
            int*[] integers, Aint*[] addresses, Datatype*[] datatypes" },
        { "Type_set_name", "Datatype datatype, string name" },
        { "Type_get_name", "Datatype datatype, char* name, int* resultlen" },
        { "Get_address", "address location, Aint* address" },
        { "Aint_add", "Aint base, Aint disp", returns = "Aint", anytime = true },
        { "Aint_diff", "Aint addr1, Aint addr2", returns = "Aint", anytime = true },
        { "Pack", "send_buffer inbuf, count incount, Datatype datatype, void*? outbuf, count outsize, \z
            int* position, Comm comm" },
        { "Unpack", "address inbuf, count insize, int* position, receive_buffer outbuf, count outcount, \z
            Datatype datatype, Comm comm" },
        { "Pack_size", "count incount, Datatype datatype, Comm comm, int* size" },
    } },
    { title = "Groups", rows = {
        { "Group_size", "Group group, int* size" },
        { "Group_rank", "Group group, int* rank" },
        { "Group_translate_ranks", "Group group1, count n, int[] ranks1, Group group2, int*[] ranks2" },
        { "Group_compare", "Group group1, Group group2, int* result" },
        { "Group_union", GROUP_PAIR },
        { "Group_intersection", GROUP_PAIR },
        { "Group_difference", GROUP_PAIR },
        { "Group_incl", "Group group, count n, int[] ranks, Group* newgroup" },
        { "Group_excl", "Group group, count n, int[] ranks, Group* newgroup" },
        { "Group_range_incl", "Group group, count n, range*[] ranges, Group* newgroup" },
        { "Group_range_excl", "Group group, count n, range*[] ranges, Group* newgroup" },
        { "Group_free", "Group* group" },
    } },
    { title = "New communicators", communicates = true, rows = {
        { "Comm_dup", "Comm comm, Comm* newcomm" },
        { "Comm_dup_with_info", "Comm comm, hints info, Comm* newcomm" },
        { "Comm_create", "Comm comm, Group group, Comm* newcomm" },
        { "Comm_split", "Comm comm, int color, int key, Comm* newcomm" },
        { "Comm_split_type", "Comm comm, int split_type, int key, hints info, Comm* newcomm" },
        { "Cart_create", "Comm comm, count ndims, int[] dims, int[] periods, int reorder, Comm* newcomm" },
        { "Cart_sub", "Comm comm, int[] remain_dims, Comm* newcomm" },
    } },
    { title = "Communicators", rows = {
        { "Comm_rank", "Comm comm, int* rank" },
        { "Comm_size", "Comm comm, int* size" },
        { "Comm_group", "Comm comm, Group* group" },
        { "Comm_compare", "Comm comm1, Comm comm2, int* result" },
        { "Comm_test_inter", "Comm comm, int* flag" },
        { "Comm_get_parent", "Comm* parent" },
        { "Comm_set_name", "Comm comm, string name" },
        { "Comm_get_name", "Comm comm, char* name, int* resultlen" },
        { "Comm_set_info", "Comm comm, hints info" },
        { "Comm_get_info", "Comm comm, Info* info_used" },
        { "Comm_free", "Comm* comm" },
    } },
    { title = "Cartesian topologies", rows = {
        { "Dims_create", "int nnodes, count ndims, int*[] dims" },
        { "Topo_test", "Comm comm, int* status" },
        { "Cartdim_get", "Comm comm, int* ndims" },
        { "Cart_get", "Comm comm, count maxdims, int*[] dims, int*[] periods, int*[] coords" },
        { "Cart_rank", "Comm comm, int[] coords, int* rank" },
        { "Cart_coords", "Comm comm, int rank, count maxdims, int*[] coords" },
        { "Cart_shift", "Comm comm, int direction, int disp, int* rank_source, int* rank_dest" },
        { "Cart_map", "Comm comm, count ndims, int[] dims, int[] periods, int* newrank" },
    } },
    { title = "Attributes", rows = {
        { "Comm_create_keyval", new_keyval("Comm") },
        { "Comm_free_keyval", "int* keyval" },
        { "Comm_set_attr", "Comm comm, int keyval, void*? attribute_val" },
        { "Comm_get_attr", "Comm comm, int keyval, void* attribute_val, int* flag" },
        { "Comm_delete_attr", "Comm comm, int keyval" },
        { "Type_create_keyval", new_keyval("Type") },
        { "Type_free_keyval", "int* keyval" },
        { "Type_set_attr", "Datatype datatype, int keyval, void*? attribute_val" },
        { "Type_get_attr", "Datatype datatype, int keyval, void* attribute_val, int* flag" },
        { "Type_delete_attr", "Datatype datatype, int keyval" },
    } },
    { title = "Info objects", rows = {
        { "Info_create", "Info* info" },
        { "Info_dup", "Info info, Info* newinfo" },
        { "Info_free", "Info* info" },
        { "Info_set", "Info info, string key, string value" },
        { "Info_delete", "Info info, string key" },
        { "Info_get", "Info info, string key, count valuelen, char* value, int* flag" },
        { "Info_get_valuelen", "Info info, string key, int* valuelen, int* flag" },
        { "Info_get_nkeys", "Info info, int* nkeys" },
        { "Info_get_nthkey", "Info info, int n, char* key" },
    } },
    { title = "Errors", rows = {
        { "Comm_create_errhandler", "Comm_errhandler_function* errhandler_fn, Errhandler* errhandler" },
        { "Comm_set_errhandler", "Comm comm, Errhandler errhandler" },
        { "Comm_get_errhandler", "Comm comm, Errhandler* errhandler" },
        { "Comm_call_errhandler", "Comm comm, int errorcode" },
        { "Errhandler_free", "Errhandler* errhandler" },
        { "Error_class", "int errorcode, int* errorclass", anytime = true },
        { "Error_string", "int errorcode, char* string, int* resultlen", anytime = true },
    } },
    { title = "Handle conversion", rows = conversions() },
    { title = "MPI-1 names", rows = {
        { "Address", "address location, Aint* address", as = "get_address" },
        { "Type_hvector", HVECTOR, as = "type_create_hvector" },
        { "Type_hindexed", HINDEXED, as = "type_create_hindexed" },
        { "Type_struct", STRUCT, as = "type_create_struct" },
        { "Type_extent", "Datatype datatype, Aint* extent" },
        { "Type_lb", "Datatype datatype, Aint* displacement" },
        { "Type_ub", "Datatype datatype, Aint* displacement" },
        { "Keyval_create", new_keyval("Comm"), as = "comm_create_keyval" },
        { "Keyval_free", "int* keyval", as = "comm_free_keyval" },
        { "Attr_put", "Comm comm, int keyval, void*? attribute_val", as = "comm_set_attr" },
        { "Attr_get", "Comm comm, int keyval, void* attribute_val, int* flag", as = "comm_get_attr" },
        { "Attr_delete", "Comm comm, int keyval", as = "comm_delete_attr" },
        { "Errhandler_create", "Comm_errhandler_function* errhandler_fn, Errhandler* errhandler",
            as = "comm_create_errhandler" },
        { "Errhandler_set", "Comm comm, Errhandler errhandler", as = "comm_set_errhandler" },
        { "Errhandler_get", "Comm comm, Errhandler* errhandler", as = "comm_get_errhandler" },
    } },
}

for _, section in ipairs(require("table.unsupported")) do
    section.unsupported = true
    table.insert(sections, section)
end

return sections
