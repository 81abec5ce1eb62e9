#include "sim/compare/verdicts.h"

/* How far a rank's own requests are paired. */
typedef struct {
    int64_t last_paired; /* a position */
    bool has_unpaired;
} Coverage;

/* What a rank has met so far in one run. */
typedef struct {
    bool follows_difference;
    bool clocks_differ;
    bool has_other_cause;        /* than the clock, to compute something else */
    bool holds_timings;          /* that it has received */
    const Act *timed_collective; /* the last in which it did */
} Knowledge;

typedef struct {
    const RunPair *runs;
    RunIndex run;
    Coverage *coverage[RUNS];
    Knowledge *ranks;
    bool inputs_differ;
    bool keeps_verdicts;
} Walk;

static const RankFacts *facts_in_other(const Walk *walk, const Act *act)
{
    return &walk->runs->journals[!walk->run]->ranks[act->rank];
}

static bool came_before(int64_t event, const Act *act)
{
    return event && event < act->event;
}

/* One algorithm may follow the placement, or have other parameters. */
static bool routes_differ(const Act *one, const Act *other)
{
    return one->is_done && other->is_done && one->route && other->route && one->route != other->route;
}

bool verdicts_algorithms_differ(const Act *entry)
{
    return !entry->twin || entry->content != entry->twin->content || routes_differ(entry, entry->twin) ||
           (entry->text && entry->twin->text && !g_str_equal(entry->text, entry->twin->text));
}

/* ---- Timing ---- */

bool verdicts_may_have_read_clock(const RunPair *runs, const Act *bad)
{
    const Journal *journal = runs->journals[BAD];
    return trace_run(journal->trace)->links_clock ||
           came_before(journal->ranks[bad->rank].first_clock_reading, bad);
}

/* Whether an act that is no difference itself could lead to one. */
static bool may_change_results(const Act *act)
{
    const Act *twin = act->twin;
    switch (act->kind) {
    case ACT_COMPLETION:
        return !twin || twin->content != act->content;
    case ACT_COLLECTIVE:
        return verdicts_algorithms_differ(act);
    case ACT_RECEIVE: /* a program that touches a buffer too early sees when its data moves */
        return twin && act->is_nonblocking && act->landing != twin->landing;
    case ACT_SEND:
        return twin && act->is_nonblocking && act->is_buffered != twin->is_buffered;
    default:
        return false;
    }
}

static bool has_other_cause(const Walk *walk, const Act *bad)
{
    Journal *const *journals = walk->runs->journals;
    const Knowledge *rank = &walk->ranks[bad->rank];
    const RankFacts *facts = &journals[BAD]->ranks[bad->rank];
    return walk->inputs_differ || rank->follows_difference || rank->has_other_cause ||
           came_before(facts->first_poll, bad) ||
           (came_before(facts->first_host_query, bad) &&
            g_strcmp0(trace_host(journals[GOOD]->trace, bad->rank),
                      trace_host(journals[BAD]->trace, bad->rank)) != 0);
}

static bool is_timing(const Walk *walk, const Act *bad, const Contrast *contrast)
{
    const Knowledge *rank = &walk->ranks[bad->rank];
    const bool is_output = bad->kind == ACT_OUTPUT;
    if (!contrast->differing || contrast->is_misshapen || contrast->is_cut)
        return false;
    if (!rank->holds_timings && !(rank->clocks_differ && verdicts_may_have_read_clock(walk->runs, bad)))
        return false;
    if (bad->entry && bad->entry == rank->timed_collective)
        return contrast->likeness <= LIKE_NUMBERS;
    if (contrast_is_rounding(contrast))
        return contrast->likeness == LIKE_SECONDS && !has_other_cause(walk, bad);
    if (has_other_cause(walk, bad))
        return contrast->likeness <= (is_output ? LIKE_RATE : LIKE_SECONDS);
    return contrast->likeness <= (is_output || rank->holds_timings ? LIKE_NUMBERS : LIKE_TICKS);
}

/* ---- Verdicts ---- */

static ActVerdict judge_values(const Walk *walk, const Act *bad)
{
    const Contrast contrast =
        (bad->kind == ACT_OUTPUT ? contrast_texts : contrast_payloads)(walk->runs, bad->twin, bad);
    if (!contrast.differing && !contrast.is_misshapen && !contrast.is_cut)
        return VERDICT_SAME;
    if (is_timing(walk, bad, &contrast))
        return VERDICT_TIMING;
    return contrast_is_rounding(&contrast) ? VERDICT_ROUNDING : VERDICT_DIFFERENT;
}

static bool is_recording(const Walk *walk, RunIndex run)
{
    return trace_run(walk->runs->journals[run]->trace)->is_recording;
}

/* Inside a collective a recording has the hash of the sender's contribution, and not of the message. */
static bool can_compare_payloads(const Walk *walk, const Act *bad)
{
    return bad->content && bad->twin->content &&
           (!bad->entry || is_recording(walk, GOOD) == is_recording(walk, BAD));
}

static ActVerdict judge_paired(const Walk *walk, const Act *bad)
{
    if (bad->is_tampered != bad->twin->is_tampered)
        return VERDICT_DIFFERENT;
    if (bad->content == bad->twin->content || bad->kind == ACT_COMPLETION ||
        (bad->entry && verdicts_algorithms_differ(bad->entry)) ||
        (bad->kind == ACT_SEND && bad->bytes == bad->twin->bytes && !can_compare_payloads(walk, bad)))
        return VERDICT_SAME;
    return bad->kind == ACT_SEND || bad->kind == ACT_ACCESS || bad->kind == ACT_OUTPUT
               ? judge_values(walk, bad)
               : VERDICT_DIFFERENT;
}

