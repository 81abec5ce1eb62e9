#include "sim/scenario/values.h"

#include "sim/type/basic.h"

#include <string.h>

static void push_complex(lua_State *lua, long double _Complex value)
{
    lua_createtable(lua, 2, 0);
    lua_pushnumber(lua, (lua_Number) __real__ value);
    lua_rawseti(lua, -2, 1);
    lua_pushnumber(lua, (lua_Number) __imag__ value);
    lua_rawseti(lua, -2, 2);
}

#define PUSH_CLASS_TEXT(value) lua_pushinteger(lua, (lua_Integer)(value))
#define PUSH_CLASS_BYTE PUSH_CLASS_TEXT
#define PUSH_CLASS_PACKED PUSH_CLASS_TEXT
#define PUSH_CLASS_C_INTEGER PUSH_CLASS_TEXT
#define PUSH_CLASS_INTEGER PUSH_CLASS_TEXT
#define PUSH_CLASS_FLOATING(value) lua_pushnumber(lua, (lua_Number)(value))
#define PUSH_CLASS_COMPLEX(value) push_complex(lua, (long double _Complex)(value))
/* Not by the value, since a _Bool that is neither 0 nor 1 may not be read. */
#define PUSH_CLASS_LOGICAL(value) lua_pushboolean(lua, memcmp(&(value), "\0\0\0\0", sizeof(value)) != 0)

#define X(name, c_type, class)                                 \
    static void push_##name(lua_State *lua, const void *bytes) \
    {                                                          \
        Basic_##name value;                                    \
        memcpy(&value, bytes, sizeof value);                   \
        PUSH_##class(value);                                   \
    }
BASIC_TYPES_TABLE(X) // NOLINT(bugprone-signed-char-misuse): a signed char is a number here
#undef X

#define X(name, c_type, class) {push_##name, sizeof(Basic_##name)},
static const struct {
    void (*push)(lua_State *lua, const void *bytes);
    int64_t size;
} TYPES[] = {BASIC_TYPES_TABLE(X)};
#undef X

void values_push(lua_State *lua, const Signature *signature, const unsigned char *bytes, int64_t size)
{
    lua_newtable(lua);
    for (int64_t index = 0, offset = 0; signature_elements(signature) > 0; index++) {
        const BasicType type = signature_element(signature, index);
        if (offset + TYPES[type].size > size)
            break;
        TYPES[type].push(lua, bytes + offset);
        lua_rawseti(lua, -2, index + 1);
        offset += TYPES[type].size;
    }
}

BasicType basic_type_named(const char *name)
{
    BasicType type = 0;
    while (type < BASIC_TYPES && g_ascii_strcasecmp(basic_type_name(type), name) != 0 &&
           g_ascii_strcasecmp(basic_type_name(type) + strlen("MPI_"), name) != 0)
        type++;
    return type;
}
