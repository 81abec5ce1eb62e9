/* A Problem, as a plan sees it. */
#include "sim/schedule/internal.h"

static void set_integer(lua_State *lua, const char *key, lua_Integer value)
{
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, key);
}

static void set_boolean(lua_State *lua, const char *key, bool value)
{
    lua_pushboolean(lua, value);
    lua_setfield(lua, -2, key);
}

static void set_area(lua_State *lua, const Script *script, const char *key, Area area, int blocks)
{
    buffer_push(lua, (ScriptBuffer){problem_area(script->problem, area), 0, blocks, script->serial});
    lua_setfield(lua, -2, key);
}

static void set_members(lua_State *lua, Script *script, const char *key, const int32_t *members, int count)
{
    lua_createtable(lua, count, 1);
    for (int i = 0; i < count; i++) {
        if (members[i] == NULL_RANK)
            script_push_proc_null(lua, script);
        else
            lua_pushinteger(lua, members[i]);
        lua_rawseti(lua, -2, i);
    }
    lua_setfield(lua, -2, key);
}

static void set_grid(lua_State *lua, const Neighbours *grid)
{
    set_integer(lua, "dimensions", grid->dimensions);
    lua_newtable(lua);
    lua_newtable(lua);
    for (int i = 0; i < grid->dimensions; i++) {
        lua_pushinteger(lua, grid->axes[i].size);
        lua_rawseti(lua, -3, i);
        lua_pushboolean(lua, grid->axes[i].periodic);
        lua_rawseti(lua, -2, i);
    }
    lua_setfield(lua, -3, "periods");
    lua_setfield(lua, -2, "dims");
}

static void set_topology(lua_State *lua, Script *script, const Neighbours *neighbours)
{
    set_integer(lua, "indegree", neighbours->indegree);
    set_integer(lua, "outdegree", neighbours->outdegree);
    set_members(lua, script, "sources", neighbours->sources, neighbours->indegree);
    set_members(lua, script, "destinations", neighbours->destinations, neighbours->outdegree);
    if (neighbours->is_grid)
        set_grid(lua, neighbours);
}

static int location_of(lua_State *lua)
{
    const Script *script = script_planning(lua, "location_of");
    const Location location = problem_place(script->problem, script_member(lua, script, 1, "the rank"));
    lua_pushinteger(lua, location.host);
    lua_pushinteger(lua, location.edge_switch);
    return 2;
}

void arguments_push(lua_State *lua, Script *script)
{
    static const luaL_Reg FUNCTIONS[] = {{"location_of", location_of}, {0}};
    const Problem *problem = script->problem;
    lua_newtable(lua);
    script_set_functions(lua, script, FUNCTIONS);
    set_integer(lua, "rank", problem->member);
    set_integer(lua, "size", problem->size);
    if (collective_has_root(problem->kind))
        set_integer(lua, "root", problem->root);
    set_area(lua, script, "input", AREA_INPUT, problem->input.count);
    set_area(lua, script, "output", AREA_OUTPUT, problem->output.count);
    set_boolean(lua, "varies", problem->varies);
    set_boolean(lua, "in_place", problem->in_place);
    set_boolean(lua, "commutes", problem->commutes);
    set_boolean(lua, "nonblocking", problem->is_nonblocking);
    set_boolean(lua, "may_overtake", problem->may_overtake);
    set_integer(lua, "calls_before", (lua_Integer)problem->ordinal - 1);
    set_integer(lua, "nonblocking_before", problem->nonblocking_before);
    if (problem->neighbours)
        set_topology(lua, script, problem->neighbours);
}
