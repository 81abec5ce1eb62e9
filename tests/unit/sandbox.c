/* The Lua sandbox: what scripts can do, what they cannot, and how their faults read. */
#include "sim/script/sandbox.h"

#include "tests/unit/support/scratch.h"

#include <setjmp.h>
#include <unistd.h>

#include <cmocka.h>

#define ENDLESS ": stopped after too much work; is this an endless loop?"
#define TOO_LARGE ": stopped for using more than 256 MiB of memory"

/* Spends all but a little of the budget at once, so that a test need not wait for it to run out. */
#define NEARLY_SPENT "pcall(table.concat, {}, '', 1, 149900000)\n"

static lua_State *lua;

static int job(lua_State *caller)
{
    sandbox_check_keys(caller, 1, "job", (const char *[]){"ranks", "per_host", "rules", NULL}, false);
    return 1;
}

static int open_sandbox(void **state G_GNUC_UNUSED)
{
    lua = sandbox_new();
    lua_register(lua, "job", job);
    return 0;
}

static int close_sandbox(void **state G_GNUC_UNUSED)
{
    sandbox_free(lua);
    return 0;
}

static void assert_outcome(char *path, const char *code, const char *expected)
{
    g_autoptr(GError) error = NULL;
    const bool has_run = sandbox_run_file(lua, scratch_write(path, code, -1), "script", &error);
    assert_string_equal(has_run ? "" : error->message, expected);
    assert_int_equal(lua_gettop(lua), 0);
}

static void assert_fails(const char *code, const char *expected)
{
    assert_outcome("a.lua", code, expected);
}

static void assert_runs(const char *code)
{
    assert_outcome("a.lua", code, "");
}

static void the_outside_is_out_of_reach(void **state G_GNUC_UNUSED)
{
    assert_runs(
        "assert(not (io or os or package or debug or require or dofile or loadfile or collectgarbage))\n"
        "assert(select(2, load('\\27Lua', 'x', 'b')):find('binary chunk'))\n"
        "assert(load('return math.pi')() == math.pi and load('return x', 'x', 't', {x = 1})() == 1)");
    assert_fails("setmetatable({}, {__gc = print})",
                 "a.lua:1: __gc is not available: its effects differ between runs");
    assert_fails("setmetatable({}, {__mode = 'k'})",
                 "a.lua:1: __mode is not available: its effects differ between runs");
}

static void keys_come_in_order(void **state G_GNUC_UNUSED)
{
    assert_runs(
        "local function keys(...) local s = '' for k in ... do s = s .. tostring(k) .. ' ' end return s end\n"
        "local t = {b = 1, a = 1, B = 1, [true] = 1, [false] = 1, [10] = 1, [-1.5] = 1, 1}\n"
        "assert(keys(pairs(t)) == '-1.5 1 10 B a b false true ' and keys(next, t) == keys(pairs(t)))\n"
        "assert(next(t, 'B') == 'a' and next(t, 1) == 10 and next({}) == nil)\n"
        "for k in next, t do t[k] = nil; t.b = nil; assert(k ~= 'b'); next(t) end\n"
        "assert(next(t) == nil)\n"
        "assert(keys(pairs(setmetatable({}, {__pairs = function() return next, {x = 1} end}))) == 'x ')\n"
        "for i = 1, 20000 do t['k' .. i] = i end\n"
        "for _ in next, t do end");
    assert_fails("\nfor _ in pairs {[{}] = 1} do end",
                 "a.lua:2: cannot go through this table in a repeatable order: its keys must be numbers, "
                 "strings or booleans");
}

static void sorting_is_stable(void **state G_GNUC_UNUSED)
{
    assert_runs("for n = 0, 300, 7 do\n"
                "  local t = {}\n"
                "  for i = 1, n do t[i] = math.random(9) * 1000 + i end\n"
                "  table.sort(t, function(a, b) return a // 1000 < b // 1000 end)\n"
                "  assert(#t == n)\n"
                "  for i = 2, n do assert(t[i - 1] < t[i]) end\n"
                "end\n"
                "local words = {'c', 'a', 'b'}; table.sort(words); assert(table.concat(words) == 'abc')");
}

