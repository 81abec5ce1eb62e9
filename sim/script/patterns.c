/* Lua's pattern matcher can backtrack for years, and nothing can stop it safely. So a search that might be
 * long is first rehearsed under a timer, in a state of its own that can be abandoned at any instruction. */
#include "sim/script/internal.h"

#include <lualib.h>
#include <setjmp.h>
#include <signal.h>
#include <stdalign.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { REHEARSAL_SECONDS = 2, HARMLESS_STEPS = 10 * 1000 * 1000 };

typedef struct {
    const char *subject, *pattern;
    size_t subject_length, pattern_length;
    bool is_plain;
    bool escapes_anchor; /* gmatch takes a leading ^ literally */
    bool finds_all;
    lua_Integer start_or_limit; /* of find, or of gsub if it finds all */
} Search;

/* Each repetition, balance or back reference multiplies the work by the subject's length at most. */
static bool might_be_long(const Search *search)
{
    const double length = search->subject_length + 1.0;
    double steps = length * search->pattern_length;
    for (size_t i = 0; !search->is_plain && i < search->pattern_length && steps <= HARMLESS_STEPS; i++) {
        const char symbol = search->pattern[i], next = search->pattern[i + 1];
        if (symbol == '*' || symbol == '+' || symbol == '-' ||
            (symbol == '%' && (next == 'b' || g_ascii_isdigit(next))))
            steps *= length;
        else if (symbol == '?')
            steps *= 2;
    }
    return steps > HARMLESS_STEPS;
}

/* The rehearsal's memory is one block, since a jump out of malloc() would wreck the heap. */
typedef struct {
    char *next;
    size_t left;
} Arena;

static void *allocate_from_arena(void *data, void *block, size_t old_size, size_t size)
{
    Arena *arena = data;
    const size_t padded = (size / alignof(max_align_t) + 1) * alignof(max_align_t);
    if (size == 0 || padded > arena->left)
        return NULL;
    char *fresh = arena->next;
    arena->next += padded;
    arena->left -= padded;
    return block ? memcpy(fresh, block, MIN(old_size, size)) : fresh;
}

static int rehearse(lua_State *stage)
{
    const Search *search = lua_touserdata(stage, 1);
    luaopen_string(stage);
    lua_getfield(stage, -1, search->finds_all ? "gsub" : "find");
    lua_pushlstring(stage, search->subject, search->subject_length);
    lua_pushstring(stage, search->escapes_anchor ? "%" : "");
    lua_pushlstring(stage, search->pattern, search->pattern_length);
    lua_concat(stage, 2);
    if (search->finds_all)
        lua_pushliteral(stage, "");
    lua_pushinteger(stage, search->start_or_limit);
    if (!search->finds_all)
        lua_pushboolean(stage, search->is_plain);
    lua_call(stage, 4, 0);
    return 0;
}

static void abandon(G_GNUC_UNUSED int number, siginfo_t *signal, G_GNUC_UNUSED void *context)
{
    if (signal->si_code == SI_TIMER)
        siglongjmp(*(sigjmp_buf *)signal->si_value.sival_ptr, 1);
}

/* An error in the pattern ends the rehearsal too, and is left to the real search to report. */
static bool ends_in_time(lua_State *stage)
{
    sigjmp_buf escape;
    struct sigevent expiry = {
        .sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGRTMAX, .sigev_value.sival_ptr = &escape};
    expiry._sigev_un._tid = gettid();
    timer_t timer;
    if (timer_create(CLOCK_THREAD_CPUTIME_ID, &expiry, &timer) != 0)
        return true;
    struct sigaction previous;
    sigaction(SIGRTMAX, &(struct sigaction){.sa_sigaction = abandon, .sa_flags = SA_SIGINFO}, &previous);
    volatile bool has_ended = false;
    if (sigsetjmp(escape, true) == 0) {
        timer_settime(timer, 0, &(struct itimerspec){.it_value.tv_sec = REHEARSAL_SECONDS}, NULL);
        lua_pcall(stage, 1, 0, 0);
        has_ended = true;
    }
    timer_delete(timer);
    sigaction(SIGRTMAX, &previous, NULL);
    return has_ended;
}

static bool survives_rehearsal(Search *search)
{
    /* Room for the state, the arguments, and every size that gsub's result grows through. */
    enum { STATE_BYTES = 32 << 10, COPIES = 8 };
    const size_t size = STATE_BYTES + COPIES * (search->subject_length + search->pattern_length);
    g_autofree char *memory = g_malloc(size);
    Arena arena = {memory, size};
    lua_State *stage = lua_newstate(allocate_from_arena, &arena);
    lua_pushcfunction(stage, rehearse);
    lua_pushlightuserdata(stage, search);
    return ends_in_time(stage);
}

static Search search_of_arguments(lua_State *lua)
{
    Search search = {0};
    search.subject = luaL_checklstring(lua, 1, &search.subject_length);
    search.pattern = luaL_checklstring(lua, 2, &search.pattern_length);
    return search;
}

static int search_if_finite(lua_State *lua, Search *search)
{
    if (might_be_long(search)) {
        if (!survives_rehearsal(search))
            return budget_stop(lua, "stopped because matching this pattern takes too long");
        budget_check_clock(lua);
    }
    return library_call_original(lua);
}

static int guarded_match(lua_State *lua)
{
    Search search = search_of_arguments(lua);
    search.start_or_limit = luaL_optinteger(lua, 3, 1);
    return search_if_finite(lua, &search);
}

static int guarded_find(lua_State *lua)
{
    Search search = search_of_arguments(lua);
    search.start_or_limit = luaL_optinteger(lua, 3, 1);
    search.is_plain = lua_toboolean(lua, 4);
    return search_if_finite(lua, &search);
}

static int guarded_gsub(lua_State *lua)
{
    Search search = search_of_arguments(lua);
    search.finds_all = true;
    search.start_or_limit = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    return search_if_finite(lua, &search);
}

static int guarded_gmatch(lua_State *lua)
{
    Search search = search_of_arguments(lua);
    search.finds_all = true;
    search.escapes_anchor = search.pattern[0] == '^';
    search.start_or_limit = LUA_MAXINTEGER;
    return search_if_finite(lua, &search);
}

void patterns_install(lua_State *lua)
{
    static const luaL_Reg SEARCHES[] = {{"find", guarded_find},
                                        {"match", guarded_match},
                                        {"gmatch", guarded_gmatch},
                                        {"gsub", guarded_gsub},
                                        {0}};
    library_override(lua, LUA_STRLIBNAME, SEARCHES);
}
