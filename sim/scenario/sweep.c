/* sweep{}: a scenario for each combination of the values in `vary`. */
#include "sim/scenario/reader.h"

#include "sim/base/text.h"

#include <string.h>

enum { MOST_FACTORS = 16, MOST_PERMUTED = 8, LONGEST_RANGE = 100000 };

/* The stack of sweep{} as it works. */
enum { TEMPLATE = 1, VARY, CASE, SCENARIO };

static bool is_computed(lua_State *lua, int key, int value)
{
    return lua_isfunction(lua, value) && !g_strv_contains(HOOK_KEYS, lua_tostring(lua, key));
}

/* A factor that is no key only feeds the computed keys; so one that looks like a key is a misspelling. */
static void check_factor(Table vary, const char *factor, bool has_computed_keys)
{
    if (lua_getfield(vary.lua, vary.index, factor) != LUA_TTABLE || !lua_rawlen(vary.lua, -1))
        field_error(vary, factor, "a list of values is needed, as in { 1, 2, 3 }");
    lua_pop(vary.lua, 1);
    if (g_strv_contains(SCENARIO_KEYS, factor))
        return;
    const char *nearest =
        strlen(factor) > 5 || !has_computed_keys ? text_nearest(factor, SCENARIO_KEYS) : NULL;
    if (nearest)
        field_error(vary, factor, "a scenario has no such key; did you mean \"%s\"?", nearest);
    if (!has_computed_keys)
        field_error(vary, factor, "a scenario has no such key, and no key is a function that could use it");
}

static bool has_computed_keys(lua_State *lua)
{
    for (lua_pushnil(lua); lua_next(lua, TEMPLATE); lua_pop(lua, 1)) {
        if (is_computed(lua, -2, -1)) {
            lua_pop(lua, 2);
            return true;
        }
    }
    return false;
}

static const char **read_factors(lua_State *lua, int *count)
{
    if (lua_getfield(lua, TEMPLATE, "vary") != LUA_TTABLE)
        luaL_error(lua,
                   "sweep needs `vary`, as in vary = { seed = range(1, 10), eager_limit = { 0, \"inf\" } }");
    const lua_Integer keys = sandbox_push_keys(lua, VARY);
    if (keys < 1 || keys > MOST_FACTORS)
        luaL_error(lua, "vary must have from 1 to %d keys", MOST_FACTORS);
    *count = (int)keys;
    const char **factors = script_allocate(lua, ((size_t)keys + 1) * sizeof *factors);
    for (int i = 0; i < *count; i++, lua_pop(lua, 1)) {
        if (lua_rawgeti(lua, -1, i + 1) != LUA_TSTRING)
            luaL_error(lua, "the keys of vary must be names");
        factors[i] = g_intern_string(lua_tostring(lua, -1));
        check_factor((Table){lua, VARY}, factors[i], has_computed_keys(lua));
    }
    lua_settop(lua, VARY);
    return factors;
}

/* Names the value at the top of the stack: its text, or failing that its number in the list. */
static const char *level_name(lua_State *lua, const char *factor, int number)
{
    bool is_plain = lua_isstring(lua, -1) || lua_isboolean(lua, -1);
    if (lua_istable(lua, -1)) {
        const lua_Unsigned length = lua_rawlen(lua, -1);
        is_plain = length > 0;
        for (lua_Unsigned i = 1; i <= length; i++, lua_pop(lua, 1)) {
            lua_rawgeti(lua, -1, (lua_Integer)i);
            is_plain &= lua_isstring(lua, -1);
        }
    }
    return intern_and_free(is_plain ? g_strjoinv(",", (char **)field_texts((Table){lua, CASE}, factor))
                                    : g_strdup_printf("#%d", number));
}

static void push_case(lua_State *lua, const Sweep *sweep, const int *choices, const char **levels)
{
    lua_newtable(lua);
    for (int i = 0; sweep->factors[i]; i++) {
        lua_getfield(lua, VARY, sweep->factors[i]);
        lua_rawgeti(lua, -1, choices[i] + 1);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, CASE, sweep->factors[i]);
        levels[i] = level_name(lua, sweep->factors[i], choices[i] + 1);
        lua_pop(lua, 2);
    }
}

