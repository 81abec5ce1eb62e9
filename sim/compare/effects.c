#include "sim/compare/effects.h"

static void tally_add(Tally *tally, RunIndex run, const Act *act, int rank)
{
    tally->count++;
    tally->beyond_rounding += act->verdict == VERDICT_DIFFERENT;
    rankset_add(&tally->ranks, rank);
    if (!tally->first || act->rank < tally->first->rank) {
        tally->first = act;
        tally->first_run = run;
    }
}

static void count_act(Comparison *comparison, RunIndex run, const Act *act)
{
    const bool is_line = act->kind == ACT_OUTPUT;
    comparison->message_count += run == BAD && act->kind == ACT_SEND;
    comparison->access_count += run == BAD && act->kind == ACT_ACCESS;
    comparison->line_count +=
        run == BAD && is_line && !trace_run(comparison->runs.journals[GOOD]->trace)->is_recording;
    comparison->reorderings += act->kind == ACT_COMPLETION && act->twin && act->content != act->twin->content;
    if (act->verdict == VERDICT_TIMING)
        tally_add(is_line ? &comparison->timed_lines : &comparison->timed_payloads, run, act, act->rank);
    else if (act->verdict == VERDICT_SWAPPED)
        tally_add(&comparison->swaps, run, act, act->rank);
    else if (act_differs(act) && (is_line || act->kind == ACT_EXIT))
        tally_add(is_line ? &comparison->lines : &comparison->exits, run, act, act->rank);
}

/* By its kind and its first place. Its message may hold counts that depend on timing. */
static char *finding_identity(const Finding *finding)
{
    const Stack *stack = NULL;
    for (unsigned i = 0; i < finding->lines->len && !stack; i++)
        stack = ((const FindingLine *)finding->lines->pdata[i])->stack;
    g_autofree char *place = stack_format(stack);
    return g_strconcat(FINDING_KIND_NAMES[finding->kind], " ", place, NULL);
}

static GPtrArray *findings_only_in(Trace *trace, Trace *other)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) others = trace_findings(other);
    for (unsigned i = 0; i < others->len; i++)
        g_hash_table_add(known, finding_identity(others->pdata[i]));
    GPtrArray *findings = trace_findings(trace);
    for (unsigned i = findings->len; i-- > 0;) {
        g_autofree char *identity = finding_identity(findings->pdata[i]);
        if (g_hash_table_contains(known, identity))
            g_ptr_array_remove_index(findings, i);
    }
    return findings;
}

void effects_count_all(Comparison *comparison)
{
    Journal *const *journals = comparison->runs.journals;
    for (int run = BAD; run >= GOOD; run--) {
        for (unsigned i = 0; i < journals[run]->acts->len; i++) {
            const Act *act = journals[run]->acts->pdata[i];
            if (run == BAD || !act->twin)
                count_act(comparison, run, act);
        }
        comparison->findings[run] = findings_only_in(journals[run]->trace, journals[!run]->trace);
    }
}

static void count_effect(Comparison *comparison, RunIndex run, const Act *act)
{
    Tally *tally = !act->twin || act->kind == ACT_COLLECTIVE ? &comparison->requests
                   : act->kind != ACT_RECEIVE                ? &comparison->payloads
                                                             : &comparison->matches;
    if (act->is_affected)
        tally_add(tally, run, act,
                  tally == &comparison->payloads && act->partner ? act->partner->rank : act->rank);
    else
        comparison->unrelated++;
}

void effects_follow(Comparison *comparison, RunIndex run, const Act *first)
{
    const Journal *journal = comparison->runs.journals[run];
    g_autofree bool *is_reached = g_new0(bool, trace_run(journal->trace)->ranks);
    for (unsigned i = 0; i < journal->acts->len; i++) {
        Act *act = journal->acts->pdata[i];
        const bool is_match = act->kind == ACT_MATCH;
        if (is_match) {
            act = act->partner;
            is_reached[act->rank] |= act->partner->is_affected;
        }
        /* A paired receive differs, if at all, when it is matched. */
        if (act->kind > ACT_COLLECTIVE || (act->kind == ACT_RECEIVE && is_match != (act->twin != NULL)))
            continue;
        if (act->fetches)
            is_reached[act->rank] |= is_reached[act->peer];
        act->is_affected = is_reached[act->rank] |= act == first;
        if (act->writes)
            is_reached[act->peer] |= act->is_affected;
        /* A message that is lost affects the rank that would have had it. */
        if (act->is_affected && act->is_tampered && act->twin && act->twin->partner)
            is_reached[act->twin->partner->rank] = true;
        if (act != first && act_differs(act))
            count_effect(comparison, run, act);
    }
}
