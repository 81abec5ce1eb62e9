#include "sim/scenario/rule.h"

#include <stdlib.h>

#define RULE_METATABLE "rule"
#define CALL_SELECTOR_KEYS "rank", "at", "call", "nth"
#define CHOICE_SELECTOR_KEYS "at", "call", "nth", "tag", "comm", "size"
#define KEYS(...)         \
    (const char *const[]) \
    {                     \
        __VA_ARGS__, NULL \
    }

/* Long against a network's latency, so that it decides the order; short against a time step. */
#define USUAL_WINDOW (100 * MICROSECOND)
#define LARGEST_FACTOR 1e6

static void read_time(Rule *rule, Table table)
{
    field_require(table, "by", "\"50us\"");
    rule->time = field_time(table, "by", 0);
}

static void read_reorder(Rule *rule, Table table)
{
    rule->time = field_time(table, "within", USUAL_WINDOW);
}

/* Inside a collective it must be asked for: the assertion gives a library no licence there. */
static void read_overtake(Rule *rule, G_GNUC_UNUSED Table table)
{
    if (rule->selector.collective < 0 && !rule->selector.call)
        rule->selector.collective = false;
}

static void read_hold(Rule *rule, Table table)
{
    if (lua_getfield(table.lua, table.index, "till") != LUA_TNIL) {
        rule->till = rule_at(table.lua, -1);
        if (!rule->till || !rule_is_event(rule->till))
            field_error(table, "till", "it must be sent{}, arrived{}, matched{} or called{}");
    }
    lua_pop(table.lua, 1);
}

static void read_protocol(Rule *rule, Table table)
{
    field_require(table, "use", "\"rendezvous\"");
    rule->eager_limit = field_word(table, "use", KEYS("rendezvous", "eager")) ? SIZE_UNLIMITED : 0;
}

static void read_threshold(Rule *rule, Table table)
{
    field_require(table, "limit", "\"12KiB\"");
    rule->eager_limit = field_size(table, "limit", 0);
}

static void read_corrupt(Rule *rule, Table table)
{
    rule->byte = field_integer(table, "byte", 0, G_MAXINT64, 0);
    rule->bits = (unsigned char)field_integer(table, "bits", 1, UCHAR_MAX, UCHAR_MAX);
}

static void read_match(Rule *rule, Table table)
{
    field_require(table, "source", "3");
    rule->choice = CHOICE_MATCH;
    rule->pick = (int32_t)field_integer(table, "source", 0, INT_MAX, 0);
}

static void read_choose(Rule *rule, Table table)
{
    const char *kinds[CHOICE_KINDS + 1] = {0};
    for (ChoiceKind kind = 0; kind < CHOICE_KINDS; kind++)
        kinds[kind] = choice_kind_name(kind);
    field_require(table, "kind", "\"completion\"");
    field_require(table, "pick", "1");
    rule->choice = field_word(table, "kind", kinds);
    if (rule->choice == CHOICE_POLLING && g_str_equal(field_text(table, "pick"), "false"))
        rule->pick = POLLS_ALL_FAIL;
    else if (choice_selects(rule->choice) || rule->choice == CHOICE_POLLING)
        rule->pick = (int32_t)field_integer(table, "pick", 0, INT_MAX, 0);
    else
        rule->pick = field_word(table, "pick", KEYS("false", "true", "0", "1")) % 2;
}

static void read_slow(Rule *rule, Table table)
{
    const char **link = field_texts(table, "link");
    const char *node =
        field_is_set(table, "switch") ? field_text(table, "switch") : field_text(table, "host");
    if (field_is_set(table, "rank") + field_is_set(table, "switch") + field_is_set(table, "host") +
            (link != NULL) !=
        1)
        luaL_error(table.lua, "slow takes one of rank, host, switch and link");
    if (field_is_set(table, link || node ? "by" : "factor"))
        luaL_error(table.lua,
                   "slow takes a time `by` for a rank, and a `factor` for a host, a switch or a link");
    if (!link && !node) {
        read_time(rule, table);
        return;
    }
    if (link && g_strv_length((char **)link) != 2)
        field_error(table, "link", "it must name both ends, as in { \"switch1\", \"switch2\" }");
    rule->ends[0] = link ? link[0] : node;
    rule->ends[1] = link ? link[1] : NULL;
    field_require(table, "factor", "10");
    char *end;
    rule->factor = g_ascii_strtod(field_text(table, "factor"), &end);
    if (*end || !(rule->factor >= 1 && rule->factor <= LARGEST_FACTOR))
        field_error(table, "factor", "it must be a number from 1 to %.0f", LARGEST_FACTOR);
}

