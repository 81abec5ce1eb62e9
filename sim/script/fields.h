/* Reads the fields of a table that a script has handed to a C function. A value of the wrong kind raises a
 * Lua error that names the key. Strings come back interned, and a missing field gives NULL or the default. */
#pragma once

#include "sim/script/sandbox.h"

#include "sim/base/rankset.h"
#include "sim/base/units.h"

typedef struct {
    lua_State *lua;
    int index; /* absolute */
} Table;

_Noreturn void field_error(Table table, const char *key, const char *format, ...) G_GNUC_PRINTF(3, 4);

bool field_is_set(Table table, const char *key);
void field_require(Table table, const char *key, const char *example);

/* A number or a boolean counts as its text. */
const char *field_text(Table table, const char *key);

/* A list of such, or just one: NULL-terminated, and kept alive with the Lua state. */
const char **field_texts(Table table, const char *key);

/* The index of the value in NULL-terminated `words`, in any case; or -1. */
int field_word(Table table, const char *key, const char *const *words);

int64_t field_integer(Table table, const char *key, int64_t lowest, int64_t highest, int64_t otherwise);
int64_t field_size(Table table, const char *key, int64_t otherwise);
SimTime field_time(Table table, const char *key, SimTime otherwise);

/* A whole number, a string such as "0,4-7", or a list of either. */
void field_numbers(Table table, const char *key, int lowest, RankSet *numbers);

/* "grid.c:47", "grid.c" or a function's name. */
typedef struct {
    const char *name;
    int line; /* or 0 */
} Place;

bool place_parse(const char *text, Place *place);
Place field_place(Table table, const char *key);

/* Zeroed memory that lives as long as the Lua state, and counts against the script's limit. */
void *script_allocate(lua_State *lua, size_t size);

/* FILE:LINE of the script's line that is running, interned. */
const char *script_where(lua_State *lua);

/* Interns a new string and frees it, since a Lua error would leap over any later free. */
const char *intern_and_free(char *text);
