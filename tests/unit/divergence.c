/* What counts as a divergence, in output and in files, and how it is told. */
#include "sim/divergence/divergence.h"

#include "sim/divergence/products.h"
#include "sim/overlay/layout.h"

#include <glib/gstdio.h>
#include <math.h>
#include <setjmp.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

#define DIRECTORY "/job"

enum { MOST_FILES = 3, LARGE = 600000 };

typedef struct {
    const char *name;
    const void *data;
    size_t size; /* 0 for a string */
    bool is_link, is_shared;
} File;

typedef struct {
    const char *outputs[2], *hosts[2];
    File files[MOST_FILES];
} Run;

static void write_files(const Run *run, const char *place, GPtrArray *made)
{
    g_autoptr(GString) writers = g_string_new(NULL);
    g_ptr_array_add(made, g_strconcat(place, OVERLAY_FILES, NULL));
    g_ptr_array_add(made, g_strconcat(place, OVERLAY_FILES DIRECTORY, NULL));
    assert_int_equal(g_mkdir_with_parents(made->pdata[1], 0700), 0);
    for (const File *file = run->files; file < run->files + MOST_FILES && file->name; file++) {
        char *path = g_strconcat(place, OVERLAY_FILES DIRECTORY "/", file->name, NULL);
        g_ptr_array_add(made, path);
        assert_true(file->is_link
                        ? symlink(file->data, path) == 0
                        : g_file_set_contents_full(path, file->data, file->size ? (gssize)file->size : -1, 0,
                                                   0600, NULL));
        g_string_append_printf(writers, "0 " DIRECTORY "/%s%c%d " DIRECTORY "/%s%c", file->name, 0,
                               file->is_shared, file->name, 0);
    }
    char *log = g_strconcat(place, OVERLAY_WRITERS, NULL);
    g_ptr_array_add(made, log);
    assert_true(g_file_set_contents_full(log, writers->str, (gssize)writers->len, 0, 0600, NULL));
}

static GArray *products_of(Run run)
{
    static const char *const HOSTS[] = {"host01", "host02"};
    g_autoptr(Harvest) harvest = harvest_new();
    harvest_observe(harvest, &(Event){EVENT_BEGIN, .begin = {2}});
    for (int rank = 0; rank < 2; rank++) {
        const char *host = run.hosts[rank] ? run.hosts[rank] : HOSTS[rank];
        harvest_observe(harvest, &(Event){EVENT_HOST, .data = host, strlen(host), .host = {rank, 0}});
    }
    for (int rank = 0; rank < 2 && run.outputs[rank]; rank++)
        harvest_observe(harvest, &(Event){EVENT_OUTPUT, rank, .data = run.outputs[rank],
                                          strlen(run.outputs[rank]), .output = {STDOUT_FILENO}});

    g_autofree char *place = g_dir_make_tmp(NULL, NULL);
    g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
    write_files(&run, place, made);
    GArray *products = g_array_new(FALSE, FALSE, 1);
    harvest_gather(harvest, place, DIRECTORY, products);
    for (unsigned i = made->len; i--;)
        g_remove(made->pdata[i]);
    g_rmdir(place);
    return products;
}

#define PRINTS(...) ((Run){.outputs = {__VA_ARGS__}})
#define WRITES(...) ((Run){.files = {__VA_ARGS__}})
#define TEXT(file, text)               \
    {                                  \
        .name = (file), .data = (text) \
    }
#define SHARED(text) WRITES({"log", text, .is_shared = true})
#define BINARY(type, ...) WRITES({"data", (type[]){__VA_ARGS__}, .size = sizeof(type[]){__VA_ARGS__}})

static Likeness likeness_under(const Masks *masks, Run usual, Run other)
{
    g_autoptr(GArray) one = products_of(usual);
    g_autoptr(GArray) two = products_of(other);
    const Likeness likeness = divergence_between(masks, one, two).likeness;
    assert_int_equal(divergence_between(masks, two, one).likeness, likeness);
    return likeness;
}

static Likeness likeness_after(Run usual, Run skewed, Run other)
{
    g_autoptr(Masks) masks = masks_new(NULL, NULL);
    g_autoptr(GArray) products = products_of(usual);
    g_autoptr(GArray) again = products_of(skewed);
    masks_learn(masks, products, again);
    return likeness_under(masks, usual, other);
}

static Likeness likeness_of(Run usual, Run other)
{
    return likeness_after(usual, usual, other);
}

