/* Hostlists: known cases, limits, and the round trip. */
#include "sim/platform/hostlist.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

/* A new string: the names with spaces between, or the error. */
static char *expand(const char *list)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GError) error = NULL;
    if (hostlist_expand(list, names, &error))
        return g_strjoinv(" ", (char **)names->pdata);
    assert_int_equal(names->len, 0);
    return g_strdup(error->message);
}

static void assert_expands(const char *list, const char *expected)
{
    g_autofree char *names = expand(list);
    assert_string_equal(names, expected);
}

static char *compress(const char *spaced_names)
{
    g_auto(GStrv) names = g_strsplit(spaced_names, " ", -1);
    return hostlist_compress((const char *const *)names, g_strv_length(names));
}

static void assert_compresses(const char *spaced_names, const char *expected)
{
    g_autofree char *list = compress(spaced_names);
    assert_string_equal(list, expected);
}

static void lists_expand_in_order(void **state G_GNUC_UNUSED)
{
    assert_expands("login,cn[08-10,3]", "login cn08 cn09 cn10 cn3");
    assert_expands("r[1-2]b[9-10]-ib", "r1b9-ib r1b10-ib r2b9-ib r2b10-ib");
    assert_expands(" a,,b\tc[1, 3]\n", "a b c1 c3");
    assert_expands("", "");
}

static void faults_are_named(void **state G_GNUC_UNUSED)
{
    assert_expands("a,b[1-2", "bad hostlist \"b[1-2\": a [ is not closed");
    assert_expands("b1]", "bad hostlist \"b1]\": a ] has no [ before it");
    assert_expands("b[2-1]", "bad hostlist \"b[2-1]\": a range runs backwards");
    assert_expands("b[]", "bad hostlist \"b[]\": brackets hold numbers and ranges, as in cn[01-16,20]");
    assert_expands("[1-9999][1-9999]",
                   "bad hostlist \"[1-9999][1-9999]\": it goes past the limit of 1048576 hosts");
    g_autofree char *long_name = g_strnfill(256, 'n');
    g_autofree char *message = expand(long_name);
    assert_non_null(strstr(message, "...\": a name is longer than 255 characters"));
}

static void runs_are_compressed(void **state G_GNUC_UNUSED)
{
    assert_compresses("host99 host01 host02 host03 login", "host[99,01-03],login");
    assert_compresses("n9 n10 n011", "n[9-10,011]");
    assert_compresses("cn1-ib0 cn2-ib0", "cn[1-2]-ib0");
    assert_compresses("", "");
}

static void expanding_undoes_compressing(void **state G_GNUC_UNUSED)
{
    static const char *const PREFIXES[] = {"n", "n1", "r2n", ""}, *const SUFFIXES[] = {"", "", "-ib0", "x"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 2000; round++) {
        g_autoptr(GString) names = g_string_new(NULL);
        for (int run = g_rand_int_range(random, 1, 5); run > 0; run--) {
            const char *prefix = PREFIXES[g_rand_int(random) % 4], *suffix = SUFFIXES[g_rand_int(random) % 4];
            const int width = g_rand_int_range(random, 1, 4), first = g_rand_int_range(random, 0, 102);
            for (int number = first, last = first + g_rand_int_range(random, 0, 4); number <= last; number++)
                g_string_append_printf(names, " %s%0*d%s", prefix, width, number, suffix);
        }
        g_autofree char *list = compress(names->str + 1);
        assert_expands(list, names->str + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_expand_in_order),
        cmocka_unit_test(faults_are_named),
        cmocka_unit_test(runs_are_compressed),
        cmocka_unit_test(expanding_undoes_compressing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
