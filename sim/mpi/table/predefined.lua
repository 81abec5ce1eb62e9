-- Predefined handles. Each is the address of a symbol smpi_MPI_NAME, as in SMPI's binary interface.

---@class BasicType
---@field [1] string the name, without "MPI_"
---@field [2] string the C type with the same size, alignment and arithmetic
---@field [3] string its class, which decides the reductions that it allows

---@class PairType
---@field [1] string the name
---@field [2] string the basic type of the value
---@field [3] string the basic type of the index

---@class Predefined
---@field basic_types BasicType[]
---@field pair_types PairType[]
---@field other_types string[]
---@field handles { type: string, names: string[] }[]
return {
    basic_types = {
        { "CHAR", "char", "TEXT" },
        { "WCHAR", "wchar_t", "TEXT" },
        { "CHARACTER", "char", "TEXT" },
        { "BYTE", "unsigned char", "BYTE" },
        { "PACKED", "unsigned char", "PACKED" },
        { "SIGNED_CHAR", "signed char", "C_INTEGER" },
        { "UNSIGNED_CHAR", "unsigned char", "C_INTEGER" },
        { "SHORT", "short", "C_INTEGER" },
        { "UNSIGNED_SHORT", "unsigned short", "C_INTEGER" },
        { "INT", "int", "C_INTEGER" },
        { "UNSIGNED", "unsigned", "C_INTEGER" },
        { "LONG", "long", "C_INTEGER" },
        { "UNSIGNED_LONG", "unsigned long", "C_INTEGER" },
        { "LONG_LONG", "long long", "C_INTEGER" },
        { "UNSIGNED_LONG_LONG", "unsigned long long", "C_INTEGER" },
        { "INT8_T", "int8_t", "C_INTEGER" },
        { "INT16_T", "int16_t", "C_INTEGER" },
        { "INT32_T", "int32_t", "C_INTEGER" },
        { "INT64_T", "int64_t", "C_INTEGER" },
        { "UINT8_T", "uint8_t", "C_INTEGER" },
        { "UINT16_T", "uint16_t", "C_INTEGER" },
        { "UINT32_T", "uint32_t", "C_INTEGER" },
        { "UINT64_T", "uint64_t", "C_INTEGER" },
        { "AINT", "ptrdiff_t", "INTEGER" },
        { "OFFSET", "long long", "INTEGER" },
        { "COUNT", "long long", "INTEGER" },
        { "INTEGER", "int32_t", "INTEGER" },
        { "INTEGER1", "int8_t", "INTEGER" },
        { "INTEGER2", "int16_t", "INTEGER" },
        { "INTEGER4", "int32_t", "INTEGER" },
        { "INTEGER8", "int64_t", "INTEGER" },
        { "INTEGER16", "__int128", "INTEGER" },
        { "FLOAT", "float", "FLOATING" },
        { "DOUBLE", "double", "FLOATING" },
        { "LONG_DOUBLE", "long double", "FLOATING" },
        { "REAL", "float", "FLOATING" },
        { "DOUBLE_PRECISION", "double", "FLOATING" },
        { "REAL4", "float", "FLOATING" },
        { "REAL8", "double", "FLOATING" },
        { "REAL16", "QuadReal", "FLOATING" },
        { "C_FLOAT_COMPLEX", "float _Complex", "COMPLEX" },
        { "C_DOUBLE_COMPLEX", "double _Complex", "COMPLEX" },
        { "C_LONG_DOUBLE_COMPLEX", "long double _Complex", "COMPLEX" },
        { "CXX_FLOAT_COMPLEX", "float _Complex", "COMPLEX" },
        { "CXX_DOUBLE_COMPLEX", "double _Complex", "COMPLEX" },
        { "CXX_LONG_DOUBLE_COMPLEX", "long double _Complex", "COMPLEX" },
        { "COMPLEX", "float _Complex", "COMPLEX" },
        { "DOUBLE_COMPLEX", "double _Complex", "COMPLEX" },
        { "COMPLEX8", "float _Complex", "COMPLEX" },
        { "COMPLEX16", "double _Complex", "COMPLEX" },
        { "COMPLEX32", "QuadComplex", "COMPLEX" },
        { "C_BOOL", "_Bool", "LOGICAL" },
        { "CXX_BOOL", "_Bool", "LOGICAL" },
        { "LOGICAL", "int32_t", "LOGICAL" },
    },
    pair_types = {
        { "FLOAT_INT", "FLOAT", "INT" },
        { "DOUBLE_INT", "DOUBLE", "INT" },
        { "LONG_DOUBLE_INT", "LONG_DOUBLE", "INT" },
        { "LONG_INT", "LONG", "INT" },
        { "SHORT_INT", "SHORT", "INT" },
        { "2INT", "INT", "INT" },
        { "2INTEGER", "INTEGER", "INTEGER" },
        { "2REAL", "REAL", "REAL" },
        { "2DOUBLE_PRECISION", "DOUBLE_PRECISION", "DOUBLE_PRECISION" },
        -- Not in the standard, but stock smpicc binaries use them.
        { "2FLOAT", "FLOAT", "FLOAT" },
        { "2DOUBLE", "DOUBLE", "DOUBLE" },
        { "2LONG", "LONG", "LONG" },
    },
    other_types = { "LB", "UB", "DATATYPE_NULL" },
    handles = {
        { type = "Op", names = {
            "MAX", "MIN", "SUM", "PROD", "LAND", "LOR", "LXOR", "BAND", "BOR", "BXOR", "MAXLOC", "MINLOC",
            "REPLACE", "NO_OP",
        } },
        { type = "Comm", names = { "COMM_WORLD", "COMM_SELF" } },
        { type = "Errhandler", names = { "ERRORS_ARE_FATAL", "ERRORS_RETURN" } },
        { type = "Group", names = { "GROUP_EMPTY" } },
        { type = "Info", names = { "INFO_ENV" } },
        { type = "Message", names = { "MESSAGE_NO_PROC" } },
    },
}
