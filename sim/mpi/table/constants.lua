-- Integer constants. The values are those of SMPI's binary interface, but for two that it gives an
-- ordinary meaning as well: its MPI_ROOT is the rank 0, and its MPI_DISTRIBUTE_DFLT_DARG the block size 3.
-- MPI_BSEND_OVERHEAD is MPICH's: with SMPI's 0, a program that forgets it would go unnoticed.

---@class Constant
---@field [1] string the name, without "MPI_"
---@field [2] integer
---@field meaning? string of an error class: what MPI_Error_string says

---@param first integer
---@param step integer
---@param names string separated by blanks
---@return Constant[]
local function counted(first, step, names)
    local constants = {}
    for name in names:gmatch("%S+") do
        table.insert(constants, { name, first + step * #constants })
    end
    return constants
end

---@type Constant[]
local errors = {}
for _, class in ipairs({
    { "SUCCESS", "no error" },
    { "ERR_COMM", "invalid communicator" },
    { "ERR_ARG", "invalid argument" },
    { "ERR_TYPE", "invalid datatype" },
    { "ERR_REQUEST", "invalid request" },
    { "ERR_INTERN", "internal error" },
    { "ERR_COUNT", "invalid count" },
    { "ERR_RANK", "invalid rank" },
    { "ERR_TAG", "invalid tag" },
    { "ERR_TRUNCATE", "message truncated" },
    { "ERR_GROUP", "invalid group" },
    { "ERR_OP", "invalid operation" },
    { "ERR_OTHER", "other error" },
    { "ERR_IN_STATUS", "the error is in a status" },
    { "ERR_PENDING", "request still pending" },
    { "ERR_BUFFER", "invalid buffer" },
    { "ERR_NAME", "unknown service name" },
    { "ERR_DIMS", "invalid dimensions" },
    { "ERR_TOPOLOGY", "invalid topology" },
    { "ERR_NO_MEM", "out of memory" },
    { "ERR_WIN", "invalid window" },
    { "ERR_INFO_VALUE", "invalid info value" },
    { "ERR_INFO_KEY", "invalid info key" },
    { "ERR_INFO_NOKEY", "no such info key" },
    { "ERR_ROOT", "invalid root" },
    { "ERR_UNKNOWN", "unknown error" },
    { "ERR_KEYVAL", "invalid attribute key" },
    { "ERR_BASE", "invalid base address" },
    { "ERR_SPAWN", "cannot spawn" },
    { "ERR_PORT", "invalid port" },
    { "ERR_SERVICE", "invalid service" },
    { "ERR_SIZE", "invalid size" },
    { "ERR_DISP", "invalid displacement" },
    { "ERR_INFO", "invalid info object" },
    { "ERR_LOCKTYPE", "invalid lock type" },
    { "ERR_ASSERT", "invalid assertion" },
    { "RMA_CONFLICT", "conflicting accesses to a window" },
    { "RMA_SYNC", "wrong window synchronisation" },
    { "ERR_FILE", "invalid file handle" },
    { "ERR_NOT_SAME", "arguments differ between ranks" },
    { "ERR_AMODE", "invalid access mode" },
    { "ERR_UNSUPPORTED_DATAREP", "unsupported data representation" },
    { "ERR_UNSUPPORTED_OPERATION", "unsupported operation" },
    { "ERR_NO_SUCH_FILE", "no such file" },
    { "ERR_FILE_EXISTS", "the file exists" },
    { "ERR_BAD_FILE", "invalid file name" },
    { "ERR_ACCESS", "permission denied" },
    { "ERR_NO_SPACE", "no space left" },
    { "ERR_QUOTA", "quota exceeded" },
    { "ERR_READ_ONLY", "read-only file" },
    { "ERR_FILE_IN_USE", "the file is in use" },
    { "ERR_DUP_DATAREP", "data representation already defined" },
    { "ERR_CONVERSION", "data conversion failed" },
    { "ERR_IO", "input or output failed" },
    { "ERR_RMA_ATTACH", "cannot attach memory" },
    { "ERR_RMA_CONFLICT", "conflicting accesses to a window" },
    { "ERR_RMA_RANGE", "access outside a window" },
    { "ERR_RMA_SHARED", "memory cannot be shared" },
    { "ERR_RMA_SYNC", "wrong window synchronisation" },
    { "ERR_RMA_FLAVOR", "wrong kind of window" },
}) do
    table.insert(errors, { class[1], #errors, meaning = class[2] })
end

---@class Constants
---@field errors Constant[]
---@field groups Constant[][]
---@field fortran Constant[] those that only Fortran has
---@field c Constant[][] those that only C has
return {
    errors = errors,
    fortran = {
        { "SOURCE", 1 }, { "TAG", 2 }, { "ERROR", 3 },
        { "INTEGER_KIND", 4 }, { "ADDRESS_KIND", 8 }, { "OFFSET_KIND", 8 }, { "COUNT_KIND", 8 },
    },
    c = {
        -- SMPI has no room for these two below MPI_ERR_LASTCODE, so they share the codes of its two spare names.
        counted(36, 1, "T_ERR_INVALID T_ERR_INVALID_NAME"),
        counted(0, 1, [[
            T_VERBOSITY_USER_BASIC T_VERBOSITY_USER_DETAIL T_VERBOSITY_USER_ALL T_VERBOSITY_TUNER_BASIC
            T_VERBOSITY_TUNER_DETAIL T_VERBOSITY_TUNER_ALL T_VERBOSITY_MPIDEV_BASIC T_VERBOSITY_MPIDEV_DETAIL
            T_VERBOSITY_MPIDEV_ALL]]),
        counted(0, 1, [[
            T_BIND_NO_OBJECT T_BIND_MPI_COMM T_BIND_MPI_DATATYPE T_BIND_MPI_ERRHANDLER T_BIND_MPI_FILE
            T_BIND_MPI_GROUP T_BIND_MPI_OP T_BIND_MPI_REQUEST T_BIND_MPI_WIN T_BIND_MPI_MESSAGE T_BIND_MPI_INFO]]),
        counted(0, 1, [[
            T_SCOPE_CONSTANT T_SCOPE_READONLY T_SCOPE_LOCAL T_SCOPE_GROUP T_SCOPE_GROUP_EQ T_SCOPE_ALL
            T_SCOPE_ALL_EQ]]),
        counted(0, 1, [[
            T_PVAR_CLASS_STATE T_PVAR_CLASS_LEVEL T_PVAR_CLASS_SIZE T_PVAR_CLASS_PERCENTAGE
            T_PVAR_CLASS_HIGHWATERMARK T_PVAR_CLASS_LOWWATERMARK T_PVAR_CLASS_COUNTER T_PVAR_CLASS_AGGREGATE
            T_PVAR_CLASS_TIMER T_PVAR_CLASS_GENERIC]]),
    },
    groups = {
        { { "VERSION", 3 }, { "SUBVERSION", 1 } },
        { { "ANY_SOURCE", -555 }, { "PROC_NULL", -666 }, { "ROOT", -777 }, { "ANY_TAG", -444 }, { "UNDEFINED", -333 } },
        errors,
        counted(#errors, 1, [[
            T_ERR_CANNOT_INIT T_ERR_NOT_INITIALIZED T_ERR_MEMORY T_ERR_INVALID_INDEX T_ERR_INVALID_ITEM
            T_ERR_INVALID_SESSION T_ERR_INVALID_HANDLE T_ERR_OUT_OF_HANDLES T_ERR_OUT_OF_SESSIONS
            T_ERR_CVAR_SET_NOT_NOW T_ERR_CVAR_SET_NEVER T_ERR_PVAR_NO_WRITE T_ERR_PVAR_NO_STARTSTOP
            T_ERR_PVAR_NO_ATOMIC ERR_LASTCODE]]),
        counted(100, 0, [[
            MAX_PROCESSOR_NAME MAX_ERROR_STRING MAX_INFO_KEY MAX_INFO_VAL MAX_OBJECT_NAME MAX_PORT_NAME
            MAX_LIBRARY_VERSION_STRING]]),
        { { "MAX_DATAREP_STRING", 128 }, { "BSEND_OVERHEAD", 96 }, { "STATUS_SIZE", 5 }, { "COMM_TYPE_SHARED", 1 } },
        counted(0, 1, "THREAD_SINGLE THREAD_FUNNELED THREAD_SERIALIZED THREAD_MULTIPLE"),
        counted(0, 1, "IDENT SIMILAR UNEQUAL CONGRUENT"),
        counted(1, 1, "GRAPH CART DIST_GRAPH"),
        counted(-1, -1, "IO HOST WTIME_IS_GLOBAL APPNUM TAG_UB TAG_LB UNIVERSE_SIZE LASTUSEDCODE KEYVAL_INVALID"),
        counted(0, 1, "DISTRIBUTE_BLOCK DISTRIBUTE_NONE DISTRIBUTE_CYCLIC"),
        { { "DISTRIBUTE_DFLT_DARG", -888 } },
        counted(0, 1, "ORDER_FORTRAN ORDER_C"),
        counted(0, 1, "TYPECLASS_REAL TYPECLASS_INTEGER TYPECLASS_COMPLEX"),
        counted(0, 1, [[
            COMBINER_NAMED COMBINER_DUP COMBINER_CONTIGUOUS COMBINER_VECTOR COMBINER_HVECTOR_INTEGER
            COMBINER_HVECTOR COMBINER_INDEXED COMBINER_HINDEXED_INTEGER COMBINER_HINDEXED COMBINER_INDEXED_BLOCK
            COMBINER_STRUCT_INTEGER COMBINER_STRUCT COMBINER_SUBARRAY COMBINER_DARRAY COMBINER_F90_REAL
            COMBINER_F90_COMPLEX COMBINER_F90_INTEGER COMBINER_RESIZED COMBINER_HINDEXED_BLOCK]]),
        counted(-1, -1, "WIN_BASE WIN_SIZE WIN_DISP_UNIT WIN_CREATE_FLAVOR WIN_MODEL"),
        counted(0, 1, "WIN_FLAVOR_CREATE WIN_FLAVOR_ALLOCATE WIN_FLAVOR_DYNAMIC WIN_FLAVOR_SHARED"),
        counted(0, 1, "WIN_UNIFIED WIN_SEPARATE"),
        counted(1, 1, "LOCK_EXCLUSIVE LOCK_SHARED"),
        {
            { "MODE_NOSTORE", 1 }, { "MODE_NOPUT", 2 }, { "MODE_NOPRECEDE", 4 }, { "MODE_NOSUCCEED", 8 },
            { "MODE_NOCHECK", 16 },
        },
        {
            { "MODE_CREATE", 1 }, { "MODE_RDONLY", 2 }, { "MODE_WRONLY", 4 }, { "MODE_RDWR", 8 },
            { "MODE_DELETE_ON_CLOSE", 16 }, { "MODE_UNIQUE_OPEN", 32 }, { "MODE_EXCL", 64 }, { "MODE_APPEND", 128 },
            { "MODE_SEQUENTIAL", 256 }, { "DISPLACEMENT_CURRENT", -54278278 },
        },
        counted(600, 2, "SEEK_SET SEEK_CUR SEEK_END"),
    },
}
