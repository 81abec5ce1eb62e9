#include "sim/compare/swaps.h"

#include "sim/compare/verdicts.h"

/* The swaps of a rank that would be blamed now. Those that reach across rounds go before those within one,
 * and otherwise the latest do. */
typedef struct {
    GSList *receives; /* of the bad run */
    bool cross_rounds;
    int64_t last_round; /* that they involve */
    bool is_closed;     /* the rank has met a difference, so no later swap can be cleared */
} Suspects;

/* The receive that has this one's message in the other run, as an act of this run. */
static const Act *rightful_taker(const Act *receive)
{
    const Act *send = receive->partner ? receive->partner->twin : NULL;
    return send && send->partner ? send->partner->twin : NULL;
}

/* Whether a receive takes two different messages, each of which its rank takes in both runs. */
static bool is_swap(const Act *act)
{
    return act->kind == ACT_RECEIVE && !act->entry && act->twin && rightful_taker(act) &&
           rightful_taker(act) != act && rightful_taker(act->twin);
}

static void set_verdict(Act *receive, ActVerdict verdict)
{
    receive->verdict = receive->twin->verdict = verdict;
}

static void suspect(Suspects *suspects, Act *receive)
{
    const int64_t rightful_round = rightful_taker(receive)->round;
    const bool crosses_rounds = rightful_round != receive->round;
    if (suspects->cross_rounds && !crosses_rounds)
        return;
    if (crosses_rounds != suspects->cross_rounds || receive->round > suspects->last_round)
        g_clear_slist(&suspects->receives, NULL);
    suspects->receives = g_slist_prepend(suspects->receives, receive);
    suspects->cross_rounds = crosses_rounds;
    suspects->last_round = MAX(suspects->last_round, MAX(receive->round, rightful_round));
}

static void visit_match(Suspects *suspects, Act *receive, RunIndex run)
{
    if (!is_swap(receive))
        suspects->is_closed |= act_differs(receive);
    else if (suspects->is_closed)
        set_verdict(receive, VERDICT_DIFFERENT);
    else
        suspect(suspects, run == BAD ? receive : receive->twin);
    suspects->is_closed |= act_differs(receive->partner);
}

static void visit_deed(Suspects *suspects, const Act *act)
{
    if (suspects->is_closed || !act_differs(act))
        return;
    suspects->is_closed = true;
    if (act->is_tampered || (act->twin && act->twin->is_tampered))
        return;
    for (const GSList *node = suspects->receives; node; node = node->next)
        set_verdict(node->data, VERDICT_DIFFERENT);
}

static void blame(const RunPair *runs, RunIndex run)
{
    const Journal *journal = runs->journals[run];
    const int64_t count = trace_run(journal->trace)->ranks;
    g_autofree Suspects *ranks = g_new0(Suspects, count);
    for (unsigned i = 0; i < journal->acts->len; i++) {
        const Act *act = journal->acts->pdata[i];
        if (act->kind == ACT_MATCH)
            visit_match(&ranks[act->partner->rank], act->partner, run);
        else if (act->kind != ACT_RECEIVE || !act->twin)
            visit_deed(&ranks[act->rank], act);
    }
    for (int rank = 0; rank < count; rank++)
        g_slist_free(ranks[rank].receives);
}

static bool has_other_difference(const Journal *journal)
{
    for (unsigned i = 0; i < journal->acts->len; i++) {
        const Act *act = journal->acts->pdata[i];
        if (act_differs(act) && act->kind != ACT_EXIT && !is_swap(act))
            return true;
    }
    return false;
}

void swaps_excuse(const RunPair *runs)
{
    if (!has_other_difference(runs->journals[BAD]) && !has_other_difference(runs->journals[GOOD]))
        return;
    const GPtrArray *acts = runs->journals[BAD]->acts;
    for (unsigned i = 0; i < acts->len; i++)
        if (is_swap(acts->pdata[i]))
            set_verdict(acts->pdata[i], VERDICT_SWAPPED);
    blame(runs, BAD);
    blame(runs, GOOD); /* for what a rank leaves undone in the bad run */
    verdicts_retrace(runs);
}