#define assert_same(likeness) assert_int_equal(likeness, LIKENESS_SAME)
#define assert_rounding(likeness) assert_int_equal(likeness, LIKENESS_ROUNDING)
#define assert_different(likeness) assert_int_equal(likeness, LIKENESS_DIFFERENT)

static void numbers_are_judged(G_GNUC_UNUSED void **state)
{
    static const struct {
        const char *usual, *other;
        Likeness likeness;
    } CASES[] = {
        {"x =  7", "x = 7", LIKENESS_SAME},
        {"sum 4006", "sum 4007", LIKENESS_DIFFERENT},
        {"123456789012345678", "123456789012345679", LIKENESS_DIFFERENT},
        {"1000000.0", "1000001.0", LIKENESS_DIFFERENT},
        {"0.5", "0.6", LIKENESS_DIFFERENT},
        {"0.5", "-0.5", LIKENESS_DIFFERENT},
        {"1.252813852813", "1.252813952813", LIKENESS_DIFFERENT},
        {"1.2528138528138526", "1.2528138528138529", LIKENESS_ROUNDING},
        {"1", "0.99999999999999989", LIKENESS_ROUNDING},
        {"1.234567e+05", "1.234568e+05", LIKENESS_ROUNDING},
        {"1234.567871", "1234.568115", LIKENESS_ROUNDING},
        {"0.9999999999999999D+02", "0.1000000000000000D+03", LIKENESS_ROUNDING},
        {"0.1D+02", "0.1D+03", LIKENESS_DIFFERENT},
        {"0.9999999999999999+102", "0.1000000000000000+103", LIKENESS_ROUNDING},
        {"residual=1.1e-16", "residual=-3e-17", LIKENESS_ROUNDING},
        {"residual=0", "residual=2.7e-11", LIKENESS_ROUNDING},
        {"residual=1e-16", "residual=1e-3", LIKENESS_DIFFERENT},
        {"0.000", "-0.000", LIKENESS_ROUNDING},
        {"nan", "-nan", LIKENESS_ROUNDING},
        {"NaN", "1.5", LIKENESS_DIFFERENT},
        {"inf", "1e308", LIKENESS_DIFFERENT},
        {"PASSED 1.0000000000000002", "FAILED 1.0000000000000004", LIKENESS_DIFFERENT},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        if (likeness_of(PRINTS(CASES[i].usual), PRINTS(CASES[i].other)) != CASES[i].likeness)
            fail_msg("%s against %s", CASES[i].usual, CASES[i].other);
}

static void order_counts_within_one_writer(G_GNUC_UNUSED void **state)
{
    assert_different(likeness_of(PRINTS("got 1\ngot 2\n"), PRINTS("got 2\ngot 1\n")));
    assert_different(likeness_of(PRINTS("a\n", "b\n"), PRINTS("b\n", "a\n")));
    assert_different(likeness_of(WRITES(TEXT("log", "a\nb\n")), WRITES(TEXT("log", "b\na\n"))));
    assert_same(likeness_of(SHARED("a 1\nb\na 2\n"), SHARED("a 2\na 1\nb\n")));
    assert_different(likeness_of(SHARED("a\nb\na\n"), SHARED("b\na\nb\n")));
    assert_rounding(likeness_of(SHARED("1e-17 on 0\n2e-17 on 1\n"), SHARED("0.0 on 1\n3e-17 on 0\n")));
    const Run usual = SHARED("0.1: 0 has 5\n0.2: 1 has 6\n"), skewed = SHARED("9.1: 0 has 5\n7.2: 1 has 6\n");
    assert_same(likeness_after(usual, skewed, SHARED("0.1: 1 has 6\n0.3: 0 has 5\n")));
    assert_different(likeness_after(usual, skewed, SHARED("0.1: 1 has 5\n0.3: 0 has 6\n")));
}

static void only_what_moves_is_masked(G_GNUC_UNUSED void **state)
{
    const Run usual = PRINTS("Wed Jan  1 00:00:00: sum 42 in  12 us\n1.5\n0.25\n");
    const Run skewed = PRINTS("Thu Jan  2 01:01:01: sum 42 in 3.1e+02 s\n1.5\n*****\n");
    assert_same(
        likeness_after(usual, skewed, PRINTS("Fri Jan  3 02:03:04: sum 42 in inf ms\n1.5\n100.75\n")));
    assert_different(
        likeness_after(usual, skewed, PRINTS("Wed Jan  1 00:00:00: sum 43 in 13 us\n1.5\n0.25\n")));
    assert_different(
        likeness_after(usual, skewed, PRINTS("Wed Jan  1 00:00:00: sum 42 in 12 us\n2.5\n0.25\n")));
}

static void lines_come_and_go_with_the_clock(G_GNUC_UNUSED void **state)
{
    const Run usual = PRINTS("io 1\nmpi 2\nsum 42\n"), skewed = PRINTS("10%\r50%\rmpi 8\nio 9\nsum 42\n");
    assert_same(likeness_after(usual, skewed, PRINTS("70%\rmpi 1\nio 3\nsum 42\n")));
    assert_different(likeness_after(usual, skewed, PRINTS("70%\rio 1\nmpi 2\nsum 41\n")));
    assert_different(likeness_after(usual, skewed, PRINTS("io 1\nmpi 2\n")));
}

static void hosts_are_no_difference(G_GNUC_UNUSED void **state)
{
    const Run usual = {
        {"0 on host01.\n"},
        .files = {TEXT("log_host01", "a"), TEXT("log_host02", "b"), {"z", "host01\0\0\1", .size = 9}}};
    Run other = {{"0 on x-9.\n"},
                 {"x-9", "host01"},
                 {TEXT("log_x-9", "a"), TEXT("log_host01", "b"), {"z", "x-9\0\0\0\0\0\1", .size = 9}}};
    assert_same(likeness_of(usual, other));
    other.outputs[0] = "1 on x-9.\n";
    assert_different(likeness_of(usual, other));
}

static void files_are_paired_by_masked_names(G_GNUC_UNUSED void **state)
{
    const Run usual = WRITES(TEXT("run_20200101-000000.r0", "a"), TEXT("run_20200101-000000.r1", "b"));
    const Run skewed = WRITES(TEXT("run_20200102-010104.r0", "a"), TEXT("run_20200102-010102.r1", "b"));
    assert_same(likeness_after(
        usual, skewed, WRITES(TEXT("run_20200101-000009.r0", "a"), TEXT("run_20200101-000001.r1", "b"))));
    assert_different(likeness_after(
        usual, skewed, WRITES(TEXT("run_20200101-000009.r0", "b"), TEXT("run_20200101-000001.r1", "a"))));
    assert_different(likeness_after(usual, skewed, WRITES(TEXT("run_20200101-000000.r0", "a"))));
    assert_different(likeness_of(WRITES(TEXT("out.1", "a")), WRITES(TEXT("out.2", "a"))));
    assert_different(
        likeness_of(WRITES({"last", "a", .is_link = true}), WRITES({"last", "b", .is_link = true})));
    assert_different(likeness_of(WRITES({"input", OVERLAY_REMOVED, .is_link = true}), PRINTS("")));
}

static void binary_files_are_judged(G_GNUC_UNUSED void **state)
{
    assert_rounding(likeness_of(BINARY(double, 0.3, 0, 7), BINARY(double, 0.1 + 0.2, 1e-17, 7)));
    assert_rounding(likeness_of(BINARY(float, 0, 0.3F, 0.7F),
                                BINARY(float, 0, nextafterf(0.3F, 1), nextafterf(0.7F, 0))));
    assert_different(likeness_of(BINARY(double, 0.3, 7), BINARY(double, 0.3001, 7)));
    assert_different(likeness_of(BINARY(double, 100000), BINARY(double, 100001)));
    assert_different(likeness_of(BINARY(double, 1, 0), BINARY(double, NAN, 0)));
    assert_different(likeness_of(BINARY(int, 1, 2, 3), BINARY(int, 1, 3, 3)));
    assert_different(likeness_of(BINARY(int, 1, 2, 3), BINARY(int, 1, 2)));
    const Run usual = BINARY(double, 42, 0.001), skewed = BINARY(double, 42, 3.1415);
    assert_same(likeness_after(usual, skewed, BINARY(double, 42, 0.0027)));
    assert_different(likeness_after(usual, skewed, BINARY(double, 43, 0.0027)));
}

#define HEADED(time, last) \
    WRITES({"data", "took " time " seconds\n\1" last, .size = sizeof("took " time " seconds\n\1" last)})

static void a_header_may_change_its_length(G_GNUC_UNUSED void **state)
{
    assert_same(likeness_after(HEADED("0.1", "a"), HEADED("12.5", "a"), HEADED("0.125", "a")));
    assert_different(likeness_after(HEADED("0.1", "a"), HEADED("12.5", "a"), HEADED("0.125", "b")));
}

static void large_products_are_digested(G_GNUC_UNUSED void **state)
{
    g_autofree double *values = g_new(double, LARGE);
    for (int i = 0; i < LARGE; i++)
        values[i] = 1 + i / 7.0;
    g_autofree double *changed = g_memdup2(values, LARGE * sizeof *values);
    const Run usual = WRITES({"data", values, .size = LARGE * sizeof *values}),
              other = WRITES({"data", changed, .size = LARGE * sizeof *values});
    g_autoptr(GArray) products = products_of(usual);
    assert_true(products->len < LARGE / 50);
    changed[LARGE / 2] = nextafter(changed[LARGE / 2], 0);
    assert_rounding(likeness_of(usual, other));
    changed[LARGE - 1] += 0.25;
    assert_different(likeness_of(usual, other));

    g_autofree char *filler = g_strnfill(LARGE * sizeof *values, ' ');
    for (size_t i = 0; i < LARGE * sizeof *values; i += 1000)
        filler[i] = '\n';
    g_autofree char *slow = g_strconcat("took 10.5\n", filler, "sum 42\n", NULL),
                    *quick = g_strconcat("took 0.1\n", filler, "sum 42\n", NULL),
                    *wrong = g_strconcat("took 0.1\n", filler, "sum 43\n", NULL);
    assert_same(likeness_after(PRINTS(quick), PRINTS(slow), PRINTS(slow)));
    assert_different(
        likeness_after(WRITES(TEXT("out", quick)), WRITES(TEXT("out", slow)), WRITES(TEXT("out", wrong))));
}

static void users_mask_more(G_GNUC_UNUSED void **state)
{
    g_autoptr(Masks) masks = masks_new((char *[]){"by \\w+", "^debug.*", "^scratch.*", NULL}, NULL);
    assert_same(likeness_under(masks, PRINTS("7 by ann\ndebug \xff\n"), PRINTS("7 by robert\n")));
    assert_different(likeness_under(masks, PRINTS("7 by ann\n"), PRINTS("8 by ann\n")));
    assert_same(likeness_under(masks, WRITES(TEXT("scratch.txt", "a")), WRITES(TEXT("scratch.txt", "b"))));
    g_autoptr(GError) error = NULL;
    assert_null(masks_new((char *[]){"(", NULL}, &error));
    assert_true(g_str_has_prefix(error->message, "--mask: '(' is not a regular expression"));
}

static void assert_explained(Run usual, Run other, const char *expected)
{
    g_autoptr(Masks) masks = masks_new(NULL, NULL);
    g_autoptr(GArray) one = products_of(usual);
    g_autoptr(GArray) two = products_of(other);
    Finding *finding = divergence_explain(masks, one, two);
    g_autoptr(GString) text = g_string_new(SEVERITY_NAMES[finding->severity]);
    for (unsigned i = 0; i + 1 < finding->lines->len; i++)
        g_string_append_printf(text, "|%s", ((const FindingLine *)finding->lines->pdata[i])->text);
    finding_free(finding);
    assert_string_equal(text->str, expected);
}

static void the_worst_differences_are_shown(G_GNUC_UNUSED void **state)
{
    assert_explained(PRINTS("0.0\n", "a\nb 1\033\n"), PRINTS("1e-17\n", "a\nb 2\033\n"),
                     "error|rank 1, line 2: b 1\\x1b|rank 1, line 2: b 2\\x1b");
    assert_explained(PRINTS("a\nc\n"), PRINTS("a\nb\nc\n"), "error|rank 0: (no such line)|rank 0, line 2: b");
    assert_explained(BINARY(double, 0, 0.3), BINARY(double, 0, 0.1 + 0.2),
                     "warning|data, byte 8: 0.29999999999999999 (as a double)|data, byte 8: "
                     "0.30000000000000004 (as a double)");
    assert_explained(PRINTS(""), WRITES(TEXT("core", "x")), "error|core: (not touched)|core: (written)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_judged),
        cmocka_unit_test(order_counts_within_one_writer),
        cmocka_unit_test(only_what_moves_is_masked),
        cmocka_unit_test(lines_come_and_go_with_the_clock),
        cmocka_unit_test(hosts_are_no_difference),
        cmocka_unit_test(files_are_paired_by_masked_names),
        cmocka_unit_test(binary_files_are_judged),
        cmocka_unit_test(a_header_may_change_its_length),
        cmocka_unit_test(large_products_are_digested),
        cmocka_unit_test(users_mask_more),
        cmocka_unit_test(the_worst_differences_are_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
