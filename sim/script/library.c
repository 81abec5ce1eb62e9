/* Which of Lua's standard library a script gets, and guards on the functions that could escape the budget. */
#include "sim/script/internal.h"

#include <lualib.h>

static const char RESEED[] = "mpistep.reseed";

void library_override(lua_State *lua, const char *library, const luaL_Reg *overrides)
{
    lua_getglobal(lua, library);
    for (; overrides->name; overrides++) {
        lua_getfield(lua, -1, overrides->name);
        lua_pushcclosure(lua, overrides->func, 1);
        lua_setfield(lua, -2, overrides->name);
    }
    lua_pop(lua, 1);
}

/* In the override's own frame, so that its errors name the function and the script's line as usual. */
int library_call_original(lua_State *lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void library_push_side_table(lua_State *lua, const char *name)
{
    if (luaL_getsubtable(lua, LUA_REGISTRYINDEX, name))
        return;
    lua_createtable(lua, 0, 1);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
}

/* Puts `wrapper` in the place of a function among the arguments, which becomes its upvalue. */
static void wrap_argument(lua_State *lua, int index, lua_CFunction wrapper)
{
    luaL_checktype(lua, index, LUA_TFUNCTION);
    lua_pushvalue(lua, index);
    lua_pushcclosure(lua, wrapper, 1);
    lua_replace(lua, index);
}

/* Readies a call of the upvalue with all the arguments, and returns how many there are. */
static int forward_arguments(lua_State *lua)
{
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    return lua_gettop(lua) - 1;
}

static int load_text_only(lua_State *lua)
{
    lua_settop(lua, MAX(lua_gettop(lua), 3));
    lua_pushliteral(lua, "t");
    lua_replace(lua, 3);
    return library_call_original(lua);
}

static int set_plain_metatable(lua_State *lua)
{
    static const char *const COLLECTOR_FIELDS[] = {"__gc", "__mode"};
    for (size_t i = 0; lua_istable(lua, 2) && i < G_N_ELEMENTS(COLLECTOR_FIELDS); i++) {
        lua_pushstring(lua, COLLECTOR_FIELDS[i]);
        if (lua_rawget(lua, 2) != LUA_TNIL)
            return luaL_error(lua, "%s is not available: its effects differ between runs",
                              COLLECTOR_FIELDS[i]);
        lua_pop(lua, 1);
    }
    return library_call_original(lua);
}

/* Lua counts no instructions between an error in a hook, which is how scripts are stopped, and the protected
 * call that catches it. So a message handler must not run then, and each coroutine needs such a call of its
 * own before its variables are closed. */
static int handle_unless_stopped(lua_State *lua)
{
    if (!sandbox_of(lua)->budget.verdict)
        lua_call(lua, forward_arguments(lua), 1);
    return 1;
}

static int guarded_xpcall(lua_State *lua)
{
    wrap_argument(lua, 2, handle_unless_stopped);
    return library_call_original(lua);
}

static int finish_coroutine(lua_State *lua, int status, G_GNUC_UNUSED lua_KContext context)
{
    return status == LUA_OK || status == LUA_YIELD ? lua_gettop(lua) : lua_error(lua);
}

static int run_coroutine(lua_State *lua)
{
    return finish_coroutine(lua, lua_pcallk(lua, forward_arguments(lua), LUA_MULTRET, 0, 0, finish_coroutine),
                            0);
}

static int make_coroutine(lua_State *lua)
{
    budget_spend(lua, STEPS_PER_CHECK); /* it has its own count, and may end before its first check */
    wrap_argument(lua, 1, run_coroutine);
    return library_call_original(lua);
}

/* Memory bounds the loop in string.rep, unless there is nothing to repeat. */
static int guarded_rep(lua_State *lua)
{
    size_t length, separator_length;
    luaL_checklstring(lua, 1, &length);
    luaL_checkinteger(lua, 2);
    luaL_optlstring(lua, 3, "", &separator_length);
    if (length + separator_length > 0)
        return library_call_original(lua);
    lua_pushliteral(lua, "");
    return 1;
}

/* Pays in advance for a loop in C over a range of indices. */
static int call_over_range(lua_State *lua, lua_Integer first, lua_Integer last)
{
    if (first < last)
        budget_spend(lua, (lua_Unsigned)last - (lua_Unsigned)first);
    return library_call_original(lua);
}

static lua_Integer length_of_table(lua_State *lua)
{
    return lua_istable(lua, 1) || lua_isuserdata(lua, 1) ? luaL_len(lua, 1) : 0;
}

static int guarded_move(lua_State *lua)
{
    const lua_Integer first = luaL_checkinteger(lua, 2);
    return call_over_range(lua, first, luaL_checkinteger(lua, 3));
}

static int guarded_concat(lua_State *lua)
{
    const lua_Integer first = luaL_optinteger(lua, 3, 1);
    return call_over_range(lua, first, luaL_optinteger(lua, 4, length_of_table(lua)));
}

/* With a position, insert and remove shift all that comes after it. */
static int call_shifting(lua_State *lua, bool has_position)
{
    const lua_Integer position = has_position ? luaL_checkinteger(lua, 2) : 0;
    return call_over_range(lua, position, position > 0 ? length_of_table(lua) : position);
}

static int guarded_insert(lua_State *lua)
{
    return call_shifting(lua, lua_gettop(lua) == 3);
}

static int guarded_remove(lua_State *lua)
{
    return call_shifting(lua, !lua_isnoneornil(lua, 2));
}

static int reseed(lua_State *lua)
{
    if (lua_isnone(lua, 1))
        lua_pushinteger(lua, sandbox_of(lua)->seed);
    luaL_checknumber(lua, 1);
    lua_call(lua, forward_arguments(lua), LUA_MULTRET);
    return lua_gettop(lua);
}

void sandbox_seed(lua_State *lua, int64_t seed)
{
    sandbox_of(lua)->seed = seed;
    lua_getfield(lua, LUA_REGISTRYINDEX, RESEED);
    lua_call(lua, 0, 0);
}

static void withhold(lua_State *lua, const char *library, const char *const *names)
{
    lua_getglobal(lua, library);
    for (; *names; names++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, *names);
    }
    lua_pop(lua, 1);
}

