/* What a hook can do: fail(), and the methods of a message. */
#include "sim/scenario/hooks.h"
#include "sim/scenario/values.h"

#include <string.h>

static Pilot *pilot_of(lua_State *lua)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, PILOT_KEY);
    Pilot *pilot = lua_touserdata(lua, -1);
    lua_pop(lua, 1);
    if (!pilot)
        luaL_error(lua, "this is for hooks, while a run is under way");
    return pilot;
}

static TransferId id_of_self(lua_State *lua)
{
    if (!lua_istable(lua, 1))
        luaL_error(lua, "call a message's methods with a colon, as in message:values()");
    lua_getfield(lua, 1, "id");
    const TransferId id = (TransferId)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return id;
}

static Tracked *self(lua_State *lua)
{
    const TransferId id = id_of_self(lua);
    Tracked *message = g_hash_table_lookup(pilot_of(lua)->tracked, &id);
    if (!message)
        luaL_error(lua, "the message has been received and is gone; keep its values, not the message");
    return message;
}

static Tracked *self_being_sent(lua_State *lua)
{
    Tracked *message = self(lua);
    if (!message || !message->treatment)
        luaL_error(lua, "the message has left; only its on_send can still change it");
    return message;
}

static int method_values(lua_State *lua)
{
    static Signature *basic_signatures[BASIC_TYPES]; /* kept, since an error could leap over a release */
    const Tracked *message = self(lua);
    const TypeEntry *type = catalog_type(pilot_of(lua)->briefing.catalog, message->info.amount.type);
    const Signature *signature = type ? type->signature : NULL;
    if (!lua_isnoneornil(lua, 2) || !signature) {
        const BasicType basic = basic_type_named(luaL_optstring(lua, 2, "MPI_BYTE"));
        if (basic == BASIC_TYPES)
            return luaL_argerror(lua, 2, "not a basic type such as \"MPI_DOUBLE\"");
        if (!basic_signatures[basic])
            basic_signatures[basic] = signature_basic(basic);
        signature = basic_signatures[basic];
    }
    gsize size;
    const unsigned char *bytes = g_bytes_get_data(message->payload, &size);
    values_push(lua, signature, bytes, (int64_t)size);
    return 1;
}

static int method_bytes(lua_State *lua)
{
    gsize size;
    const char *bytes = g_bytes_get_data(self(lua)->payload, &size);
    lua_pushlstring(lua, bytes, size);
    return 1;
}

static int method_delay(lua_State *lua)
{
    SimTime delay;
    if (!time_parse(luaL_checkstring(lua, 2), &delay))
        return luaL_argerror(lua, 2, "not a time such as \"50us\"");
    message_delay(pilot_of(lua), self_being_sent(lua), delay, script_where(lua));
    return 0;
}

static int method_protocol(lua_State *lua)
{
    const bool is_eager = luaL_checkoption(lua, 2, NULL, (const char *[]){"rendezvous", "eager", NULL});
    self_being_sent(lua)->treatment->eager_limit = is_eager ? SIZE_UNLIMITED : 0;
    return 0;
}

static int method_hold(lua_State *lua)
{
    message_hold(pilot_of(lua), self_being_sent(lua), script_where(lua));
    return 0;
}

static int method_release(lua_State *lua)
{
    message_release(pilot_of(lua), id_of_self(lua));
    return 0;
}

static int method_drop(lua_State *lua)
{
    message_drop(pilot_of(lua), self_being_sent(lua), script_where(lua));
    return 0;
}

static int method_corrupt(lua_State *lua)
{
    Tracked *message = self_being_sent(lua);
    const lua_Integer byte = luaL_optinteger(lua, 2, 0), bits = luaL_optinteger(lua, 3, UCHAR_MAX);
    luaL_argcheck(lua, byte >= 0 && byte < message->info.bytes, 2, "the message has no such byte");
    luaL_argcheck(lua, bits > 0 && bits <= UCHAR_MAX, 3, "not a mask from 1 to 255");
    message_corrupt(pilot_of(lua), message, byte, (unsigned char)bits, script_where(lua));
    return 0;
}

/* One line of the script is one finding, however often it fails. */
static int fail_run(lua_State *lua)
{
    Pilot *pilot = pilot_of(lua);
    const char *text = luaL_optstring(lua, 1, "a hook failed the run"), *where = script_where(lua);
    const TransferInfo *subject = pilot->hook_subject;
    Finding *finding = g_hash_table_lookup(pilot->failures_by_line, where);
    if (finding) {
        finding->occurrences++;
    } else {
        finding = finding_new(FINDING_SCENARIO, "%s: %s", where, text);
        if (subject)
            finding_add_site(finding, "at", subject->rank, call_traits(subject->call)->name, NULL,
                             catalog_stack(pilot->briefing.catalog, subject->site));
        g_hash_table_insert(pilot->failures_by_line, (char *)where, finding);
        g_ptr_array_add(pilot->failures, finding);
    }
    if (subject)
        rankset_add(&finding->ranks, subject->rank);
    return 0;
}

void hooks_install(lua_State *lua)
{
    static const luaL_Reg METHODS[] = {
        {"values", method_values},     {"bytes", method_bytes},     {"delay", method_delay},
        {"protocol", method_protocol}, {"hold", method_hold},       {"release", method_release},
        {"drop", method_drop},         {"corrupt", method_corrupt}, {NULL, NULL},
    };
    luaL_newmetatable(lua, MESSAGE_METATABLE);
    luaL_newlib(lua, METHODS);
    lua_setfield(lua, -2, "__index");
    lua_pushliteral(lua, MESSAGE_METATABLE);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 1);
    lua_register(lua, "fail", fail_run);
}
