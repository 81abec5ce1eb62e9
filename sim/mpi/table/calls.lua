-- Every MPI call: the source of mpi.h, mpif.h, the Fortran modules, all their bindings and the calls' ids.
--
-- A parameter is a type from types.lua, a mark and a name:
--     T x      checked, and resolved for the implementation, as types.lua says
--     T? x     passed on as it is, because its meaning depends on other arguments
--     T* x     a pointer that must not be null        T*? x    one that may be
--     T[] x    an array that the call reads           T*[] x   one that it writes
-- Where the standard has a longer name than reports use, x/keyword gives Fortran that one.
-- An implementation reads an array of handles through a HandleArray, since Fortran's holds integers.

---@class Row
---@field [1] string the name, without "MPI_"
---@field [2] string the parameters
---@field as? string the implementation, without "mpi_"; by default the name in lower case
---@field with? string a constant that the implementation gets first
---@field returns? string a type, if the call does not return an error code
---@field nonblocking? string a twin that takes a request as well, and shares the implementation
---@field persistent? string likewise
---@field hinted? boolean its persistent twin takes an info object too, which is checked and then ignored
---@field anytime? boolean it may come before MPI_Init and after MPI_Finalize
---@field any_thread? boolean other threads may call it too: unchecked, unrecorded, and with no Call
---@field polls? boolean it may be called over and over until something happens
---@field variadic? boolean
---@field c_only? boolean

---@class Section
---@field title string
---@field rows Row[]
---@field communicates? boolean its calls involve other ranks
---@field unsupported? boolean its calls stop the run
---@field instead? string for such a section, what is supported: the refusal says it
---@field c_only? boolean
---@field mpi1? boolean mpi_f08 lacks its calls, and elsewhere Fortran gives them default integers for addresses

local SEND = "send_buffer buf, count count, Datatype datatype, destination dest, tag tag, Comm comm"
local RECEIVE = "receive_buffer buf, count count, Datatype datatype"
local ENVELOPE = "source source, tag_or_any tag, Comm comm"
local STATUS = "Status*? status"
local REQUESTS = "Request*[] requests/array_of_requests"
local STATUSES = "Status*[] statuses/array_of_statuses"
local SOME = "count incount, " .. REQUESTS .. ", int* outcount, int*[] indices/array_of_indices, " .. STATUSES

local SENDS = "address sendbuf, int sendcount, Datatype? sendtype, "
local SENDS_V = "address sendbuf, int[] sendcounts, int[] sdispls, Datatype? sendtype, "
local RECEIVES = "void*? recvbuf, int recvcount, Datatype? recvtype, "
local RECEIVES_V = "void*? recvbuf, int[] recvcounts, int[] rdispls, Datatype? recvtype, "
local SCATTERS_V = SENDS_V:gsub("sdispls", "%0/displs")
local GATHERS_V = RECEIVES_V:gsub("rdispls", "%0/displs")
local REDUCES = "address sendbuf, void*? recvbuf, count count, Datatype? datatype, Op op, "

local DERIVES = "Datatype oldtype, Datatype* newtype"
local HVECTOR = "count count, count blocklength, Aint stride, " .. DERIVES
local INDEXED = "count count, int[] blocklengths/array_of_blocklengths, int[] displacements/array_of_displacements, \z
    " .. DERIVES
local HINDEXED = "count count, int[] blocklengths/array_of_blocklengths, \z
    Aint[] displacements/array_of_displacements, " .. DERIVES
local STRUCT = "count count, int[] blocklengths/array_of_blocklengths, Aint[] displacements/array_of_displacements, \z
    Datatype[] types/array_of_types, Datatype* newtype"
local GROUP_PAIR = "Group group1, Group group2, Group* newgroup"