static void randomness_follows_the_seed(void **state G_GNUC_UNUSED)
{
    sandbox_seed(lua, 7);
    assert_runs("first = math.random(0); math.randomseed(); assert(math.random(0) == first)");
    sandbox_seed(lua, 8);
    assert_runs("assert(math.random(0) ~= first)");
    sandbox_seed(lua, 7);
    assert_runs("assert(math.random(0) == first)");
}

static void addresses_are_hidden(void **state G_GNUC_UNUSED)
{
    assert_runs("local t = {}\n"
                "assert(tostring(t) == 'table: #1' and tostring(print) == 'function: #2')\n"
                "assert(('%%p %d %-10s|'):format(1, t) == '%p 1 table: #1 |')\n"
                "assert(tostring(setmetatable({}, {__tostring = function() return 'own' end})) == 'own')");
    assert_fails("string.format('%8p', 'x')", "a.lua:1: %p is not available: addresses differ between runs");
}

static void printing_cannot_steer_a_terminal(void **state G_GNUC_UNUSED)
{
    const int standard_error = dup(STDERR_FILENO);
    FILE *capture = fopen("printed", "w");
    dup2(fileno(capture), STDERR_FILENO);
    sandbox_run_file(lua, scratch_write("a.lua", "print('a\\27[2J\\nb', nil, {})", -1), "script", NULL);
    dup2(standard_error, STDERR_FILENO);
    close(standard_error);
    fclose(capture);
    g_autofree char *printed = NULL;
    assert_true(g_file_get_contents("printed", &printed, NULL, NULL));
    assert_string_equal(printed, "a\\x1b[2J\nb\tnil\ttable: #1\n");
}

static void loops_cannot_be_hidden(void **state G_GNUC_UNUSED)
{
    static const char *const LOOPS[] = {
        "spin()",
        "while true do pcall(spin) end",
        "xpcall(spin, spin)",
        "return pcall(spin)",
        "while true do coroutine.resume(coroutine.create(spin)) end",
        "coroutine.wrap(function() local _ <close> = setmetatable({}, {__close = spin}); spin() end)()",
        "load('while true do end')()",
        "error(setmetatable({}, {__tostring = spin}))",
        "table.move({}, 1, 1 << 60, 2)",
        "table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 0)",
        "table.remove(setmetatable({}, {__len = function() return 1 << 60 end}), 1)",
        "table.sort(setmetatable({}, {__len = function() return 1 << 60 end}))",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(LOOPS); i++) {
        g_autofree char *code =
            g_strconcat(NEARLY_SPENT "local function spin() while true do end end ", LOOPS[i], NULL);
        assert_fails(code, "a.lua:2" ENDLESS);
    }
    assert_runs("assert(string.rep('', 1 << 60) == '')");
}

static void guarded_functions_work_as_usual(void **state G_GNUC_UNUSED)
{
    assert_runs(
        "local f = coroutine.wrap(function(a) return select(2, xpcall(coroutine.yield, print, a + 1)), 5 "
        "end)\n"
        "assert(f(1) == 2 and table.concat({f(3)}) == '35')\n"
        "assert(select(2, xpcall(error, string.upper, 'x')) == 'X')\n"
        "local t = {1, 2}; table.insert(t, 1, 0); table.insert(t, 3); table.remove(t, 2)\n"
        "assert(table.concat(table.move(t, 1, 2, 4), ',') == '0,2,3,0,2')\n"
        "local text = ('key = value\\n'):rep(5000)\n"
        "assert(select(2, text:gsub('(%w+)%s*=%s*(%w+)', '%2')) == 5000)\n"
        "assert(text:gmatch('(%w+)%s*=')() == 'key' and text:match('^(%w+) = (.-)\\n', 13) == 'key')");
}

