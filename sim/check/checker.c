#include "sim/check/internal.h"

#include "sim/check/unfinished.h"
#include "sim/check/wrong_types.h"
#include "sim/coll/recall.h"

Checker *checker_new(const Catalog *catalog, Settings settings)
{
    static const Tuning STANDARD;
    Checker *checker = g_new0(Checker, 1);
    checker->catalog = catalog;
    checker->settings = settings;
    checker->tuning = &STANDARD;
    checker->collectives = collectives_new();
    checker->audit = audit_new();
    checker->recall = recall_new(catalog);
    checker->misuses = misuses_new();
    ledger_init(checker);
    return checker;
}

void checker_free(Checker *checker)
{
    for (int rank = 0; rank < checker->rank_count; rank++)
        g_array_unref(checker->ranks[rank].pending);
    g_free(checker->ranks);
    g_clear_pointer(&checker->history, history_free);
    collectives_free(checker->collectives);
    audit_free(checker->audit);
    recall_free(checker->recall);
    misuses_free(checker->misuses);
    ledger_clear(checker);
    g_free(checker->rerun);
    g_free(checker);
}

void checker_tune(Checker *checker, const Tuning *tuning, const char *rerun)
{
    checker->tuning = tuning;
    checker->rerun = g_strdup(rerun);
}

GPtrArray *checker_findings(const Checker *checker)
{
    return checker->findings;
}

static void begin(Checker *checker, int ranks)
{
    checker->rank_count = ranks;
    checker->ranks = g_new0(RankRecord, ranks);
    for (int rank = 0; rank < ranks; rank++)
        checker->ranks[rank].pending = g_array_new(FALSE, FALSE, sizeof(PendingEvent));
    checker->history = history_new(ranks);
}

static void note_host(Checker *checker, const Event *event)
{
    g_autofree char *name = event_text(event, 0);
    if (is_rank(checker, (int)event->host.id))
        checker->ranks[event->host.id].host = g_quark_from_string(name);
}

static void note_call(Checker *checker, int rank, const CallEvent *call)
{
    checker->ranks[rank].last_call = *call;
    const Stack *stack = call_traits(call->call)->communicates ? stack_of(checker, call->site) : NULL;
    if (stack)
        history_record(checker->history, rank, stack);
}

static void end(Checker *checker, const Event *event)
{
    const Outcome outcome = event->end.outcome;
    checker->end = event->end;
    checker->last_running = event->rank;
    withdraw_memory_sequels(checker);
    merge_wrong_types(checker);
    check_unfinished_collectives(checker);
    audit_conclude(checker);
    if (outcome == OUTCOME_UNFINISHED)
        excuse_waits_for_lost_ranks(checker);
    if (outcome == OUTCOME_COMPLETED)
        check_unmatched_messages(checker);
    else if (outcome == OUTCOME_DEADLOCK || outcome == OUTCOME_LIVELOCK || outcome == OUTCOME_UNFINISHED)
        check_standstill(checker);
    else if (outcome == OUTCOME_KILLED)
        check_death(checker);
    if (checker->history && outcome == OUTCOME_STOPPED)
        history_explain_again(checker->history);
    audit_excuse_sequels(checker);
}

void checker_observe(Checker *checker, const Event *event, int64_t position)
{
    checker->now = (Moment){checker->now.sequence + 1, position};
    recall_observe(checker->recall, event);
    switch (event->kind) {
    case EVENT_BEGIN:
        begin(checker, event->begin.ranks);
        break;
    case EVENT_HOST:
        note_host(checker, event);
        break;
    case EVENT_CALL:
        note_call(checker, event->rank, &event->call);
        break;
    case EVENT_MATCH:
        check_match(checker, &event->match);
        audit_match(checker, &event->match);
        break;
    case EVENT_COLLECTIVE:
        check_collective(checker, event);
        break;
    case EVENT_MISUSE:
        if (event->misuse.kind == MISUSE_ALLEGED)
            check_allegation(checker, event);
        else if (event->misuse.kind >= MISUSE_ARGUMENT_LIFETIME)
            check_memory(checker, event);
        else
            check_misuse(checker, event);
        break;
    case EVENT_ERROR:
        check_error(checker, event);
        break;
    case EVENT_STEER:
        checker->has_gap |= event->steer.aside == ASIDE_GAP;
        break;
    case EVENT_LEAK:
        check_leak(checker, event);
        break;
    case EVENT_UNFREED:
        check_unfreed(checker, event);
        break;
    case EVENT_EXIT:
        check_exit(checker, event);
        break;
    case EVENT_ABORT:
        check_abort(checker, event);
        break;
    case EVENT_CRASH:
        check_crash(checker, event);
        break;
    case EVENT_PENDING:
        if (event->pending.transfer.rank == event->rank)
            g_array_append_val(checker->ranks[event->rank].pending, event->pending);
        break;
    case EVENT_OBSTACLE:
        checker->ranks[event->rank].obstacle = event->obstacle;
        break;
    case EVENT_STUCK:
        checker->ranks[event->rank].is_stuck = true;
        checker->ranks[event->rank].stuck = event->stuck;
        break;
    case EVENT_END:
        end(checker, event);
        break;
    default:
        break;
    }
}

void checker_describe_ranks(const Checker *checker, Finding *description)
{
    for (int rank = 0; rank < checker->rank_count; rank++) {
        const RankRecord *record = &checker->ranks[rank];
        const bool is_running = rank == checker->last_running && !record->has_exited;
        const Stack *here = is_running ? stack_of(checker, checker->end.site) : NULL;
        const Stack *last = record->has_exited ? NULL : stack_of(checker, record->last_call.site);
        const bool is_in_own_code = here && here != last;
        const char *label = record->has_exited ? "ended"
                            : is_running       ? "running"
                            : last             ? "last call"
                                               : "not begun";
        const char *call = is_in_own_code || !last ? NULL : call_name(record->last_call.call);
        const Stack *stack = is_in_own_code ? here : last;

        FindingLine *line = find_site(description, 0, label, call, stack);
        if (line)
            rankset_add(&line->ranks, rank);
        else
            finding_add_site(description, label, rank, call, NULL, stack);
    }
}