---@param object string "Comm", "Type" or "Win"
---@return string
local function new_keyval(object)
    return (("@_copy_attr_function*? copy_fn/#_copy_attr_fn, @_delete_attr_function*? delete_fn/#_delete_attr_fn, \z
        int* keyval/#_keyval, value extra_state"):gsub("[@#]", { ["@"] = object, ["#"] = object:lower() }))
end

---@param name string
---@param parameters string
---@return Row
local function collective(name, parameters)
    return { name, parameters .. "Comm comm", nonblocking = "I" .. name:lower(), persistent = name .. "_init",
        hinted = true }
end

---@return Row[]
local function conversions()
    local rows = {}
    for _, name in ipairs({ "Comm", "Type", "Errhandler", "File", "Group", "Info", "Message", "Op", "Request",
        "Win" }) do
        local handle = name == "Type" and "Datatype" or name
        local kind = "HANDLE_" .. handle:upper()
        table.insert(rows, { name .. "_c2f", handle .. "? handle", returns = "Fint", as = "c2f", with = kind,
            anytime = true, c_only = true })
        table.insert(rows, { name .. "_f2c", "Fint handle", returns = handle, as = "f2c", with = kind,
            anytime = true, c_only = true })
    end
    table.insert(rows, { "Status_c2f", "status_in c_status, Fint* f_status", c_only = true })
    table.insert(rows, { "Status_f2c", "Fint[] f_status, Status* c_status", c_only = true })
    table.insert(rows, { "Status_c2f08", "status_in c_status, F08_status* f08_status", c_only = true })
    table.insert(rows, { "Status_f082c", "f08_status_in f08_status, Status* c_status", as = "status_c2f08",
        c_only = true })
    table.insert(rows, { "Status_f2f08", "Fint[] f_status, F08_status* f08_status", as = "status_f2c" })
    table.insert(rows, { "Status_f082f", "f08_status_in f08_status, Fint*[] f_status", as = "status_c2f" })
    return rows
end

---@type Section[]
local sections = {
    { title = "Start and end", communicates = true, rows = {
        { "Finalize", "" },
    } },
    { title = "Environment", rows = {
        { "Init", "main_argc*? argc, main_argv*? argv", anytime = true },
        { "Init_thread", "main_argc*? argc, main_argv*? argv, int required, int* provided", anytime = true },
        { "Initialized", "logical* flag", anytime = true, any_thread = true },
        { "Finalized", "logical* flag", anytime = true, any_thread = true },
        { "Abort", "Comm? comm, int errorcode", anytime = true },
        { "Query_thread", "int* provided", any_thread = true },
        { "Is_thread_main", "logical* flag", any_thread = true },
        { "Get_version", "int* version, int* subversion", anytime = true, any_thread = true },
        { "Get_library_version", "char* version, int* resultlen", anytime = true, any_thread = true },
        { "Get_processor_name", "char* name, int* resultlen" },
        { "Wtime", "", returns = "double", anytime = true, polls = true },
        { "Wtick", "", returns = "double", anytime = true },
        { "Alloc_mem", "Aint size, hints info, base_result baseptr" },
        { "Free_mem", "memory base" },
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
            Comm comm, " .. STATUS, nonblocking = "Isendrecv" },
        { "Sendrecv_replace", RECEIVE .. ", destination dest, tag sendtag, source source, tag_or_any recvtag, \z
            Comm comm, " .. STATUS, nonblocking = "Isendrecv_replace" },
        { "Probe", ENVELOPE .. ", " .. STATUS, polls = true },
        { "Iprobe", ENVELOPE .. ", logical* flag, " .. STATUS, polls = true },
        { "Mprobe", ENVELOPE .. ", Message* message, " .. STATUS },
        { "Improbe", ENVELOPE .. ", logical* flag, Message* message, " .. STATUS, polls = true },
        { "Mrecv", RECEIVE .. ", Message* message, " .. STATUS, nonblocking = "Imrecv" },
        { "Start", "Request* request" },
        { "Startall", "count count, " .. REQUESTS },
        { "Wait", "Request* request, " .. STATUS },
        { "Waitall", "count count, " .. REQUESTS .. ", " .. STATUSES },
        { "Waitany", "count count, " .. REQUESTS .. ", int* index, " .. STATUS, polls = true },
        { "Waitsome", SOME, polls = true },
        { "Test", "Request* request, logical* flag, " .. STATUS, polls = true },
        { "Testall", "count count, " .. REQUESTS .. ", logical* flag, " .. STATUSES, polls = true },
        { "Testany", "count count, " .. REQUESTS .. ", int* index, logical* flag, " .. STATUS, polls = true },
        { "Testsome", SOME, polls = true },
        { "Request_get_status", "Request request, logical* flag, " .. STATUS, polls = true },
        { "Buffer_detach", "detached buffer_addr, int* size" },
    } },
    { title = "Requests and statuses", rows = {
        { "Request_free", "Request* request" },
        { "Cancel", "Request* request" },
        { "Grequest_start", "Grequest_query_function* query_fn, Grequest_free_function* free_fn, \z
            Grequest_cancel_function* cancel_fn, value extra_state, Request* request" },
        { "Grequest_complete", "Request request" },
        { "Buffer_attach", "memory buffer, count size" },
        { "Test_cancelled", "status_in status, logical* flag" },
        { "Get_count", "status_in status, Datatype datatype, int* count" },
        { "Get_elements", "status_in status, Datatype datatype, int* count" },
        { "Get_elements_x", "status_in status, Datatype datatype, Count* count" },
        { "Status_set_cancelled", "Status* status, logical flag" },
        { "Status_set_elements", "Status* status, Datatype datatype, count count", as = "status_set_elements_x" },
        { "Status_set_elements_x", "Status* status, Datatype datatype, Count count" },
    } },
    { title = "Collectives", communicates = true, rows = {
        collective("Barrier", ""),
        collective("Bcast", "receive_buffer buf/buffer, count count, Datatype datatype, root root, "),
        collective("Gather", SENDS .. RECEIVES .. "root root, "),
        collective("Gatherv", SENDS .. GATHERS_V .. "root root, "),
        collective("Scatter", SENDS .. RECEIVES .. "root root, "),
        collective("Scatterv", SCATTERS_V .. RECEIVES .. "root root, "),
        collective("Allgather", SENDS .. RECEIVES),
        collective("Allgatherv", SENDS .. GATHERS_V),
        collective("Alltoall", SENDS .. RECEIVES),
        collective("Alltoallv", SENDS_V .. RECEIVES_V),
        collective("Alltoallw", "address sendbuf, int[] sendcounts, int[] sdispls, Datatype[] sendtypes, \z
            void*? recvbuf, int[] recvcounts, int[] rdispls, Datatype[] recvtypes, "),
        collective("Reduce", REDUCES .. "root root, "),
        collective("Allreduce", REDUCES),
        collective("Reduce_scatter_block", (REDUCES:gsub("count count", "%0/recvcount"))),
        collective("Reduce_scatter", "address sendbuf, void*? recvbuf, int[] recvcounts, Datatype? datatype, Op op, "),
        collective("Scan", REDUCES),
        collective("Exscan", REDUCES),
        collective("Neighbor_allgather", SENDS .. RECEIVES),
        collective("Neighbor_allgatherv", SENDS .. GATHERS_V),
        collective("Neighbor_alltoall", SENDS .. RECEIVES),
        collective("Neighbor_alltoallv", SENDS_V .. RECEIVES_V),
        collective("Neighbor_alltoallw", "address sendbuf, int[] sendcounts, Aint[] sdispls, Datatype[] sendtypes, \z
            void*? recvbuf, int[] recvcounts, Aint[] rdispls, Datatype[] recvtypes, "),
    } },
    { title = "Operations", rows = {
        { "Op_create", "User_function* user_fn, logical commute, Op* op" },
        { "Op_free", "Op* op" },
        { "Op_commutative", "Op op, logical* commute" },
        { "Reduce_local", "address inbuf, void*? inoutbuf, count count, Datatype? datatype, Op op" },
    } },
    { title = "Datatypes", rows = {
        { "Type_contiguous", "count count, " .. DERIVES },
        { "Type_vector", "count count, count blocklength, int stride, " .. DERIVES },
        { "Type_create_hvector", HVECTOR },
        { "Type_indexed", INDEXED },
        { "Type_create_indexed", INDEXED, as = "type_indexed" }, -- SMPI's own name for it
        { "Type_create_hindexed", HINDEXED },
        { "Type_create_indexed_block", "count count, count blocklength, int[] displacements/array_of_displacements, \z
            " .. DERIVES },
        { "Type_create_hindexed_block", "count count, count blocklength, \z
            Aint[] displacements/array_of_displacements, " .. DERIVES },
        { "Type_create_struct", STRUCT },
        { "Type_create_subarray", "count ndims, int[] sizes/array_of_sizes, int[] subsizes/array_of_subsizes, \z
            int[] starts/array_of_starts, int order, " .. DERIVES },
        { "Type_create_darray", "count size, count rank, count ndims, int[] gsizes/array_of_gsizes, \z
            int[] distribs/array_of_distribs, int[] dargs/array_of_dargs, \z
            int[] psizes/array_of_psizes, int order, " .. DERIVES },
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
            int*[] integers/array_of_integers, Aint*[] addresses/array_of_addresses, \z
            Datatype*[] datatypes/array_of_datatypes" },
        { "Type_set_name", "Datatype datatype, string name/type_name" },
        { "Type_get_name", "Datatype datatype, char* name/type_name, int* resultlen" },
        { "Get_address", "address location, Aint* address" },
        { "Aint_add", "Aint base, Aint disp", returns = "Aint", anytime = true },
        { "Aint_diff", "Aint addr1, Aint addr2", returns = "Aint", anytime = true },
        { "Pack", "send_buffer inbuf, count incount, Datatype datatype, memory outbuf, count outsize, \z
            int* position, Comm comm" },
        { "Unpack", "const_memory inbuf, count insize, int* position, receive_buffer outbuf, count outcount, \z
            Datatype datatype, Comm comm" },
        { "Pack_size", "count incount, Datatype datatype, Comm comm, int* size" },
        { "Pack_external", "string datarep, send_buffer inbuf, count incount, Datatype datatype, memory outbuf, \z
            Aint outsize, Aint* position" },
        { "Unpack_external", "string datarep, const_memory inbuf, Aint insize, Aint* position, \z
            receive_buffer outbuf, count outcount, Datatype datatype" },
        { "Pack_external_size", "string datarep, count incount, Datatype datatype, Aint* size" },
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
        { "Comm_dup", "Comm comm, Comm* newcomm", nonblocking = "Comm_idup" },
        { "Comm_dup_with_info", "Comm comm, hints info, Comm* newcomm", nonblocking = "Comm_idup_with_info" },
        { "Comm_create", "Comm comm, Group group, Comm* newcomm" },
        { "Comm_split", "Comm comm, int color, int key, Comm* newcomm" },
        { "Comm_split_type", "Comm comm, int split_type, int key, hints info, Comm* newcomm" },
        { "Cart_create", "Comm comm/comm_old, count ndims, int[] dims, logical[] periods, logical reorder, \z
            Comm* newcomm/comm_cart" },
        { "Cart_sub", "Comm comm, logical[] remain_dims, Comm* newcomm" },
        { "Graph_create", "Comm comm/comm_old, count nnodes, int[] index, int[] edges, logical reorder, \z
            Comm* newcomm/comm_graph" },
        { "Dist_graph_create", "Comm comm/comm_old, count n, int[] sources, int[] degrees, int[] destinations, \z
            weights[] weights, hints info, logical reorder, Comm* newcomm/comm_dist_graph" },
        { "Dist_graph_create_adjacent", "Comm comm/comm_old, count indegree, int[] sources, weights[] sourceweights, \z
            count outdegree, int[] destinations, weights[] destweights, hints info, logical reorder, \z
            Comm* newcomm/comm_dist_graph" },
    } },
    { title = "Communicators", rows = {
        { "Comm_rank", "Comm comm, int* rank" },
        { "Comm_size", "Comm comm, int* size" },
        { "Comm_group", "Comm comm, Group* group" },
        { "Comm_compare", "Comm comm1, Comm comm2, int* result" },
        { "Comm_test_inter", "Comm comm, logical* flag" },
        { "Comm_get_parent", "Comm* parent" },
        { "Comm_set_name", "Comm comm, string name/comm_name" },
        { "Comm_get_name", "Comm comm, char* name/comm_name, int* resultlen" },
        { "Comm_set_info", "Comm comm, hints info" },
        { "Comm_get_info", "Comm comm, Info* info_used" },
        { "Comm_free", "Comm* comm" },
    } },
    { title = "Cartesian topologies", rows = {
        { "Dims_create", "int nnodes, count ndims, int*[] dims" },
        { "Topo_test", "Comm comm, int* status" },
        { "Cartdim_get", "Comm comm, int* ndims" },
        { "Cart_get", "Comm comm, count maxdims, int*[] dims, logical*[] periods, int*[] coords" },
        { "Cart_rank", "Comm comm, int[] coords, int* rank" },
        { "Cart_coords", "Comm comm, int rank, count maxdims, int*[] coords" },
        { "Cart_shift", "Comm comm, int direction, int disp, int* rank_source, int* rank_dest" },
        { "Cart_map", "Comm comm, count ndims, int[] dims, logical[] periods, int* newrank" },
    } },
    { title = "Graph topologies", rows = {
        { "Graphdims_get", "Comm comm, int* nnodes, int* nedges" },
        { "Graph_get", "Comm comm, count maxindex, count maxedges, int*[] index, int*[] edges" },
        { "Graph_map", "Comm comm, count nnodes, int[] index, int[] edges, int* newrank" },
        { "Graph_neighbors_count", "Comm comm, int rank, int* nneighbors" },
        { "Graph_neighbors", "Comm comm, int rank, count maxneighbors, int*[] neighbors" },
        { "Dist_graph_neighbors_count", "Comm comm, int* indegree, int* outdegree, logical* weighted" },
        { "Dist_graph_neighbors", "Comm comm, count maxindegree, int*[] sources, weights*[] sourceweights, \z
            count maxoutdegree, int*[] destinations, weights*[] destweights" },
    } },
    { title = "Attributes", rows = {
        { "Comm_create_keyval", new_keyval("Comm") },
        { "Comm_free_keyval", "int* keyval/comm_keyval" },
        { "Comm_set_attr", "Comm comm, int keyval/comm_keyval, value attribute_val" },
        { "Comm_get_attr", "Comm comm, int keyval/comm_keyval, value_result attribute_val, logical* flag" },
        { "Comm_delete_attr", "Comm comm, int keyval/comm_keyval" },
        { "Type_create_keyval", new_keyval("Type") },
        { "Type_free_keyval", "int* keyval/type_keyval" },
        { "Type_set_attr", "Datatype datatype, int keyval/type_keyval, value attribute_val" },
        { "Type_get_attr", "Datatype datatype, int keyval/type_keyval, value_result attribute_val, logical* flag" },
        { "Type_delete_attr", "Datatype datatype, int keyval/type_keyval" },
    } },
    { title = "Info objects", rows = {
        { "Info_create", "Info* info" },
        { "Info_dup", "Info info, Info* newinfo" },
        { "Info_free", "Info* info" },
        { "Info_set", "Info info, info_string key, info_string value" },
        { "Info_delete", "Info info, info_string key" },
        { "Info_get", "Info info, info_string key, count valuelen, char* value, logical* flag" },
        { "Info_get_valuelen", "Info info, info_string key, int* valuelen, logical* flag" },
        { "Info_get_nkeys", "Info info, int* nkeys" },
        { "Info_get_nthkey", "Info info, int n, char* key" },
    } },
    { title = "Errors", rows = {
        { "Comm_create_errhandler", "Comm_errhandler_function* errhandler_fn/comm_errhandler_fn, \z
            Errhandler* errhandler" },
        { "Comm_set_errhandler", "Comm comm, Errhandler errhandler" },
        { "Comm_get_errhandler", "Comm comm, Errhandler* errhandler" },
        { "Comm_call_errhandler", "Comm comm, int errorcode" },
        { "Errhandler_free", "Errhandler* errhandler" },
        { "Error_class", "int errorcode, int* errorclass", anytime = true },
        { "Error_string", "int errorcode, char* string, int* resultlen", anytime = true },
        { "Add_error_class", "int* errorclass" },
        { "Add_error_code", "int errorclass, int* errorcode" },
        { "Add_error_string", "int errorcode, string string" },
    } },
    { title = "Handle conversion", rows = conversions() },
    { title = "MPI-1 names", mpi1 = true, rows = {
        { "Address", "address location, Aint* address", as = "get_address" },
        { "Type_hvector", HVECTOR, as = "type_create_hvector" },
        { "Type_hindexed", HINDEXED, as = "type_create_hindexed" },
        { "Type_struct", STRUCT, as = "type_create_struct" },
        { "Type_extent", "Datatype datatype, Aint* extent" },
        { "Type_lb", "Datatype datatype, Aint* displacement" },
        { "Type_ub", "Datatype datatype, Aint* displacement" },
        { "Keyval_create", (new_keyval("Comm"):gsub("/[%w_]+", "")), as = "comm_create_keyval" },
        { "Keyval_free", "int* keyval", as = "comm_free_keyval" },
        { "Attr_put", "Comm comm, int keyval, value attribute_val", as = "comm_set_attr" },
        { "Attr_get", "Comm comm, int keyval, value_result attribute_val, logical* flag", as = "comm_get_attr" },
        { "Attr_delete", "Comm comm, int keyval", as = "comm_delete_attr" },
        { "Errhandler_create", "Comm_errhandler_function* errhandler_fn, Errhandler* errhandler",
            as = "comm_create_errhandler" },
        { "Errhandler_set", "Comm comm, Errhandler errhandler", as = "comm_set_errhandler" },
        { "Errhandler_get", "Comm comm, Errhandler* errhandler", as = "comm_get_errhandler" },
    } },
}

for _, chapter in ipairs({ "intercommunicators", "one_sided", "files" }) do
    for _, section in ipairs(require("table." .. chapter)) do
        table.insert(sections, section)
    end
end

for _, section in ipairs(require("table.unsupported")) do
    section.unsupported = true
    table.insert(sections, section)
end

return sections