static void endless_patterns_are_stopped(void **state G_GNUC_UNUSED)
{
    assert_fails("\npcall(string.find, ('a'):rep(200), ('.-'):rep(20) .. 'b')",
                 "a.lua:2: stopped because matching this pattern takes too long");
}

static void memory_is_capped(void **state G_GNUC_UNUSED)
{
    assert_fails("\npcall(string.rep, 'x', 1 << 30)\nreturn", "a.lua:2" TOO_LARGE);
    assert_fails("local t, s = {}, ('x'):rep(1 << 20)\nwhile true do t[#t + 1] = s .. #t end",
                 "a.lua:2" TOO_LARGE);
    assert_runs("local s = ('x'):rep(1 << 20)\nfor i = 1, 300 do local _ = s .. i end");
}

static void errors_have_a_place(void **state G_GNUC_UNUSED)
{
    assert_fails("#!/bin/mpistep\r\nx = = 1", "a.lua:2: unexpected symbol near '='");
    assert_fails("\nerror('two\\nlines', 0)", "a.lua:2: two\\x0alines");
    assert_fails("\nerror {}", "a.lua:2: an error was raised with a table value for a message");
    assert_fails("\nstring.rep()", "a.lua:2: bad argument #1 to 'rep' (string expected, got no value)");
    g_autofree char *path = g_strnfill(100, 'p');
    g_autofree char *expected = g_strconcat(path, ":1: unexpected symbol near '='", NULL);
    assert_outcome(path, "=", expected);
}

static void each_call_has_its_own_budget(void **state G_GNUC_UNUSED)
{
    assert_runs("function double(n) " NEARLY_SPENT "return 2 * n end");
    for (int n = 0; n < 3; n++) {
        lua_getglobal(lua, "double");
        lua_pushinteger(lua, n);
        assert_true(sandbox_call(lua, 1, 1, NULL));
        assert_int_equal(lua_tointeger(lua, n + 1), 2 * n);
    }
}

static void keys_are_checked(void **state G_GNUC_UNUSED)
{
    assert_runs("local t = job {['Per-Host'] = 4}; assert(t.per_host == 4 and t['Per-Host'] == nil)");
    assert_fails("job {\n rules = {{rank = 1}}, -- rank = 2\n per_host = 'rank = ',\n rank = 4,\n}\nrank = 1",
                 "a.lua:4: job has no key \"rank\"; did you mean \"ranks\"?");
    assert_fails("local t = {\n ['nodes'] = 4 }\njob(t)",
                 "a.lua:2: job has no key \"nodes\"; its keys are ranks, per_host, rules");
    assert_fails("\njob {\n ['ran' .. 'k'] = 4 }",
                 "a.lua:2: job has no key \"rank\"; did you mean \"ranks\"?");
    assert_fails("job {ranks = 1,\n RANKS = 2}", "a.lua:2: job has \"ranks\" twice, once as \"RANKS\"");
    assert_fails("job {4}", "a.lua:1: job has a value with no name; write each as key = value");
    assert_fails("job 'x'", "a.lua:1: job takes a table in braces, but got string");
}

#define SANDBOX_TEST(test) cmocka_unit_test_setup_teardown(test, open_sandbox, close_sandbox)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(the_outside_is_out_of_reach),
        SANDBOX_TEST(keys_come_in_order),
        SANDBOX_TEST(sorting_is_stable),
        SANDBOX_TEST(randomness_follows_the_seed),
        SANDBOX_TEST(addresses_are_hidden),
        SANDBOX_TEST(printing_cannot_steer_a_terminal),
        SANDBOX_TEST(loops_cannot_be_hidden),
        SANDBOX_TEST(guarded_functions_work_as_usual),
        SANDBOX_TEST(endless_patterns_are_stopped),
        SANDBOX_TEST(memory_is_capped),
        SANDBOX_TEST(errors_have_a_place),
        SANDBOX_TEST(each_call_has_its_own_budget),
        SANDBOX_TEST(keys_are_checked),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
