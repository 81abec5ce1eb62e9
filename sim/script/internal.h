/* What the parts of the sandbox share. Once a script has been stopped, none of its code runs again until
 * the outermost call has returned. */
#pragma once

#include "sim/script/sandbox.h"

typedef struct {
    char *path;
    char *text;
    char label[LUA_IDSIZE]; /* the path as Lua's own messages give it, cut short if long */
} Source;

typedef struct {
    int depth;        /* of calls in progress; the limits hold only inside one */
    int64_t steps;    /* left to the outermost */
    double deadline;  /* in CPU seconds; 0 until a call has run long enough to be worth timing */
    size_t bytes;     /* in use */
    size_t refused;   /* the size of a block that was refused, unless a collection then made room for it */
    char *refused_at; /* FILE:LINE */
    char *verdict;    /* why the script was stopped, or NULL */
} Budget;

typedef struct {
    lua_State *main;
    GPtrArray *sources; /* of Source */
    Budget budget;
    int64_t seed;
    lua_Integer objects_named;
} Sandbox;

static inline Sandbox *sandbox_of(lua_State *lua)
{
    return *(Sandbox **)lua_getextraspace(lua);
}

/* budget.c. A step is about the work of one Lua instruction. */
enum { STEPS_PER_CHECK = 256, CPU_SECONDS_PER_CALL = 5 };
void *budget_allocate(void *owner, void *block, size_t old_size, size_t size);
void budget_open(Sandbox *sandbox);
char *budget_close(Sandbox *sandbox); /* a new string if the script was stopped: why */
void budget_spend(lua_State *lua, lua_Unsigned steps);
void budget_check_clock(lua_State *lua);
int budget_stop(lua_State *lua, const char *reason); /* raises an error that the script cannot catch */

/* source.c */
void source_free(void *source);
int source_load(lua_State *lua, const char *path, char *text);         /* as lua_load(), and takes the text */
const Source *source_at(lua_State *lua, const char *place, int *line); /* of FILE:LINE, or NULL */
char *source_place_message(lua_State *lua, const char *message); /* a new string that starts with FILE:LINE */

/* library.c. An override has the function that it replaces as its upvalue. */
void library_open(lua_State *lua);
void library_override(lua_State *lua, const char *library, const luaL_Reg *overrides);
int library_call_original(lua_State *lua);
void library_push_side_table(lua_State *lua, const char *name); /* one that does not keep its keys alive */

/* Each overrides its share of the standard library. */
void order_install(lua_State *lua);
void patterns_install(lua_State *lua);
void printing_install(lua_State *lua);