static void seed_only_from_sandbox(lua_State *lua)
{
    library_override(lua, LUA_MATHLIBNAME, (luaL_Reg[]){{"randomseed", reseed}, {0}});
    lua_getglobal(lua, LUA_MATHLIBNAME);
    lua_getfield(lua, -1, "randomseed");
    lua_setfield(lua, LUA_REGISTRYINDEX, RESEED);
    lua_pop(lua, 1);
}

void library_open(lua_State *lua)
{
    static const luaL_Reg LIBRARIES[] = {
        {LUA_GNAME, luaopen_base},        {LUA_COLIBNAME, luaopen_coroutine}, {LUA_TABLIBNAME, luaopen_table},
        {LUA_STRLIBNAME, luaopen_string}, {LUA_MATHLIBNAME, luaopen_math},    {LUA_UTF8LIBNAME, luaopen_utf8},
    };
    static const luaL_Reg BASE[] = {
        {"load", load_text_only}, {"setmetatable", set_plain_metatable}, {"xpcall", guarded_xpcall}, {0}};
    static const luaL_Reg COROUTINE[] = {{"create", make_coroutine}, {"wrap", make_coroutine}, {0}};
    static const luaL_Reg STRING[] = {{"rep", guarded_rep}, {0}};
    static const luaL_Reg TABLE[] = {{"concat", guarded_concat},
                                     {"insert", guarded_insert},
                                     {"move", guarded_move},
                                     {"remove", guarded_remove},
                                     {0}};

    for (size_t i = 0; i < G_N_ELEMENTS(LIBRARIES); i++) {
        luaL_requiref(lua, LIBRARIES[i].name, LIBRARIES[i].func, true);
        lua_pop(lua, 1);
    }
    withhold(lua, LUA_GNAME, (const char *[]){"collectgarbage", "dofile", "loadfile", "warn", NULL});
    withhold(lua, LUA_STRLIBNAME, (const char *[]){"dump", NULL});
    library_override(lua, LUA_GNAME, BASE);
    library_override(lua, LUA_COLIBNAME, COROUTINE);
    library_override(lua, LUA_STRLIBNAME, STRING);
    library_override(lua, LUA_TABLIBNAME, TABLE);
    seed_only_from_sandbox(lua);
    order_install(lua);
    patterns_install(lua);
    printing_install(lua);
}
