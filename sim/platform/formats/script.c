/* A platform in Lua: calls of switch{}, host{} and link{}, as platform.d.lua describes them.
 *
 * Lua's errors unwind by longjmp, so each call first fetches its fields, then does its work without Lua, and
 * only then raises an error. */
#include "sim/platform/formats/formats.h"
#include "sim/platform/hostlist.h"
#include "sim/script/sandbox.h"

#include <string.h>

enum { MOST_PARALLEL_CABLES = 1024 };

typedef enum { NAME, HOSTS, SWITCHES, SWITCH, FROM, TO, SPEED, BANDWIDTH, LATENCY, CABLES, FIELDS } Field;
static const char *const FIELD_NAMES[FIELDS] = {"name", "hosts", "switches",  "switch",  "from",
                                                "to",   "speed", "bandwidth", "latency", "cables"};

typedef struct {
    Platform *platform;
    GPtrArray *speeds; /* by switch; NULL where none was given */
    GError *failure; /* of the first call that failed: it left the platform half made, so pcall() cannot undo
                        it */
} Script;

/* One call. */
typedef struct {
    Script *script;
    const char *fields[FIELDS]; /* NULL where absent */
    const Speed *speed;
    Cost cost; /* negative where absent */
    int64_t cables;
    GError *error;
} Call;

typedef struct {
    const char *name;
    const char *keys[FIELDS];
    Field first_item; /* the required fields start here, and may be given without their keys */
    int items;
    bool (*run)(Call *call);
} Function;

/* ---- Cables */

static bool read_costs(Call *call)
{
    const char *speed = call->fields[SPEED], *bandwidth = call->fields[BANDWIDTH];
    const char *latency = call->fields[LATENCY], *cables = call->fields[CABLES];
    if (bandwidth && !bandwidth_parse(bandwidth, &call->cost.bandwidth))
        return fail(&call->error, STATUS_BAD_INPUT, "'%s' is not a bandwidth such as 12.5GB/s or 100Gb/s",
                    bandwidth);
    if (latency && !time_parse(latency, &call->cost.latency))
        return fail(&call->error, STATUS_BAD_INPUT, "'%s' is not a latency such as 90ns or 1.5us", latency);
    if (cables && !g_ascii_string_to_signed(cables, 10, 1, MOST_PARALLEL_CABLES, &call->cables, NULL))
        return fail(&call->error, STATUS_BAD_INPUT, "cables is a whole number from 1 to %d, not '%s'",
                    MOST_PARALLEL_CABLES, cables);
    if (speed)
        call->speed = speed_find(speed, &call->error);
    return !call->error;
}

/* Unless the call says otherwise, a cable runs at the speed of its slower end. */
static const Speed *speed_between(const Call *call, Node from, Node to)
{
    const Speed *one = from.kind == NODE_SWITCH ? call->script->speeds->pdata[from.index] : NULL;
    const Speed *other = call->script->speeds->pdata[to.index];
    const Speed *slower = one && (!other || one->bandwidth < other->bandwidth) ? one : other;
    if (call->speed && !call->fields[SWITCHES])
        return call->speed;
    return slower ? slower : speed_default();
}

static bool connect(Call *call, Node one, Node other)
{
    Platform *platform = call->script->platform;
    const Node from = other.kind == NODE_HOST ? other : one, to = other.kind == NODE_HOST ? one : other;
    if (to.kind == NODE_HOST)
        return fail(&call->error, STATUS_BAD_INPUT, "%s and %s are both hosts; one end of a link is a switch",
                    fabric_name(platform, one), fabric_name(platform, other));
    const Speed *speed = speed_between(call, from, to);
    const Cost usual = from.kind == NODE_HOST ? speed_host_cable(speed) : speed_trunk(speed);
    const Cost cost = {call->cost.bandwidth < 0 ? usual.bandwidth : call->cost.bandwidth,
                       call->cost.latency < 0 ? usual.latency : call->cost.latency};
    for (int64_t cable = 0; cable < (from.kind == NODE_HOST ? 1 : call->cables); cable++)
        if (!fabric_connect(platform, from, to, cost, &call->error))
            return false;
    return true;
}

static Node node_at(const GArray *nodes, unsigned index)
{
    return g_array_index(nodes, Node, index);
}

