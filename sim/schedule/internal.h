/* What the parts of the language share. Lua's errors unwind by longjmp, so its functions own no memory. */
#pragma once

#include "sim/coll/schedule.h"
#include "sim/script/sandbox.h"

typedef struct {
    Algorithm algorithm;
    CollectiveKind kind; /* COLL_KINDS until schedule{} has been called */
    const char *path;
    lua_State *lua;
    int plan; /* in Lua's registry */
    bool has_private_tags;
    char *obstacle;

    /* Of the plan under way. */
    Schedule *schedule;
    const Problem *problem;
    uint64_t serial;
} Script;

/* Bytes that a script holds. */
typedef struct {
    Region region;
    int first_block, blocks; /* of the input or output, or equal ones in the scratch area */
    uint64_t serial;         /* of the plan that made it */
} ScriptBuffer;

/* Each function has the script as its first upvalue. */
void script_set_functions(lua_State *lua, Script *script, const luaL_Reg *functions);

/* For those functions; it raises an error unless a plan is under way. */
Script *script_planning(lua_State *lua, const char *function);

/* An argument; `what` names it in an error. */
lua_Integer script_integer(lua_State *lua, int index, const char *what);

/* PROC_NULL is no number, so that no slip in arithmetic can pass for it. */
static inline void script_push_proc_null(lua_State *lua, Script *script)
{
    lua_pushlightuserdata(lua, script);
}

/* buffers.c */
void buffers_install(lua_State *lua, Script *script);
void buffer_push(lua_State *lua, ScriptBuffer buffer);
ScriptBuffer buffer_check(lua_State *lua, const Script *script, int index, const char *what);

/* steps.c */
void steps_install(lua_State *lua, Script *script);
int script_member(lua_State *lua, const Script *script, int index, const char *what);

/* arguments.c: pushes the table that a plan gets. */
void arguments_push(lua_State *lua, Script *script);
