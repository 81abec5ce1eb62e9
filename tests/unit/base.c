/* Sizes, sets of ranks and users' text. */
#include "sim/base/rankset.h"
#include "sim/base/text.h"
#include "sim/base/units.h"

#include <setjmp.h>

#include <cmocka.h>

static void assert_text(char *owned, const char *expected)
{
    assert_string_equal(owned, expected);
    g_free(owned);
}

static void sizes_are_read_and_written(G_GNUC_UNUSED void **state)
{
    static const struct {
        const char *typed;
        int64_t bytes;
        const char *written;
    } SIZES[] = {{"0", 0, "0"},
                 {"4041", 4041, "4041"},
                 {"010", 10, "10"},
                 {" 4096 B ", 4096, "4KiB"},
                 {"64k", 65536, "64KiB"},
                 {"12KB", 12288, "12KiB"},
                 {"1.5 MiB", 1572864, "1536KiB"},
                 {"3g", INT64_C(3) << 30, "3GiB"},
                 {"1024T", INT64_C(1) << 50, "1024TiB"},
                 {"INF", SIZE_UNLIMITED, "inf"}};
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        int64_t typed, written;
        assert_true(size_parse(SIZES[i].typed, &typed));
        assert_true(size_parse(SIZES[i].written, &written));
        assert_int_equal(typed, SIZES[i].bytes);
        assert_int_equal(written, SIZES[i].bytes);
        assert_text(size_format(typed), SIZES[i].written);
    }
}

static void bad_sizes_are_refused(G_GNUC_UNUSED void **state)
{
    static const char *const BAD[] = {"",    "k",    ".",   "-1",  "12.288", "1,024", "1.2.3k",
                                      "1e3", "0x10", "8iB", "8kk", "8 k B",  "nan",   "99999999T"};
    int64_t bytes;
    for (size_t i = 0; i < G_N_ELEMENTS(BAD); i++)
        if (size_parse(BAD[i], &bytes))
            fail_msg("took \"%s\"", BAD[i]);
}

static void rank_sets_agree_with_an_array_of_flags(G_GNUC_UNUSED void **state)
{
    enum { RANKS = 60 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int additions = 1; additions < 3 * RANKS; additions++) {
        g_auto(RankSet) set = {0};
        g_auto(RankSet) reread = {0};
        bool flags[RANKS + 1] = {0};
        for (int i = 0; i < additions; i++) {
            const int rank = g_rand_int_range(random, 0, RANKS);
            flags[rank] = true;
            rankset_add(&set, rank);
        }
        g_autofree char *list = rankset_format(&set);
        assert_true(rankset_parse(&reread, list));
        int size = 0, runs = 0;
        for (int rank = 0; rank < RANKS; rank++) {
            assert_int_equal(rankset_contains(&set, rank), flags[rank]);
            assert_int_equal(rankset_contains(&reread, rank), flags[rank]);
            size += flags[rank];
            runs += flags[rank] && !flags[rank + 1];
        }
        assert_int_equal(rankset_size(&set), size);
        assert_int_equal(set.ranges->len, runs);
    }
}

static void assert_phrase(const char *list, int first, const char *phrase)
{
    g_auto(RankSet) set = {0};
    assert_int_equal(rankset_first(&set), -1);
    assert_true(rankset_parse(&set, list));
    assert_int_equal(rankset_first(&set), first);
    assert_text(rankset_phrase(&set), phrase);
}

static void rank_lists_are_merged_and_cut_short(G_GNUC_UNUSED void **state)
{
    assert_phrase("3,3-3", 3, "rank 3");
    assert_phrase("6-7, 2 ,0,4 - 5", 0, "ranks 0,2,4-7");
    assert_phrase("2,4,6,9,1-8", 1, "ranks 1-9");
    assert_phrase("0,2,4,6,8,10", 0, "ranks 0,2,4,6,8,10");
    assert_phrase("0,2,4,6,8,10,12-13", 0, "ranks 0,2,4,...,13 (8 ranks)");
}

static void bad_rank_lists_are_refused(G_GNUC_UNUSED void **state)
{
    static const char *const BAD[] = {"", ",", "1,", "-1", "1-", "3-2", "1-2-3", "1 2", "x", "2147483647"};
    for (size_t i = 0; i < G_N_ELEMENTS(BAD); i++) {
        g_auto(RankSet) set = {0};
        if (rankset_parse(&set, BAD[i]))
            fail_msg("took \"%s\"", BAD[i]);
    }
}

#define PRINTABLE(literal) text_printable(literal, sizeof(literal) - 1)

static void printable_text_cannot_steer_a_terminal(G_GNUC_UNUSED void **state)
{
    assert_text(PRINTABLE(""), "");
    assert_text(PRINTABLE("na\u00efve \u03c0"), "na\u00efve \u03c0");
    assert_text(PRINTABLE("\033[2J\n\0\177"), "\\x1b[2J\\x0a\\x00\\x7f");
    assert_text(PRINTABLE("\xc2\x9b\xff\xc0\x80"), "\\xc2\\x9b\\xff\\xc0\\x80");
    assert_text(text_printable("\u03c0", 1), "\\xcf");
}

static void shell_words_are_quoted_only_where_needed(G_GNUC_UNUSED void **state)
{
    char *words[] = {"./a.out", "--steps=5", "", "a b", "it's", "$HOME", "*", "~", NULL};
    assert_text(text_shell_command(words), "./a.out --steps=5 '' 'a b' 'it'\\''s' '$HOME' '*' '~'");
}

static void only_near_misses_get_a_suggestion(G_GNUC_UNUSED void **state)
{
    static const char *const NAMES[] = {"hosts", "hostfile", "platform", NULL};
    assert_ptr_equal(text_nearest("host", NAMES), NAMES[0]);
    assert_ptr_equal(text_nearest("HOSTFIL", NAMES), NAMES[1]);
    assert_ptr_equal(text_nearest("platfrom", NAMES), NAMES[2]);
    assert_null(text_nearest("seed", NAMES));
    assert_null(text_nearest("", NAMES));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_are_read_and_written),
        cmocka_unit_test(bad_sizes_are_refused),
        cmocka_unit_test(rank_sets_agree_with_an_array_of_flags),
        cmocka_unit_test(rank_lists_are_merged_and_cut_short),
        cmocka_unit_test(bad_rank_lists_are_refused),
        cmocka_unit_test(printable_text_cannot_steer_a_terminal),
        cmocka_unit_test(shell_words_are_quoted_only_where_needed),
        cmocka_unit_test(only_near_misses_get_a_suggestion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