/* Each of `ones` to each of `others`. With the same list twice, that is a full mesh with one link to a pair.
 */
static bool connect_all(Call *call, const GArray *ones, const GArray *others)
{
    const bool is_mesh =
        ones->len == others->len && memcmp(ones->data, others->data, ones->len * sizeof(Node)) == 0;
    if (is_mesh && ones->len == 1)
        return fail(&call->error, STATUS_BAD_INPUT, "%s cannot be linked to itself",
                    fabric_name(call->script->platform, node_at(ones, 0)));
    for (unsigned i = 0; i < ones->len; i++) {
        for (unsigned j = is_mesh ? i + 1 : 0; j < others->len; j++) {
            const Node one = node_at(ones, i), other = node_at(others, j);
            if ((one.kind != other.kind || one.index != other.index) && !connect(call, one, other))
                return false;
        }
    }
    return true;
}

/* Deals the hosts out to the switches in equal blocks. */
static bool plug_in(Call *call, const GArray *hosts, const GArray *switches)
{
    if (hosts->len % switches->len)
        return fail(&call->error, STATUS_BAD_INPUT, "%u hosts cannot be shared equally among %u switches",
                    hosts->len, switches->len);
    for (unsigned i = 0; i < hosts->len; i++)
        if (!connect(call, node_at(hosts, i), node_at(switches, i / (hosts->len / switches->len))))
            return false;
    return true;
}

/* ---- Names */

typedef bool Resolve(Call *call, const char *name, Node *node);

static bool declare(Call *call, NodeKind kind, const char *name, Node *node)
{
    Platform *platform = call->script->platform;
    if (fabric_find(platform, NODE_HOST, name, node) || fabric_find(platform, NODE_SWITCH, name, node))
        return fail(&call->error, STATUS_BAD_INPUT, "there is a %s named %s already",
                    node->kind == NODE_HOST ? "host" : "switch", name);
    if (!fabric_node(platform, kind, name, node, &call->error))
        return false;
    if (kind == NODE_SWITCH)
        g_ptr_array_add(call->script->speeds, (Speed *)call->speed);
    return true;
}

static bool new_host(Call *call, const char *name, Node *node)
{
    return declare(call, NODE_HOST, name, node);
}

static bool new_switch(Call *call, const char *name, Node *node)
{
    return declare(call, NODE_SWITCH, name, node);
}

static bool known_switch(Call *call, const char *name, Node *node)
{
    const Platform *platform = call->script->platform;
    return fabric_find(platform, NODE_SWITCH, name, node) ||
           fail_unknown(&call->error, "switch", name, platform_switches(platform));
}

static bool known_node(Call *call, const char *name, Node *node)
{
    return fabric_find_any(call->script->platform, name, node, &call->error);
}

/* A new array of the nodes in a field's hostlist, which is not empty; or NULL on an error. */
static GArray *nodes_of(Call *call, Field field, Resolve *resolve)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    if (call->error || !hostlist_expand(call->fields[field], names, &call->error))
        return NULL;
    if (!names->len) {
        fail(&call->error, STATUS_BAD_INPUT, "%s is empty", FIELD_NAMES[field]);
        return NULL;
    }
    g_autoptr(GArray) nodes = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(Node)), names->len);
    for (unsigned i = 0; i < names->len; i++)
        if (!resolve(call, names->pdata[i], &g_array_index(nodes, Node, i)))
            return NULL;
    return g_steal_pointer(&nodes);
}

/* ---- The functions */

static bool run_switch(Call *call)
{
    g_autoptr(GArray) below = call->fields[SWITCHES] ? nodes_of(call, SWITCHES, known_switch) : NULL;
    g_autoptr(GArray) switches = nodes_of(call, NAME, new_switch);
    g_autoptr(GArray) hosts = call->fields[HOSTS] ? nodes_of(call, HOSTS, new_host) : NULL;
    return switches && !call->error && (!hosts || plug_in(call, hosts, switches)) &&
           (!below || connect_all(call, below, switches));
}

static bool run_host(Call *call)
{
    g_autoptr(GArray) hosts = nodes_of(call, NAME, new_host);
    g_autoptr(GArray) switches = call->fields[SWITCH] ? nodes_of(call, SWITCH, known_switch) : NULL;
    return hosts && !call->error && (!switches || plug_in(call, hosts, switches));
}