static const struct {
    const char *name;
    const char *const *keys;
    void (*read)(Rule *rule, Table table);
} KINDS[RULE_KINDS] = {
    [RULE_DELAY] = {"delay", KEYS(MESSAGE_SELECTOR_KEYS, "by"), read_time},
    [RULE_REORDER] = {"reorder", KEYS(MESSAGE_SELECTOR_KEYS, "within"), read_reorder},
    [RULE_OVERTAKE] = {"overtake", KEYS(MESSAGE_SELECTOR_KEYS), read_overtake},
    [RULE_HOLD] = {"hold", KEYS(MESSAGE_SELECTOR_KEYS, "till"), read_hold},
    [RULE_PROTOCOL] = {"protocol", KEYS(MESSAGE_SELECTOR_KEYS, "use"), read_protocol},
    [RULE_THRESHOLD] = {"threshold", KEYS(MESSAGE_SELECTOR_KEYS, "limit"), read_threshold},
    [RULE_DROP] = {"drop", KEYS(MESSAGE_SELECTOR_KEYS), NULL},
    [RULE_CORRUPT] = {"corrupt", KEYS(MESSAGE_SELECTOR_KEYS, "byte", "bits"), read_corrupt},
    [RULE_MATCH] = {"match", KEYS(CHOICE_SELECTOR_KEYS, "to", "source"), read_match},
    [RULE_CHOOSE] = {"choose", KEYS(CHOICE_SELECTOR_KEYS, "rank", "kind", "pick"), read_choose},
    [RULE_COMPUTE] = {"compute", KEYS(CALL_SELECTOR_KEYS, "by"), read_time},
    [RULE_SLOW] = {"slow", KEYS("rank", "by", "host", "switch", "link", "factor"), read_slow},
    [RULE_SENT] = {"sent", KEYS(MESSAGE_SELECTOR_KEYS), NULL},
    [RULE_ARRIVED] = {"arrived", KEYS(MESSAGE_SELECTOR_KEYS), NULL},
    [RULE_MATCHED] = {"matched", KEYS(MESSAGE_SELECTOR_KEYS), NULL},
    [RULE_CALLED] = {"called", KEYS(CALL_SELECTOR_KEYS), NULL},
};

const char *rule_name(const Rule *rule)
{
    return KINDS[rule->kind].name;
}

static int free_rule(lua_State *lua)
{
    selector_clear(&((Rule *)lua_touserdata(lua, 1))->selector);
    return 0;
}

static int new_rule(lua_State *lua)
{
    const RuleKind kind = (RuleKind)lua_tointeger(lua, lua_upvalueindex(1));
    const Table table = {lua, 1};
    lua_settop(lua, 1);
    sandbox_check_keys(lua, table.index, KINDS[kind].name, KINDS[kind].keys, false);

    Rule *rule = lua_newuserdatauv(lua, sizeof *rule, 0);
    *rule = (Rule){kind, .where = script_where(lua)};
    luaL_setmetatable(lua, RULE_METATABLE);
    selector_read(&rule->selector, table);
    if (KINDS[kind].read)
        KINDS[kind].read(rule, table);
    return 1;
}

const Rule *rule_at(lua_State *lua, int index)
{
    const Rule *rule = luaL_testudata(lua, index, RULE_METATABLE);
    if (rule) {
        lua_pushvalue(lua, index);
        luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    return rule;
}

void rules_install(lua_State *lua)
{
    luaL_newmetatable(lua, RULE_METATABLE);
    lua_pushcfunction(lua, free_rule);
    lua_setfield(lua, -2, "__gc");
    lua_pushliteral(lua, RULE_METATABLE); /* so that a script cannot reach the finaliser */
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 1);
    for (RuleKind kind = 0; kind < RULE_KINDS; kind++) {
        lua_pushinteger(lua, kind);
        lua_pushcclosure(lua, new_rule, 1);
        lua_setglobal(lua, KINDS[kind].name);
    }
}
