#include "sim/schedule/script.h"

#include "sim/base/text.h"
#include "sim/coll/registry.h"
#include "sim/schedule/internal.h"

#include <string.h>

void script_set_functions(lua_State *lua, Script *script, const luaL_Reg *functions)
{
    lua_pushlightuserdata(lua, script);
    luaL_setfuncs(lua, functions, 1);
}

Script *script_planning(lua_State *lua, const char *function)
{
    Script *script = lua_touserdata(lua, lua_upvalueindex(1));
    if (!script->schedule)
        luaL_error(lua, "%s can be used only inside a schedule's plan", function);
    return script;
}

lua_Integer script_integer(lua_State *lua, int index, const char *what)
{
    int is_whole = 0;
    const lua_Integer value = lua_type(lua, index) == LUA_TNUMBER ? lua_tointegerx(lua, index, &is_whole) : 0;
    if (!is_whole && lua_type(lua, index) == LUA_TNUMBER)
        luaL_error(lua, "%s is %f, not a whole number; // divides whole numbers", what,
                   lua_tonumber(lua, index));
    if (!is_whole)
        luaL_error(lua, "%s must be a whole number, not %s", what, luaL_typename(lua, index));
    return value;
}

/* ---- schedule { ... } */

static bool push_field(lua_State *lua, const char *key, int type, bool is_required)
{
    const int found = lua_getfield(lua, 1, key);
    if (found == LUA_TNIL && is_required)
        luaL_error(lua, "schedule needs a %s", key);
    if (found != LUA_TNIL && found != type) {
        lua_pushfstring(lua, "%s must be a %s, not a %s", key, lua_typename(lua, type),
                        lua_typename(lua, found));
        sandbox_raise_at_key(lua, key);
    }
    return found == type;
}

static CollectiveKind collective_field(lua_State *lua)
{
    push_field(lua, "collective", LUA_TSTRING, true);
    CollectiveKind kind = COLL_KINDS;
    GError *error = NULL;
    if (!collective_parse(lua_tostring(lua, -1), &kind, &error)) {
        lua_pushstring(lua, error->message);
        g_error_free(error);
        sandbox_raise_at_key(lua, "collective");
    }
    return kind;
}

static int declare(lua_State *lua)
{
    static const char *const KEYS[] = {"name", "collective", "private_tags", "plan", NULL};
    Script *script = lua_touserdata(lua, lua_upvalueindex(1));
    if (script->kind != COLL_KINDS)
        luaL_error(lua, "a file holds one schedule, and this is a second");
    sandbox_check_keys(lua, 1, "schedule", KEYS, false);
    const CollectiveKind kind = collective_field(lua);
    if (push_field(lua, "name", LUA_TSTRING, false)) {
        g_autofree char *name = text_printable(lua_tostring(lua, -1), lua_rawlen(lua, -1));
        script->algorithm.name = g_intern_string(name);
    }
    script->has_private_tags = push_field(lua, "private_tags", LUA_TBOOLEAN, false) && lua_toboolean(lua, -1);
    push_field(lua, "plan", LUA_TFUNCTION, true);
    script->plan = luaL_ref(lua, LUA_REGISTRYINDEX);
    script->kind = kind;
    return 0;
}

/* ---- Planning */

#define DECLINED " cannot serve this call: "

static int decline(lua_State *lua)
{
    Script *script = script_planning(lua, "decline");
    size_t length;
    const char *reason = luaL_checklstring(lua, 1, &length);
    g_free(script->obstacle);
    script->obstacle = text_printable(reason, length);
    return luaL_error(lua, "%s" DECLINED "%s", script->algorithm.name, reason);
}

static int call_plan(lua_State *lua)
{
    Script *script = lua_touserdata(lua, 1);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->plan);
    arguments_push(lua, script);
    lua_call(lua, 1, 0);
    return 0;
}

static bool plan(void *state, Schedule *schedule, const Problem *problem, GError **error)
{
    Script *script = state;
    g_clear_pointer(&script->obstacle, g_free);
    script->schedule = schedule;
    script->problem = problem;
    script->serial++;
    schedule->file = script->path;
    schedule_phase(schedule, COLLECTIVE_NAMES[script->kind]);

    g_autoptr(GError) failure = NULL;
    lua_pushcfunction(script->lua, call_plan);
    lua_pushlightuserdata(script->lua, script);
    const bool has_planned = sandbox_call(script->lua, 1, 0, &failure);
    script->schedule = NULL;
    if (has_planned || !strstr(failure->message, DECLINED)) /* a pcall() has caught it, or there was none */
        g_clear_pointer(&script->obstacle, g_free);
    return has_planned || fail(error, STATUS_BAD_INPUT, "%s (planning rank %d of %d)", failure->message,
                               problem->member, problem->size);
}

static const char *name_of_file(const char *path)
{
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *name = text_printable(base, strlen(base) - (g_str_has_suffix(base, ".lua") ? 4 : 0));
    return g_intern_string(name);
}

static bool serves(const Script *script, CollectiveKind kind, GError **error)
{
    if (script->kind == COLL_KINDS)
        return fail(
            error, STATUS_BAD_INPUT,
            "%s holds no schedule; write schedule { collective = ..., plan = function(call) ... end }",
            script->path);
    return kind == COLL_KINDS || kind == script->kind ||
           fail(error, STATUS_BAD_INPUT, "%s is a schedule for %s, not for %s", script->path,
                COLLECTIVE_NAMES[script->kind], COLLECTIVE_NAMES[kind]);
}

const Algorithm *script_load(const char *path, CollectiveKind *kind, GError **error)
{
    static const luaL_Reg FUNCTIONS[] = {{"schedule", declare}, {"decline", decline}, {0}};
    Script *script = g_new(Script, 1);
    *script = (Script){.algorithm = {name_of_file(path), "written in Lua", .script = plan, .state = script},
                       .kind = COLL_KINDS,
                       .path = g_intern_string(path),
                       .lua = sandbox_new()};
    lua_pushglobaltable(script->lua);
    script_set_functions(script->lua, script, FUNCTIONS);
    steps_install(script->lua, script);
    buffers_install(script->lua, script);
    lua_pop(script->lua, 1);
    if (!sandbox_run_file(script->lua, path, "schedule", error) || !serves(script, *kind, error)) {
        script_free(&script->algorithm);
        return NULL;
    }
    *kind = script->kind;
    return &script->algorithm;
}

void script_free(const Algorithm *algorithm)
{
    if (!algorithm)
        return;
    Script *script = algorithm->state;
    sandbox_free(script->lua);
    g_free(script->obstacle);
    g_free(script);
}

const char *script_obstacle(const Algorithm *algorithm)
{
    return ((const Script *)algorithm->state)->obstacle;
}
