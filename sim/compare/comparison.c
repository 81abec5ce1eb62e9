#include "sim/compare/comparison.h"

#include "sim/base/text.h"
#include "sim/compare/effects.h"
#include "sim/compare/swaps.h"
#include "sim/compare/verdicts.h"

#include <inttypes.h>

/* ---- The runs' setups ---- */

/* A recording's trace does not say. */
static bool executables_differ(const TraceRun *left, const TraceRun *right)
{
    return !left->is_recording && !right->is_recording &&
           g_strcmp0(left->executable_hash, right->executable_hash) != 0;
}

static bool check_comparable(Trace *good, Trace *bad, GError **error)
{
    const TraceRun *left = trace_run(good), *right = trace_run(bad);
    if (!left->finished || !right->finished)
        return fail(error, STATUS_BAD_INPUT, "%s is unfinished, so it cannot be compared; repeat its run",
                    trace_path(left->finished ? bad : good));
    g_autofree char *left_name = g_path_get_basename(left->program ? left->program : "?");
    g_autofree char *right_name = g_path_get_basename(right->program ? right->program : "?");
    if (executables_differ(left, right) && !g_str_equal(left_name, right_name))
        return fail(error, STATUS_BAD_INPUT,
                    "%s is a run of %s and %s of %s; diff compares runs of one program", trace_path(good),
                    left_name, trace_path(bad), right_name);
    if (left->ranks != right->ranks)
        return fail(error, STATUS_BAD_INPUT,
                    "%s has %" PRId64 " rank%s and %s has %" PRId64 "; diff compares runs with equally many",
                    trace_path(good), left->ranks, plural(left->ranks), trace_path(bad), right->ranks);
    return true;
}

static char *arguments_of(Trace *trace)
{
    Database *database = trace_database(trace);
    sqlite3_stmt *row = database_query(
        database, "SELECT group_concat(quote(value)) FROM arguments WHERE position > 0", NULL, 0);
    return database_step(database, row) ? g_strdup(column_string(row, 0)) : NULL;
}

static GHashTable *pair_hosts(Trace *good, Trace *bad)
{
    GHashTable *pairs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int rank = 0; rank < trace_run(good)->ranks; rank++) {
        const char *left = trace_host(good, rank), *right = trace_host(bad, rank);
        if (left && right && !g_str_equal(left, right))
            g_hash_table_add(pairs, g_strjoin(" ", left, right, NULL));
    }
    return pairs;
}

/* ---- The first difference ---- */

typedef struct {
    const Act *act;
    RunIndex run;
} Candidate;

/* An act that no difference precedes in either run comes first, then one that none precedes in the bad run.
 */
static int lateness(const Act *act)
{
    return 2 * act->follows_difference + (act->twin ? act->twin : act)->follows_difference;
}

static bool comes_before(const Act *act, const Act *other)
{
    if (lateness(act) != lateness(other))
        return lateness(act) < lateness(other);
    return act->position != other->position ? act->position < other->position : act->rank < other->rank;
}

static Candidate find_first(const RunPair *runs, bool (*qualifies)(const Act *act))
{
    Candidate first = {0};
    for (int run = BAD; run >= GOOD; run--)
        for (unsigned i = 0; i < runs->journals[run]->acts->len; i++) {
            const Act *act = runs->journals[run]->acts->pdata[i];
            if ((run == BAD || !act->twin) && qualifies(act) && (!first.act || comes_before(act, first.act)))
                first = (Candidate){act, run};
        }
    return first;
}

static bool is_differing_transfer(const Act *act)
{
    return act->kind <= ACT_COLLECTIVE && act_differs(act);
}

static bool is_unreached(const Act *act)
{
    return act->verdict == VERDICT_UNREACHED && act->kind != ACT_EXIT && !act->twin;
}

static const Act *first_unpaired_request(const Journal *journal, int rank)
{
    for (unsigned i = 0; i < journal->acts->len; i++) {
        const Act *act = journal->acts->pdata[i];
        if (act->rank == rank && act_is_request(act) && !act->twin)
            return act;
    }
    return NULL;
}

static const Act *last_reordering(const Journal *journal, const Act *until)
{
    const Act *last = NULL;
    if (act_is_reordered(until))
        return until;
    for (unsigned i = 0; i < journal->acts->len && journal->acts->pdata[i] != until; i++) {
        const Act *act = journal->acts->pdata[i];
        if (act->rank == until->rank && act->kind == ACT_COMPLETION && act->twin &&
            act->content != act->twin->content)
            last = act;
        if (act->writes && act->peer == (until->fetches ? until->peer : until->rank) && act_is_reordered(act))
            last = act;
    }
    return last;
}

