/* The language of conditions, and the installed profiles against the rules of the libraries that they model.
 */
#include "sim/library/profile.h"
#include "sim/library/rehearsal.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define K INT64_C(1024)
#define M (K * K)

enum { MOST_RANKS = 70 };

static Problem problem_of(CollectiveKind kind, int member, int size, int64_t bytes, int64_t element)
{
    const Blocks one = {1, bytes, NULL, element}, all = {size, bytes, NULL, element}, none = {0};
    Problem problem = {kind, member, size, .input = one, .output = one, .commutes = true};
    if (kind == COLL_BARRIER || (kind == COLL_BCAST && member))
        problem.input = none;
    if (kind == COLL_BARRIER || (kind == COLL_BCAST && !member) || (kind == COLL_REDUCE && member))
        problem.output = none;
    if (kind == COLL_ALLTOALL)
        problem.input = all;
    if (kind == COLL_ALLTOALL || kind == COLL_ALLGATHER)
        problem.output = all;
    return problem;
}

/* ---- Conditions ---- */

static bool holds(const char *condition)
{
    const Problem problem = problem_of(COLL_ALLREDUCE, 0, 6, 2 * K, 8);
    const Traits traits = traits_of(&problem);
    g_autoptr(GArray) premises = premises_parse(condition, NULL);
    assert_non_null(premises);
    for (unsigned i = 0; i < premises->len; i++)
        if (premise_holds(&g_array_index(premises, Premise, i), &traits))
            return true;
    return false;
}

static void conditions_mean_what_they_say(G_GNUC_UNUSED void **state)
{
    static const char *const TRUE_ONES[] = {"bytes == 2KiB",          "bytes<=2048",
                                            "bytes >= 2 KiB",         "count == 256",
                                            "total_bytes == 12K",     "lower_power_of_2 == 4",
                                            "hosts == ranks",         "ranks ~= 5",
                                            "commutes and not odd",   "not ranks < 6",
                                            "odd or commutes",        "odd and varies or ranks > 5.5",
                                            "ranks < 2e-3*bytes + 2", "RANKS > 1 AND count > ranks"};
    static const char *const FALSE_ONES[] = {"bytes < 2KiB", "power_of_2", "not commutes",
                                             "ranks < 1e-3 * bytes + 2", "commutes and odd or in_place"};
    for (size_t i = 0; i < G_N_ELEMENTS(TRUE_ONES); i++)
        assert_true(holds(TRUE_ONES[i]));
    for (size_t i = 0; i < G_N_ELEMENTS(FALSE_ONES); i++)
        assert_false(holds(FALSE_ONES[i]));
}

static void malformed_conditions_are_refused(G_GNUC_UNUSED void **state)
{
    static const char *const TEXTS[] = {"",           "ranks",         "ranks <",       "ranks = 2",
                                        "ranks < -1", "ranks < 1,024", "ranks < 2 3",   "ranks < 1e999",
                                        "odd == 1",   "odd and",       "(odd)",         "bytes < 2XB",
                                        "4 < ranks",  "ranks ≤ 2",     "ranks < 2 * 3", "\xff"};
    for (size_t i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(premises_parse(TEXTS[i], &error));
        assert_non_null(error);
    }
}

/* ---- Selection: each rule from both sides of its limits, for elements of 4 bytes ---- */

typedef struct {
    CollectiveKind kind;
    int ranks;
    int64_t bytes;
    const char *method;
} Cell;

static void assert_selects(const Library *library, Problem problem, const char *expected)
{
    g_autofree char *method = method_format(problem.kind, library_select(library, &problem).method);
    assert_string_equal(method, expected);
}

static Library *assert_cells(const char *name, const Cell *cells)
{
    Library *library = profile_load(name, NULL);
    assert_non_null(library);
    for (const Cell *cell = cells; cell->method; cell++)
        assert_selects(library, problem_of(cell->kind, 0, cell->ranks, cell->bytes, 4), cell->method);
    return library;
}

