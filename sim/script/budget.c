/* The limits on a script. Steps are counted, so whether a script is stopped does not depend on the machine;
 * CPU time is only a backstop, for single steps that are slow, such as comparing huge strings. */
#include "sim/script/internal.h"

#include <stdlib.h>
#include <sys/resource.h>

enum { STEPS_PER_CALL = 150 * 1000 * 1000 };
enum { LARGE_BLOCK = 1 << 20, MOST_BYTES = 256 << 20, LARGEST_STACK = 32 * LUAI_MAXSTACK };

static const char ENDLESS[] = "stopped after too much work; is this an endless loop?";
static const char OUT_OF_MEMORY[] = "stopped for using more than 256 MiB of memory";

static void on_count(lua_State *lua, lua_Debug *event);

static void check_every(lua_State *lua, int steps)
{
    lua_sethook(lua, on_count, LUA_MASKCOUNT, steps);
}

/* Not clock(), which shows simulated time to code that a rank calls. */
static double cpu_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_THREAD, &usage);
    return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
           (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static bool is_overdue(Budget *budget)
{
    const double now = cpu_seconds();
    if (budget->deadline == 0)
        budget->deadline = now + CPU_SECONDS_PER_CALL;
    return budget->depth > 0 && now > budget->deadline;
}

/* Running out of memory unwinds Lua's stack with no message handler, so the line must be noted here. That
 * cannot be done while the stack itself is moving: a block that might be it is left to on_count(). */
static bool refuses(Sandbox *sandbox, const void *block, size_t size)
{
    Budget *budget = &sandbox->budget;
    if (budget->depth == 0 || (block && size <= LARGEST_STACK))
        return false;
    if (!budget->refused) {
        budget->refused = size;
        g_free(budget->refused_at);
        budget->refused_at = sandbox_where(sandbox->main);
    }
    return true;
}

void *budget_allocate(void *owner, void *block, size_t old_size, size_t size)
{
    Sandbox *sandbox = owner;
    Budget *budget = &sandbox->budget;
    /* Steps that make large blocks are slow, so the next regular check may be a long way off. */
    if (size >= LARGE_BLOCK && is_overdue(budget))
        check_every(sandbox->main, 1);
    const size_t others = budget->bytes - (block ? old_size : 0);
    /* Lua collects and tries again when it is refused an object, but not a string buffer. Other blocks get
     * leeway, so that mere garbage stops no script. For a new object, `old_size` is its type. */
    const size_t limit = !block && old_size ? MOST_BYTES : MOST_BYTES + MOST_BYTES / 2;
    if (others + size > MAX(budget->bytes, limit) && refuses(sandbox, block, size))
        return NULL;
    if (size == budget->refused)
        budget->refused = 0;
    budget->bytes = others + size;
    return g_realloc(block, size);
}

static const char *verdict_of(Budget *budget)
{
    if (!budget->verdict && budget->refused)
        budget->verdict = g_strdup_printf("%s: %s", budget->refused_at, OUT_OF_MEMORY);
    return budget->verdict;
}

int budget_stop(lua_State *lua, const char *reason)
{
    Sandbox *sandbox = sandbox_of(lua);
    if (!verdict_of(&sandbox->budget))
        sandbox->budget.verdict = source_place_message(lua, reason);
    /* Whatever catches this error meets it again at its next instruction. */
    check_every(lua, 1);
    check_every(sandbox->main, 1);
    lua_pushnil(lua);
    return lua_error(lua);
}

void budget_spend(lua_State *lua, lua_Unsigned steps)
{
    Budget *budget = &sandbox_of(lua)->budget;
    if (budget->depth == 0)
        return;
    if (verdict_of(budget) || steps > (lua_Unsigned)budget->steps)
        budget_stop(lua, ENDLESS);
    budget->steps -= steps;
}

void budget_check_clock(lua_State *lua)
{
    if (is_overdue(&sandbox_of(lua)->budget))
        budget_stop(lua, ENDLESS);
}

static void on_count(lua_State *lua, G_GNUC_UNUSED lua_Debug *event)
{
    const Budget *budget = &sandbox_of(lua)->budget;
    budget_spend(lua, lua_gethookcount(lua));
    budget_check_clock(lua);
    if (budget->depth == 0 || budget->bytes <= MOST_BYTES)
        return;
    lua_gc(lua, LUA_GCCOLLECT);
    if (budget->bytes > MOST_BYTES)
        budget_stop(lua, OUT_OF_MEMORY);
}

void budget_open(Sandbox *sandbox)
{
    Budget *budget = &sandbox->budget;
    if (budget->depth++ > 0)
        return;
    budget->steps = STEPS_PER_CALL;
    budget->deadline = 0;
    check_every(sandbox->main, STEPS_PER_CHECK);
}

char *budget_close(Sandbox *sandbox)
{
    Budget *budget = &sandbox->budget;
    char *verdict = g_strdup(verdict_of(budget));
    if (--budget->depth == 0) {
        budget->refused = 0;
        g_clear_pointer(&budget->refused_at, g_free);
        g_clear_pointer(&budget->verdict, g_free);
    }
    return verdict;
}