static void settle_on(Comparison *comparison, DifferenceKind kind, Candidate first)
{
    Journal *const *journals = comparison->runs.journals;
    const Act **acts = comparison->acts;
    comparison->kind = kind;
    acts[first.run] = first.act;
    acts[!first.run] = first.act->twin;
    if (kind == DIFFERENCE_REQUEST && !first.act->twin)
        acts[!first.run] = first_unpaired_request(journals[!first.run], first.act->rank);
    if (acts[BAD] && kind != DIFFERENCE_MATCH && kind != DIFFERENCE_PROGRESS)
        comparison->reordering = last_reordering(journals[BAD], acts[BAD]);
}

static DifferenceKind kind_of_transfer(const Act *act)
{
    if (!act->twin || act->kind == ACT_COLLECTIVE)
        return DIFFERENCE_REQUEST;
    return act->kind == ACT_RECEIVE ? DIFFERENCE_MATCH : DIFFERENCE_PAYLOAD;
}

static bool endings_differ(const Comparison *comparison)
{
    Journal *const *journals = comparison->runs.journals;
    return !g_str_equal(journals[GOOD]->outcome, journals[BAD]->outcome) || comparison->exits.count ||
           comparison->findings[GOOD]->len || comparison->findings[BAD]->len;
}

static void find_difference(Comparison *comparison)
{
    const Candidate transfer = find_first(&comparison->runs, is_differing_transfer);
    if (transfer.act) {
        settle_on(comparison, kind_of_transfer(transfer.act), transfer);
        /* A receive that takes nothing in the bad run has its effects in the good one. */
        if (comparison->kind == DIFFERENCE_MATCH && !transfer.act->partner)
            effects_follow(comparison, GOOD, transfer.act->twin);
        else
            effects_follow(comparison, transfer.run, transfer.act);
        return;
    }
    const Candidate unreached = find_first(&comparison->runs, is_unreached);
    /* How far the others have come when one rank stops a run is a matter of timing. */
    const bool progress_counts =
        endings_differ(comparison) ||
        g_str_equal(comparison->runs.journals[BAD]->outcome, outcome_name(OUTCOME_DEADLOCK));
    if (comparison->lines.count)
        settle_on(comparison, DIFFERENCE_OUTPUT,
                  (Candidate){comparison->lines.first, comparison->lines.first_run});
    else if (unreached.act && progress_counts)
        settle_on(comparison, DIFFERENCE_PROGRESS, unreached);
    else if (endings_differ(comparison))
        comparison->kind = DIFFERENCE_ENDING;
}

Comparison *comparison_new(Trace *good, Trace *bad, GError **error)
{
    if (!check_comparable(good, bad, error))
        return NULL;
    g_autofree char *good_arguments = arguments_of(good), *bad_arguments = arguments_of(bad);
    g_autoptr(Comparison) comparison = g_new(Comparison, 1);
    *comparison = (Comparison){
        .runs = {{journal_read(good), journal_read(bad)}, pair_hosts(good, bad)},
        .arguments_differ = !trace_run(good)->is_recording && !trace_run(bad)->is_recording &&
                            g_strcmp0(good_arguments, bad_arguments) != 0,
        .executables_differ = executables_differ(trace_run(good), trace_run(bad)),
    };
    journal_pair(comparison->runs.journals[GOOD], comparison->runs.journals[BAD]);
    verdicts_give(&comparison->runs, comparison->arguments_differ || comparison->executables_differ);
    swaps_excuse(&comparison->runs);
    effects_count_all(comparison);
    find_difference(comparison);
    return trace_check(good, error) && trace_check(bad, error) ? g_steal_pointer(&comparison) : NULL;
}

void comparison_free(Comparison *comparison)
{
    for (RunIndex run = GOOD; run < RUNS; run++) {
        g_ptr_array_unref(comparison->findings[run]);
        journal_free(comparison->runs.journals[run]);
    }
    Tally *tallies[] = {&comparison->payloads,    &comparison->matches, &comparison->requests,
                        &comparison->lines,       &comparison->exits,   &comparison->timed_payloads,
                        &comparison->timed_lines, &comparison->swaps};
    for (size_t i = 0; i < G_N_ELEMENTS(tallies); i++)
        rankset_clear(&tallies[i]->ranks);
    g_hash_table_unref(comparison->runs.host_pairs);
    g_free(comparison);
}

static bool is_beyond_rounding(const Act *act)
{
    return act->verdict == VERDICT_DIFFERENT;
}

bool comparison_is_rounding(const Comparison *comparison)
{
    return (comparison->kind == DIFFERENCE_PAYLOAD || comparison->kind == DIFFERENCE_OUTPUT) &&
           !endings_differ(comparison) && !find_first(&comparison->runs, is_beyond_rounding).act;
}
