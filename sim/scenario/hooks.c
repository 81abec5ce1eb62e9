/* The tables that hooks are handed. They are built inside the protected call, as that too can run out of
 * memory. */
#include "sim/scenario/hooks.h"

#include "sim/check/finding.h"

typedef struct {
    Pilot *pilot;
    HookKind hook;
    Tracked *message;
    const TransferInfo *receive;
    const Event *question;
    int32_t pick;
    const RunResult *result;
} HookCall;

static void set_integer(lua_State *lua, const char *key, lua_Integer value)
{
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, key);
}

static void set_text(lua_State *lua, const char *key, const char *text)
{
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

static void set_boolean(lua_State *lua, const char *key, bool value)
{
    lua_pushboolean(lua, value);
    lua_setfield(lua, -2, key);
}

static void set_place(lua_State *lua, const Stack *stack)
{
    if (stack && stack->depth)
        set_text(lua, "at", intern_and_free(frame_format(&stack->frames[0])));
}

/* What a send and a receive have in common. A wildcard is nil. */
static void push_transfer(lua_State *lua, const Pilot *pilot, const TransferInfo *transfer, int from, int to)
{
    const Catalog *catalog = pilot->briefing.catalog;
    const CommEntry *comm = catalog_comm(catalog, transfer->comm);
    const TypeEntry *type = catalog_type(catalog, transfer->amount.type);
    lua_newtable(lua);
    if (from >= 0)
        set_integer(lua, "from", from);
    set_integer(lua, "to", to);
    if (!transfer->collective && transfer->tag >= 0)
        set_integer(lua, "tag", transfer->tag);
    if (!transfer->collective)
        set_integer(lua, "count", transfer->amount.count);
    set_integer(lua, "size", transfer->bytes);
    set_text(lua, "comm", comm ? comm->name : NULL);
    set_text(lua, "type", type ? type->description : NULL);
    set_text(lua, "call", call_traits(transfer->call)->name);
    set_boolean(lua, "collective", transfer->collective);
    set_place(lua, catalog_stack(catalog, transfer->site));
}

/* Each hook gets the same table for a message, so a script can mark it or use it as a key. */
static void push_message(lua_State *lua, const Pilot *pilot, Tracked *message)
{
    const TransferInfo *send = &message->info;
    if (message->object == LUA_NOREF) {
        const char *const *hosts = platform_hosts(pilot->briefing.platform);
        push_transfer(lua, pilot, send, send->rank, send->peer);
        set_integer(lua, "id", (lua_Integer)send->id);
        set_text(lua, "from_host", hosts[pilot->placement.hosts[send->rank]]);
        set_text(lua, "to_host", hosts[pilot->placement.hosts[send->peer]]);
        set_text(lua, "crossing",
                 CROSSING_NAMES[placement_crossing(&pilot->placement, send->rank, send->peer)]);
        luaL_setmetatable(lua, MESSAGE_METATABLE);
        message->object = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, message->object);
    lua_pushnumber(lua, (double)pilot->now / (double)SECOND);
    lua_setfield(lua, -2, "time");
}

static bool is_yes_or_no(ChoiceKind kind)
{
    return !choice_selects(kind);
}

static void push_candidate(lua_State *lua, ChoiceKind kind, int32_t candidate)
{
    if (is_yes_or_no(kind))
        lua_pushboolean(lua, candidate);
    else
        lua_pushinteger(lua, candidate);
}

static void push_choice(lua_State *lua, const HookCall *call)
{
    const QuestionEvent *asked = &call->question->question;
    const int32_t *candidates = call->question->data;
    lua_newtable(lua);
    set_text(lua, "kind", choice_kind_name(asked->choice.kind));
    set_integer(lua, "rank", asked->subject.rank);
    set_integer(lua, "nth", asked->choice.ordinal);
    set_place(lua, catalog_stack(call->pilot->briefing.catalog, asked->choice.site));
    push_candidate(lua, asked->choice.kind, call->pick);
    lua_setfield(lua, -2, "default");
    lua_newtable(lua);
    for (size_t i = 0; i < call->question->data_size / sizeof *candidates; i++) {
        push_candidate(lua, asked->choice.kind, candidates[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    lua_setfield(lua, -2, "candidates");
}

static int32_t take_pick(lua_State *lua, const HookCall *call)
{
    const bool wants_boolean = is_yes_or_no(call->question->question.choice.kind);
    if (lua_isnil(lua, -1))
        return call->pick;
    if (wants_boolean && lua_isboolean(lua, -1))
        return lua_toboolean(lua, -1);
    const lua_Integer pick = lua_isinteger(lua, -1) ? lua_tointeger(lua, -1) : -1;
    if (pick < 0 || pick > (wants_boolean ? 1 : INT_MAX))
        luaL_error(lua, "%s: on_choice must return nil or %s for a %s choice",
                   call->pilot->briefing.scenario->where,
                   wants_boolean ? "a boolean" : "a whole number from 0",
                   choice_kind_name(call->question->question.choice.kind));
    return (int32_t)pick;
}

static void push_result(lua_State *lua, const Pilot *pilot, const RunResult *result)
{
    lua_newtable(lua);
    set_text(lua, "outcome", outcome_name(result->outcome));
    set_text(lua, "output", result->output_by_rank);
    lua_pushnumber(lua, (double)pilot->now / (double)SECOND);
    lua_setfield(lua, -2, "time");
    lua_newtable(lua);
    for (unsigned i = 0; i < result->findings->len; i++) {
        const Finding *finding = result->findings->pdata[i];
        lua_newtable(lua);
        set_text(lua, "kind", FINDING_KIND_NAMES[finding->kind]);
        set_text(lua, "severity", SEVERITY_NAMES[finding->severity]);
        set_text(lua, "message", finding->message);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setfield(lua, -2, "findings");
}

static int run_hook(lua_State *lua)
{
    HookCall *call = lua_touserdata(lua, 1);
    const Pilot *pilot = call->pilot;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, pilot->briefing.scenario->hooks[call->hook]);
    if (call->message)
        push_message(lua, pilot, call->message);
    else if (call->question)
        push_choice(lua, call);
    else
        push_result(lua, pilot, call->result);
    if (call->receive)
        push_transfer(lua, pilot, call->receive, call->receive->peer, call->receive->rank);
    lua_call(lua, call->receive ? 2 : 1, 1);
    if (call->question)
        call->pick = take_pick(lua, call);
    return 0;
}

static void call_hook(HookCall *call, const TransferInfo *subject)
{
    Pilot *pilot = call->pilot;
    lua_State *lua = pilot->briefing.scenario->lua;
    if (!has_hook(pilot, call->hook) || pilot->error)
        return;
    pilot->hook_subject = subject;
    lua_pushcfunction(lua, run_hook);
    lua_pushlightuserdata(lua, call);
    sandbox_call(lua, 1, 0, &pilot->error);
}

void hook_on_message(Pilot *pilot, HookKind hook, Tracked *message, const TransferInfo *receive)
{
    call_hook(&(HookCall){pilot, hook, message, .receive = receive}, &message->info);
}

int32_t hook_on_choice(Pilot *pilot, const Event *question, int32_t pick)
{
    HookCall call = {pilot, HOOK_CHOICE, .question = question, .pick = pick};
    call_hook(&call, &question->question.subject);
    return call.pick;
}

void hook_on_finish(Pilot *pilot, const RunResult *result)
{
    call_hook(&(HookCall){pilot, HOOK_FINISH, .result = result}, NULL);
}

void hooks_forget(Pilot *pilot, Tracked *message)
{
    luaL_unref(pilot->briefing.scenario->lua, LUA_REGISTRYINDEX, message->object);
}

void hooks_attach(Pilot *pilot)
{
    lua_State *lua = pilot->briefing.scenario->lua;
    lua_pushlightuserdata(lua, pilot);
    lua_setfield(lua, LUA_REGISTRYINDEX, PILOT_KEY);
    sandbox_seed(lua, pilot->briefing.seed);
}
