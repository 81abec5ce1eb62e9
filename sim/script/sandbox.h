/* Lua for users' files. It cannot run commands, touch files or see anything that differs between two runs,
 * and it is stopped, with its line, if it loops or grows without end. */
#pragma once

#include "sim/base/status.h"

#include <lauxlib.h>
#include <lua.h>

/* print() goes to standard error. */
lua_State *sandbox_new(void);
void sandbox_free(lua_State *lua);

/* Restarts math.random. */
void sandbox_seed(lua_State *lua, int64_t seed);

/* Each gives the code a fresh budget. An error is one line, "FILE:LINE: what", with STATUS_BAD_INPUT.
 * C functions that Lua calls may raise errors with luaL_error(), and get the script's line added. */
bool sandbox_run_file(lua_State *lua, const char *path, const char *what, GError **error);
bool sandbox_run_text(lua_State *lua, const char *name, const char *text, GError **error);
bool sandbox_call(lua_State *lua, int arguments, int results, GError **error);

/* For C functions that Lua calls with a table. Raises an error, with the nearest right name, for a key of the
 * table at `index` that is not among the NULL-terminated `keys`. Keys in another case, or with "-" for "_",
 * are first renamed to the right ones. Whole-number keys are allowed if `has_items`. */
void sandbox_check_keys(lua_State *lua, int index, const char *what, const char *const *keys, bool has_items);

/* A new string, "FILE:LINE", of the script's line that is running. */
char *sandbox_where(lua_State *lua);

/* Pushes an array of the keys of the table at `index`, in the order of pairs(), and returns how many.
 * lua_next() has no such order. Raises an error if the keys cannot be sorted. */
lua_Integer sandbox_push_keys(lua_State *lua, int index);

/* A new string, "FILE:LINE", of the line that sets `key` in a call, or else of the call itself.
 * `call` came from sandbox_where(). */
char *sandbox_place_of_key(lua_State *lua, const char *call, const char *key);

/* Raises the message at the top of the stack, with the place of `key` in the running call. */
void sandbox_raise_at_key(lua_State *lua, const char *key);
