/* Scenario files and the small parsers behind their values, on damaged input. */
#include "sim/scenario/scenario.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cmocka.h>

enum { MUTANTS = 1500 };

static const char SAMPLE[] =
    "sweep { name = 'all', program = { 'a.c', 'b.c' }, args = 'x \"y z\"', env = { A = 1 }, timeout = "
    "'2min',\n"
    "  vary = { seed = range(1, 2), hosts = permutations { 'h1', 'h2' } },\n"
    "  rules = { delay { from = '0,2-3', size = '>=1.5KiB', at = 'a.c:7', by = '1.5us' },\n"
    "            hold { size = { min = 1 }, till = called { rank = 1, call = 'Recv' } },\n"
    "            choose { kind = 'synchrony', pick = true }, slow { link = { 's', 't' }, factor = 2 } },\n"
    "  expect = function(case) return { finding = 'deadlock', at = 'a.c:' .. case.seed } end }\n";

static ScenarioFile *load(const char *text, GError **error)
{
    const int file = memfd_create("scenario", 0);
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", file);
    assert_int_equal(write(file, text, strlen(text)), strlen(text));
    ScenarioFile *loaded = scenario_file_load(path, error);
    close(file);
    return loaded;
}

static void reads_every_value(G_GNUC_UNUSED void **state)
{
    g_autoptr(ScenarioFile) file = load(SAMPLE, NULL);
    assert_non_null(file);
    assert_int_equal(file->scenarios->len, 4);
    const Scenario *last = file->scenarios->pdata[3];
    assert_string_equal(last->name, "all: hosts=h2,h1 seed=2");
    assert_string_equal(last->arguments[1], "y z");
    assert_string_equal(last->environment[0], "A=1");
    assert_int_equal(last->time_limit, 120 * SECOND);
    assert_int_equal(last->expectation.at.line, 2);

    const Rule *delay = last->rules[0];
    assert_int_equal(delay->time, 1500 * NANOSECOND);
    assert_int_equal(delay->selector.smallest, 1536);
    assert_int_equal(rankset_size(&delay->selector.from), 3);
    assert_int_equal(last->rules[1]->till->selector.call, CALL_Recv);
}

static void reads_times(G_GNUC_UNUSED void **state)
{
    static const char *const REFUSED[] = {"", "50", "us", "-1s", "nan s", "1e99s", "1,5us", "5 parsecs"};
    SimTime time;
    assert_true(time_parse(" 1.5 \u00b5s", &time) && time == 1500 * NANOSECOND);
    assert_true(time_parse("1e-3S", &time) && time == MILLISECOND);
    assert_true(time_parse("0", &time) && time == 0);
    for (size_t i = 0; i < G_N_ELEMENTS(REFUSED); i++)
        assert_false(time_parse(REFUSED[i], &time));
}

static void mutants_load_or_get_one_line(G_GNUC_UNUSED void **state)
{
    static const char *const PIECES[] = {
        "", "9", "-", ":", ",", ".", "e99", "'", "{}", "nil", "true", "\\0", "99999999999999999999"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int loaded = 0;
    for (int i = 0; i < MUTANTS; i++) {
        g_autoptr(GString) text = g_string_new(SAMPLE);
        const int at = g_rand_int_range(random, 0, (int)text->len - 4);
        g_string_erase(text, at, g_rand_int_range(random, 0, 4));
        g_string_insert(text, at, PIECES[g_rand_int_range(random, 0, G_N_ELEMENTS(PIECES))]);

        g_autoptr(GError) error = NULL;
        g_autoptr(ScenarioFile) file = load(text->str, &error);
        loaded += file != NULL;
        assert_true(file ? !error
                         : error && error->code == STATUS_BAD_INPUT && !strchr(error->message, '\n'));
    }
    assert_in_range(loaded, 1, MUTANTS - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_value),
        cmocka_unit_test(reads_times),
        cmocka_unit_test(mutants_load_or_get_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