static void push_scenario(lua_State *lua)
{
    lua_newtable(lua);
    for (const char *const *key = SCENARIO_KEYS; *key; key++) {
        lua_pushstring(lua, *key);
        if (lua_getfield(lua, CASE, *key) == LUA_TNIL) {
            lua_pop(lua, 1);
            lua_getfield(lua, TEMPLATE, *key);
        }
        if (is_computed(lua, -2, -1)) {
            lua_pushvalue(lua, CASE);
            lua_call(lua, 1, 1);
        }
        lua_settable(lua, SCENARIO);
    }
}

static const char *case_name(const Sweep *sweep, const char **levels)
{
    GString *name = g_string_new(sweep->name);
    for (int i = 0; sweep->factors[i]; i++)
        g_string_append_printf(name, "%s%s=%s", i ? " " : ": ", sweep->factors[i], levels[i]);
    return intern_and_free(g_string_free(name, FALSE));
}

/* Counts up like an odometer. False once it has come round. */
static bool next_case(lua_State *lua, const Sweep *sweep, int *choices, int count)
{
    for (int i = count - 1; i >= 0; i--) {
        lua_getfield(lua, VARY, sweep->factors[i]);
        const bool has_more = (lua_Unsigned)++choices[i] < lua_rawlen(lua, -1);
        lua_pop(lua, 1);
        if (has_more)
            return true;
        choices[i] = 0;
    }
    return false;
}

static void check_template(lua_State *lua)
{
    const size_t count = g_strv_length((char **)SCENARIO_KEYS);
    const char **keys = script_allocate(lua, (count + 2) * sizeof *keys);
    keys[0] = "vary";
    memcpy(keys + 1, SCENARIO_KEYS, count * sizeof *keys);
    sandbox_check_keys(lua, TEMPLATE, "sweep", keys, false);
}

static int add_sweep(lua_State *lua)
{
    const ScenarioFile *file = lua_touserdata(lua, lua_upvalueindex(1));
    lua_settop(lua, TEMPLATE);
    check_template(lua);
    int count, choices[MOST_FACTORS] = {0};
    Sweep *sweep = script_allocate(lua, sizeof *sweep);
    sweep->factors = read_factors(lua, &count);
    sweep->name = field_text((Table){lua, TEMPLATE}, "name");
    if (!sweep->name)
        sweep->name = intern_and_free(g_strdup_printf("sweep from scenario %u", file->scenarios->len + 1));
    do {
        const char **levels = script_allocate(lua, ((size_t)count + 1) * sizeof *levels);
        push_case(lua, sweep, choices, levels);
        push_scenario(lua);
        scenario_read((Table){lua, SCENARIO}, sweep, case_name(sweep, levels))->levels = levels;
        lua_settop(lua, VARY);
    } while (next_case(lua, sweep, choices, count));
    return 0;
}

/* ---- Lists to vary over ---- */

static int range(lua_State *lua)
{
    const lua_Integer first = luaL_checkinteger(lua, 1), last = luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, last < first || (lua_Unsigned)last - (lua_Unsigned)first < LONGEST_RANGE, 2,
                  "the range is too long");
    lua_newtable(lua);
    for (lua_Integer i = 0; last >= first && i <= last - first; i++) {
        lua_pushinteger(lua, first + i);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

/* In lexicographic order of places: the kth is k written in the factorial base. */
static int permutations(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argcheck(lua, lua_rawlen(lua, 1) <= MOST_PERMUTED, 1, "more than 8 items have too many orders");
    const int length = (int)lua_rawlen(lua, 1);
    int total = 1;
    for (int i = 2; i <= length; i++)
        total *= i;
    lua_createtable(lua, total, 0);
    for (int k = 0; k < total; k++) {
        int unused[MOST_PERMUTED] = {1, 2, 3, 4, 5, 6, 7, 8};
        lua_createtable(lua, length, 0);
        for (int place = 0, weight = total; place < length; place++) {
            weight /= length - place;
            const int digit = k / weight % (length - place);
            lua_rawgeti(lua, 1, unused[digit]);
            lua_rawseti(lua, -2, place + 1);
            memmove(&unused[digit], &unused[digit + 1], (size_t)(MOST_PERMUTED - digit - 1) * sizeof *unused);
        }
        lua_rawseti(lua, -2, k + 1);
    }
    return 1;
}

void sweeps_install(ScenarioFile *file)
{
    lua_pushlightuserdata(file->lua, file);
    lua_pushcclosure(file->lua, add_sweep, 1);
    lua_setglobal(file->lua, "sweep");
    lua_register(file->lua, "range", range);
    lua_register(file->lua, "permutations", permutations);
}
