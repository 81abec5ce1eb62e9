/* phase(), send(), receive(), copy() and reduce(). */
#include "sim/base/text.h"
#include "sim/schedule/internal.h"

enum { MOST_STEPS = 1 << 20, LONGEST_PHASE_NAME = 64 };

int script_member(lua_State *lua, const Script *script, int index, const char *what)
{
    const lua_Integer member = script_integer(lua, index, what);
    if (member < 0 || member >= script->problem->size)
        luaL_error(lua, "%s is %I, which is out of range: the ranks are 0 to %d", what, member,
                   script->problem->size - 1);
    return (int)member;
}

/* A call in tail position leaves no frame, and then its caller's line is the nearest. */
static int32_t running_line(lua_State *lua)
{
    lua_Debug frame;
    for (int level = 1; lua_getstack(lua, level, &frame); level++)
        if (lua_getinfo(lua, "l", &frame) && frame.currentline > 0)
            return frame.currentline;
    return 0;
}

static Step *last_step(const Schedule *schedule)
{
    return &g_array_index(schedule->steps, Step, schedule->steps->len - 1);
}

static void finish_step(lua_State *lua, const Schedule *schedule)
{
    last_step(schedule)->line = running_line(lua);
    if (schedule->steps->len > MOST_STEPS)
        luaL_error(lua, "the plan has more than %d steps; is this an endless loop?", (int)MOST_STEPS);
}

static int phase(lua_State *lua)
{
    const Script *script = script_planning(lua, "phase");
    size_t length;
    const char *text = luaL_optlstring(lua, 1, COLLECTIVE_NAMES[script->kind], &length);
    if (!length || length > LONGEST_PHASE_NAME)
        luaL_error(lua, "a phase's name has 1 to %d bytes", (int)LONGEST_PHASE_NAME);
    g_autofree char *name = text_printable(text, length);
    schedule_phase(script->schedule, g_intern_string(name));
    return 0;
}

/* A phase's copies and reductions come after its transfers, so a transfer that is written after one must go
 * into the next phase. */
static void keep_written_order(Schedule *schedule)
{
    const Phase latest = g_array_index(schedule->phases, Phase, schedule->phases->len - 1);
    if (latest.step_count &&
        (last_step(schedule)->kind == STEP_COPY || last_step(schedule)->kind == STEP_REDUCE))
        schedule_phase(schedule, latest.name);
}

static Tag tag_argument(lua_State *lua, const Script *script, int index)
{
    if (lua_isnoneornil(lua, index))
        return (Tag){0};
    const lua_Integer tag = script_integer(lua, index, "the tag");
    const int least = script->has_private_tags ? 0 : G_MININT32;
    const int most = script->has_private_tags ? OWN_TAGS - 1 : G_MAXINT32;
    if (tag < least || tag > most)
        luaL_error(lua, "the tag is %I, and must be from %d to %d", tag, least, most);
    return (Tag){(int32_t)tag, !script->has_private_tags};
}

static int transfer(lua_State *lua, const char *name, void (*add)(Schedule *, int, Region))
{
    const Script *script = script_planning(lua, name);
    const Region region = buffer_check(lua, script, 2, "the second argument").region;
    script->schedule->tag = tag_argument(lua, script, 3);
    if (lua_touserdata(lua, 1) == script)
        return 0;
    const int peer = script_member(lua, script, 1, "the peer");
    keep_written_order(script->schedule);
    add(script->schedule, peer, region);
    finish_step(lua, script->schedule);
    return 0;
}

static int send(lua_State *lua)
{
    return transfer(lua, "send", schedule_send);
}

static int receive(lua_State *lua)
{
    return transfer(lua, "receive", schedule_receive);
}

static int local_step(lua_State *lua, const char *name, void (*add)(Schedule *, Region, Region))
{
    const Script *script = script_planning(lua, name);
    const Region from = buffer_check(lua, script, 1, "the first argument").region;
    const Region to = buffer_check(lua, script, 2, "the second argument").region;
    if (from.length != to.length)
        luaL_error(lua, "%s takes buffers of one size, but these have %I and %I bytes", name,
                   (lua_Integer)from.length, (lua_Integer)to.length);
    if (from.length) {
        add(script->schedule, from, to);
        finish_step(lua, script->schedule);
    }
    return 0;
}

static int copy(lua_State *lua)
{
    return local_step(lua, "copy", schedule_copy);
}

static int reduce(lua_State *lua)
{
    const CollectiveKind kind = script_planning(lua, "reduce")->kind;
    if (!collective_reduces(kind))
        luaL_error(lua, "%s has no operation to reduce with", COLLECTIVE_NAMES[kind]);
    return local_step(lua, "reduce", schedule_reduce);
}

void steps_install(lua_State *lua, Script *script)
{
    static const luaL_Reg FUNCTIONS[] = {{"phase", phase}, {"send", send},     {"receive", receive},
                                         {"copy", copy},   {"reduce", reduce}, {0}};
    script_set_functions(lua, script, FUNCTIONS);
    script_push_proc_null(lua, script);
    lua_setfield(lua, -2, "PROC_NULL");
}