static ActVerdict judge_unpaired(const Walk *walk, const Act *act)
{
    const RankFacts *other = facts_in_other(walk, act);
    if (act->kind == ACT_COMPLETION || (act->entry && !act->is_tampered) ||
        (act->kind == ACT_OUTPUT && is_recording(walk, !walk->run)))
        return VERDICT_SAME;
    const bool other_went_on =
        act->position < walk->coverage[walk->run][act->rank].last_paired ||
        (act_is_request(act) && (other->finalizes || walk->coverage[!walk->run][act->rank].has_unpaired));
    return other->exits || other_went_on ? VERDICT_DIFFERENT : VERDICT_UNREACHED;
}

static ActVerdict judge_match(const Walk *walk, const Act *receive)
{
    const Act *twin = receive->twin;
    if (receive->entry && verdicts_algorithms_differ(receive->entry))
        return VERDICT_SAME;
    if (twin->partner)
        return twin->partner == receive->partner->twin ? VERDICT_SAME : VERDICT_DIFFERENT;
    return twin->is_cancelled || facts_in_other(walk, receive)->finalizes ? VERDICT_DIFFERENT
                                                                          : VERDICT_UNREACHED;
}

static void judge(const Walk *walk, Act *act)
{
    if (!act->twin)
        act->verdict = judge_unpaired(walk, act);
    else if (walk->run == BAD)
        act->verdict = act->twin->verdict = judge_paired(walk, act);
}

/* ---- Walking a run ---- */

static void visit_match(const Walk *walk, Act *receive)
{
    Knowledge *rank = &walk->ranks[receive->rank];
    const Act *send = receive->partner;
    rank->follows_difference |= send->follows_difference || act_differs(send);
    if (send->verdict == VERDICT_TIMING) {
        rank->holds_timings = true;
        rank->timed_collective = receive->entry;
    }
    if (!receive->twin)
        return;
    if (!walk->keeps_verdicts)
        receive->verdict = receive->twin->verdict = judge_match(walk, receive);
    receive->follows_difference = rank->follows_difference;
    if (!receive->twin->partner)
        receive->twin->follows_difference = rank->follows_difference;
    rank->follows_difference |= act_differs(receive);
}

static void visit(const Walk *walk, Act *act)
{
    Knowledge *rank = &walk->ranks[act->rank];
    const Act *twin = act->twin;
    rank->clocks_differ |= twin && twin->time != act->time;
    rank->has_other_cause |= may_change_results(act);
    if (twin && act->kind == ACT_RECEIVE) /* its match decides */
        return;
    if (!walk->keeps_verdicts)
        judge(walk, act);
    act->follows_difference = rank->follows_difference;
    rank->follows_difference |= act_differs(act) && act->kind != ACT_OUTPUT;
}

/* What an operation finds depends on its target, and what it writes is the target's from then on. */
static void visit_access(const Walk *walk, Act *access)
{
    Knowledge *origin = &walk->ranks[access->rank], *target = &walk->ranks[access->peer];
    origin->clocks_differ |= access->twin && access->twin->time != access->time;
    if (access->fetches) {
        origin->follows_difference |= target->follows_difference;
        origin->has_other_cause |= act_is_reordered(access);
    }
    if (!walk->keeps_verdicts)
        judge(walk, access);
    access->follows_difference = origin->follows_difference;
    origin->follows_difference |= act_differs(access);
    if (access->writes) {
        target->follows_difference |= origin->follows_difference;
        target->has_other_cause |= act_is_reordered(access);
        target->holds_timings |= access->verdict == VERDICT_TIMING;
    }
}

static void walk_run(Walk walk)
{
    const Journal *journal = walk.runs->journals[walk.run];
    walk.ranks = g_new0(Knowledge, trace_run(journal->trace)->ranks);
    for (unsigned i = 0; i < journal->acts->len; i++) {
        Act *act = journal->acts->pdata[i];
        if (act->kind == ACT_MATCH)
            visit_match(&walk, act->partner);
        else if (act->kind == ACT_ACCESS)
            visit_access(&walk, act);
        else
            visit(&walk, act);
    }
    g_free(walk.ranks);
}

static Coverage *coverage_of(const Journal *journal)
{
    Coverage *ranks = g_new0(Coverage, trace_run(journal->trace)->ranks);
    for (unsigned i = 0; i < journal->acts->len; i++) {
        const Act *act = journal->acts->pdata[i];
        if (act_is_request(act) && act->twin)
            ranks[act->rank].last_paired = act->position;
        else if (act_is_request(act))
            ranks[act->rank].has_unpaired = true;
    }
    return ranks;
}

void verdicts_give(const RunPair *runs, bool inputs_differ)
{
    g_autofree Coverage *good = coverage_of(runs->journals[GOOD]), *bad = coverage_of(runs->journals[BAD]);
    /* Values are judged once, by what the bad run's ranks knew. */
    walk_run((Walk){runs, BAD, {good, bad}, .inputs_differ = inputs_differ});
    walk_run((Walk){runs, GOOD, {good, bad}, .inputs_differ = inputs_differ});
}

void verdicts_retrace(const RunPair *runs)
{
    walk_run((Walk){runs, BAD, .keeps_verdicts = true});
    walk_run((Walk){runs, GOOD, .keeps_verdicts = true});
}