static bool run_link(Call *call)
{
    g_autoptr(GArray) from = nodes_of(call, FROM, known_node);
    g_autoptr(GArray) to = nodes_of(call, TO, known_node);
    return from && to && connect_all(call, from, to);
}

static const Function FUNCTIONS[] = {
    {"switch", {"name", "hosts", "switches", "speed", "bandwidth", "latency", "cables"}, NAME, 1, run_switch},
    {"host", {"name", "switch", "speed", "bandwidth", "latency"}, NAME, 1, run_host},
    {"link", {"from", "to", "speed", "bandwidth", "latency", "cables"}, FROM, 2, run_link},
};

/* ---- Lua */

/* The value on top of the stack, which stays there as a string. A list of strings becomes one hostlist. */
static const char *text_on_top(lua_State *lua, const char *key)
{
    if (lua_istable(lua, -1)) {
        const int list = lua_gettop(lua);
        luaL_Buffer text;
        luaL_buffinit(lua, &text);
        for (lua_Integer i = 1; i <= (lua_Integer)lua_rawlen(lua, list); i++) {
            luaL_addstring(&text, i > 1 ? "," : "");
            if (lua_rawgeti(lua, list, i) != LUA_TSTRING)
                luaL_error(lua, "%s lists a %s, not a name", key, luaL_typename(lua, -1));
            luaL_addvalue(&text);
        }
        luaL_pushresult(&text);
    }
    if (!lua_isnil(lua, -1) && !lua_isstring(lua, -1))
        luaL_error(lua, "%s is a string, not a %s", key, luaL_typename(lua, -1));
    size_t length;
    const char *text = lua_tolstring(lua, -1, &length);
    if (text && strlen(text) != length)
        luaL_error(lua, "%s has a zero byte", key);
    return text;
}

static void fetch_fields(lua_State *lua, const Function *function, Call *call)
{
    if (!lua_istable(lua, 1))
        luaL_error(lua, "%s takes a table: %s { ... }", function->name, function->name);
    sandbox_check_keys(lua, 1, function->name, function->keys, true);
    luaL_checkstack(lua, 4 * FIELDS, NULL);
    lua_Integer items = 0;
    for (Field field = 0; field < FIELDS; field++) {
        const bool is_required =
            field >= function->first_item && field < function->first_item + function->items;
        if (lua_getfield(lua, 1, FIELD_NAMES[field]) == LUA_TNIL && is_required &&
            lua_rawgeti(lua, 1, ++items) == LUA_TNIL)
            luaL_error(lua, "%s needs %s", function->name, FIELD_NAMES[field]);
        call->fields[field] = text_on_top(lua, FIELD_NAMES[field]);
    }
    if ((lua_Integer)lua_rawlen(lua, 1) > items)
        luaL_error(lua, "%s has a value without a key", function->name);
}

static int call_function(lua_State *lua)
{
    const Function *function = lua_touserdata(lua, lua_upvalueindex(1));
    Script *script = lua_touserdata(lua, lua_upvalueindex(2));
    Call call = {.script = script, .cost = {-1, -1}, .cables = 1};
    fetch_fields(lua, function, &call);
    if (!script->failure && read_costs(&call) && function->run(&call))
        return 0;
    if (!script->failure) {
        script->failure = call.error;
        char *where = sandbox_where(lua);
        g_prefix_error(&script->failure, "%s: ", where);
        g_free(where);
    }
    return luaL_error(lua, "%s failed", function->name);
}

bool script_read(Platform *platform, const char *path, G_GNUC_UNUSED const char *text, GError **error)
{
    g_autoptr(GPtrArray) speeds = g_ptr_array_new();
    Script script = {platform, speeds, NULL};
    lua_State *lua = sandbox_new();
    for (const Function *function = FUNCTIONS; function < FUNCTIONS + G_N_ELEMENTS(FUNCTIONS); function++) {
        lua_pushlightuserdata(lua, (Function *)function);
        lua_pushlightuserdata(lua, &script);
        lua_pushcclosure(lua, call_function, 2);
        lua_setglobal(lua, function->name);
    }
    const bool has_run = sandbox_run_file(lua, path, "platform", error);
    sandbox_free(lua);
    if (!script.failure)
        return has_run;
    g_clear_error(error);
    g_propagate_error(error, script.failure);
    return false;
}