static void mpich_selects_by_its_tables(G_GNUC_UNUSED void **state)
{
    static const Cell CELLS[] = {{COLL_BCAST, 7, M, "binomial"},
                                 {COLL_BCAST, 8, 12288, "binomial"},
                                 {COLL_BCAST, 8, 12292, "scatter-doubling"},
                                 {COLL_BCAST, 8, 512 * K, "scatter-doubling"},
                                 {COLL_BCAST, 8, 512 * K + 4, "scatter-ring"},
                                 {COLL_BCAST, 9, 12292, "scatter-ring"},
                                 {COLL_REDUCE, 8, 2048, "binomial"},
                                 {COLL_REDUCE, 8, 2052, "rabenseifner"},
                                 {COLL_ALLREDUCE, 2, 8, "recursive-doubling"},
                                 {COLL_ALLREDUCE, 7, 12, "recursive-doubling"},
                                 {COLL_ALLREDUCE, 7, 16, "rabenseifner"},
                                 {COLL_ALLGATHER, 8, 64 * K - 4, "recursive-doubling"},
                                 {COLL_ALLGATHER, 8, 64 * K, "ring"},
                                 {COLL_ALLGATHER, 10, 8188, "bruck"},
                                 {COLL_ALLGATHER, 10, 8192, "ring"},
                                 {COLL_ALLTOALL, 8, 256, "bruck"},
                                 {COLL_ALLTOALL, 7, 256, "scattered"},
                                 {COLL_ALLTOALL, 8, 32 * K, "scattered"},
                                 {COLL_ALLTOALL, 8, 32 * K + 4, "pairwise"},
                                 {COLL_BARRIER, 8, 0, "dissemination"},
                                 {0}};
    g_autofree Library *library = assert_cells("mpich", CELLS);
    Problem problem = problem_of(COLL_ALLREDUCE, 0, 8, K, 4);
    problem.has_user_op = true;
    assert_selects(library, problem, "recursive-doubling");
    problem.hosts = 2;
    assert_selects(library, problem, "by-host");
    problem.commutes = false;
    assert_selects(library, problem, "recursive-doubling");
}

static void open_mpi_2_selects_by_its_tables(G_GNUC_UNUSED void **state)
{
    static const Cell CELLS[] = {{COLL_BCAST, 4, 2044, "binomial-elements"},
                                 {COLL_BCAST, 4, 2048, "split-binary-elements,segment=1KiB"},
                                 {COLL_BCAST, 2, 370724, "split-binary-elements,segment=1KiB"},
                                 {COLL_BCAST, 2, 370728, "pipeline-elements,segment=128KiB"},
                                 {COLL_BCAST, 8, 4000000, "pipeline-elements,segment=128KiB"},
                                 {COLL_BCAST, 9, 4000000, "split-binary-elements,segment=8KiB"},
                                 {COLL_BCAST, 13, 6000000, "pipeline-elements,segment=64KiB"},
                                 {COLL_BCAST, 21, 4000000, "pipeline-elements,segment=16KiB"},
                                 {COLL_BCAST, 22, 4000000, "pipeline-elements"},
                                 {COLL_REDUCE, 7, 508, "linear"},
                                 {COLL_REDUCE, 7, 20476, "binomial"},
                                 {COLL_REDUCE, 62, 100 * K, "binomial,segment=1KiB"},
                                 {COLL_REDUCE, 61, 100 * K, "pipeline,segment=1KiB"},
                                 {COLL_REDUCE, 13, 100 * K, "binary,segment=32KiB"},
                                 {COLL_REDUCE, 5, 100 * K, "pipeline,segment=32KiB"},
                                 {COLL_REDUCE, 2, 100 * K, "pipeline,segment=64KiB"},
                                 {COLL_ALLREDUCE, 4, 9996, "recursive-doubling"},
                                 {COLL_ALLREDUCE, 4, 4 * M, "ring"},
                                 {COLL_ALLREDUCE, 4, 4 * M + 4, "ring,segment=1MiB"},
                                 {COLL_ALLREDUCE, 2500, 10000, "reduce-bcast"},
                                 {COLL_ALLGATHER, 4, 12496, "recursive-doubling"},
                                 {COLL_ALLGATHER, 4, 12500, "neighbor-exchange"},
                                 {COLL_ALLGATHER, 5, 9996, "bruck"},
                                 {COLL_ALLGATHER, 5, 10000, "ring"},
                                 {COLL_ALLTOALL, 13, 196, "bruck"},
                                 {COLL_ALLTOALL, 12, 196, "linear"},
                                 {COLL_ALLTOALL, 12, 3000, "pairwise"},
                                 {COLL_BARRIER, 8, 0, "recursive-doubling"},
                                 {COLL_BARRIER, 9, 0, "dissemination"},
                                 {0}};
    g_autofree Library *library = assert_cells("openmpi-2.1", CELLS);
    assert_selects(library, problem_of(COLL_BCAST, 0, 2, M, M), "binomial-elements");
}

static void open_mpi_4_selects_by_its_tables(G_GNUC_UNUSED void **state)
{
    static const Cell CELLS[] = {{COLL_BCAST, 3, 28, "pipeline,segment=0"},
                                 {COLL_BCAST, 3, 32, "binary"},
                                 {COLL_BCAST, 3, 512, "knomial"},
                                 {COLL_BCAST, 3, 128 * K, "chain"},
                                 {COLL_BCAST, 4, M - 4, "linear"},
                                 {COLL_BCAST, 7, M, "chain"},
                                 {COLL_BCAST, 15, M, "linear"},
                                 {COLL_BCAST, 16, M - 4, "binomial"},
                                 {COLL_BCAST, 31, M, "scatter-doubling-elements"},
                                 {COLL_BCAST, 32, M, "knomial"},
                                 {COLL_REDUCE, 3, 4, "rabenseifner"},
                                 {COLL_REDUCE, 4, 4 * K, "chain"},
                                 {COLL_REDUCE, 8, 8 * K - 4, "binary"},
                                 {COLL_REDUCE, 16, 4 * K, "binomial"},
                                 {COLL_ALLREDUCE, 3, 64 * K, "ring,segment=1MiB"},
                                 {COLL_ALLREDUCE, 8, 8 * K, "rabenseifner"},
                                 {COLL_ALLREDUCE, 64, 256 * K - 4, "recursive-doubling"},
                                 {COLL_ALLGATHER, 16, M, "recursive-doubling"},
                                 {COLL_ALLGATHER, 31, M, "bruck"},
                                 {COLL_ALLGATHER, 32, K, "neighbor-exchange"},
                                 {COLL_ALLGATHER, 33, K, "ring"},
                                 {COLL_ALLGATHER, 64, 508, "recursive-doubling"},
                                 {COLL_ALLTOALL, 7, 512 * K, "pairwise"},
                                 {COLL_ALLTOALL, 16, 4, "bruck"},
                                 {COLL_ALLTOALL, 32, 512, "linear"},
                                 {COLL_BARRIER, 4, 0, "linear"},
                                 {COLL_BARRIER, 63, 0, "recursive-doubling"},
                                 {COLL_BARRIER, 64, 0, "dissemination"},
                                 {0}};
    g_free(assert_cells("openmpi", CELLS));
}

/* ---- What the portability check takes for granted ---- */

static const CollectiveKind TUNED[] = {COLL_BARRIER,   COLL_BCAST,     COLL_REDUCE,
                                       COLL_ALLREDUCE, COLL_ALLGATHER, COLL_ALLTOALL};

static void assert_serves_every_form(const Library *library, Problem problem)
{
    for (unsigned flags = 0; flags < 16; flags++) {
        problem.commutes = flags & 1U || (problem.kind != COLL_REDUCE && problem.kind != COLL_ALLREDUCE);
        problem.has_user_op = !problem.commutes;
        problem.varies = flags & 2U && (problem.kind == COLL_ALLGATHER || problem.kind == COLL_ALLTOALL);
        problem.in_place = flags & 4U;
        problem.hosts = flags & 8U ? MIN(2, problem.size) : 0;
        assert_null(method_obstacle(library_select(library, &problem).method, &problem));
    }
}

static void assert_right_when_alike(const Tuning *tuning, CollectiveKind kind, int size, int64_t bytes)
{
    Problem problems[MOST_RANKS];
    for (int member = 0; member < size; member++)
        problems[member] = problem_of(kind, member, size, bytes, 4);
    assert_serves_every_form(tuning->library, problems[0]);
    const Cast cast = {size, problems, NULL};
    g_auto(Rehearsal) rehearsal = {0};
    if (rehearsal_is_needed(cast, tuning)) {
        assert_true(rehearsal_plan(&rehearsal, cast, tuning, INT64_MAX));
        assert_false(rehearsal_fails(&rehearsal, EAGER_NONE_AND_ALL, false));
    }
}

static void profiles_are_right_where_ranks_call_alike(G_GNUC_UNUSED void **state)
{
    static const int SIZES[] = {1, 2, 3, 4, 7, 8, 13, 16, 17, 31, 32, 33, 64, MOST_RANKS};
    static const int64_t BYTES[] = {0, 4, 12, 200, 2048, 2052, 20004, 400004, M + 4};
    g_auto(GStrv) names = profile_names();
    assert_int_equal(g_strv_length(names), 4);
    for (char **name = names; *name; name++) {
        g_auto(Tuning) tuning = {0};
        assert_true(tuning_set_library(*name, &tuning, NULL));
        for (size_t kind = 0; kind < G_N_ELEMENTS(TUNED); kind++)
            for (size_t size = 0; size < G_N_ELEMENTS(SIZES); size++)
                for (size_t bytes = 0; bytes < G_N_ELEMENTS(BYTES); bytes++)
                    assert_right_when_alike(&tuning, TUNED[kind], SIZES[size], BYTES[bytes]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(conditions_mean_what_they_say),
        cmocka_unit_test(malformed_conditions_are_refused),
        cmocka_unit_test(mpich_selects_by_its_tables),
        cmocka_unit_test(open_mpi_2_selects_by_its_tables),
        cmocka_unit_test(open_mpi_4_selects_by_its_tables),
        cmocka_unit_test(profiles_are_right_where_ranks_call_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
