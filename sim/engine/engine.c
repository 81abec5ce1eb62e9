/* Whose turn it is. */
#include "sim/engine/internal.h"

#include "sim/base/list.h"

/* How far the other ranks get after one has failed: about as far as before a real launcher kills them. */
enum { CALLS_AFTER_FAILURE_PER_RANK = 64 };

static void set_state(Rank *rank, RankState state)
{
    rank->engine->ranks_in[rank->state]--;
    rank->engine->ranks_in[state]++;
    rank->state = state;
}

static void make_ready(Rank *rank)
{
    set_state(rank, RANK_READY);
    rank->batches_expected = 0;
    list_append(&rank->engine->ready, &rank->ready_link, rank);
}

static void wake(Timer *timer)
{
    make_ready(OWNER_OF(timer, Rank, timer));
}

Engine *engine_new(const EngineSetup *setup)
{
    Engine *engine = g_new0(Engine, 1);
    engine->setup = *setup;
    engine->chooser = chooser_new(setup->ranks, setup->policy, &engine->setup.observer, &engine->agenda.now);
    engine->ranks = g_new(Rank, setup->ranks);
    engine->ranks_in[RANK_READY] = setup->ranks;
    for (int index = 0; index < setup->ranks; index++) {
        engine->ranks[index] =
            (Rank){.engine = engine, .index = index, .timer = {wake, .may_be_cancelled = true}};
        make_ready(&engine->ranks[index]);
    }
    transfers_init(engine);
    return engine;
}

void engine_free(Engine *engine)
{
    transfers_clear(engine);
    chooser_free(engine->chooser);
    agenda_clear(&engine->agenda);
    for (int rank = 0; rank < engine->setup.ranks; rank++)
        g_clear_pointer(&engine->ranks[rank].round.targets, g_array_unref);
    g_free(engine->ranks);
    g_free(engine);
}

SimTime engine_now(const Engine *engine)
{
    return engine->agenda.now;
}

Chooser *engine_chooser(Engine *engine)
{
    return engine->chooser;
}

const Settings *engine_settings(const Engine *engine)
{
    return &engine->setup.settings;
}

Outcome engine_outcome(const Engine *engine)
{
    return engine->outcome;
}

bool engine_wants(const Engine *engine, EventKind kind)
{
    return observer_wants(&engine->setup.observer, kind);
}

void engine_emit(const Engine *engine, int rank, Event *event)
{
    event->rank = rank;
    event->time = engine->agenda.now;
    observer_notify(&engine->setup.observer, event);
}

void engine_end(Engine *engine, Outcome outcome)
{
    engine->has_ended = true;
    engine->outcome = engine->has_failed      ? OUTCOME_STOPPED
                      : engine->has_lost_rank ? OUTCOME_UNFINISHED
                                              : outcome;
}

bool engine_relent(Engine *engine)
{
    const Policy *policy = &engine->setup.policy;
    const int index = policy->relent ? policy->relent(policy->state) : NO_RANK;
    if (index == NO_RANK)
        return false;
    matcher_reconsider(engine->ranks[index].matcher);
    rank_notify(&engine->ranks[index], false);
    return true;
}

/* Moves on to whatever happens next. False if nothing is due. */
static bool advance(Engine *engine)
{
    const Carrier *carrier = &engine->setup.carrier;
    SimTime arrival;
    Packet *packet =
        engine->carried ? carrier->await(carrier->state, agenda_next_due(&engine->agenda), &arrival) : NULL;
    if (packet) {
        engine->carried--;
        engine->agenda.now = CLAMP(arrival, engine->agenda.now, agenda_next_due(&engine->agenda));
        packet->arrive(packet);
    } else if (engine->carried && !engine->agenda.size) {
        engine_end(engine, OUTCOME_OUT_OF_TIME);
    } else {
        return agenda_advance(&engine->agenda) || transfers_let_oldest_go(engine) || engine_relent(engine);
    }
    return true;
}

/* Nothing is ready and nothing is due. */
static void resolve_silence(Engine *engine)
{
    if (engine->ranks_in[RANK_WAITING] || engine->has_failed || engine->has_lost_rank) {
        engine_end(engine, OUTCOME_DEADLOCK);
    } else if (!engine->ranks_in[RANK_GATHERED]) {
        engine_end(engine, OUTCOME_COMPLETED);
    } else {
        for (Rank *rank = engine->ranks; rank < engine->ranks + engine->setup.ranks; rank++)
            if (rank->state == RANK_GATHERED)
                make_ready(rank);
    }
}

int engine_next_rank(Engine *engine)
{
    while (!engine->has_ended && !engine->running) {
        engine->running = list_take_first(&engine->ready);
        if (!engine->running && !advance(engine))
            resolve_silence(engine);
        if (engine->agenda.now > TIME_LIMIT)
            engine_end(engine, OUTCOME_OUT_OF_TIME);
    }
    return engine->has_ended ? NO_RANK : engine->running->index;
}

void engine_note_call(Engine *engine, CallId call, SiteId site)
{
    Rank *rank = engine->running;
    rank->calls++;
    rank->call = call;
    rank->site = site;
    if (rank->round.ordinal && !CALL_TRAITS[call].polls)
        engine_end_round(engine);
    if (engine->has_failed &&
        ++engine->calls_after_failure > (uint64_t)engine->setup.ranks * CALLS_AFTER_FAILURE_PER_RANK)
        engine_end(engine, OUTCOME_STOPPED);
}

static Rank *suspend(Engine *engine, RankState state)
{
    Rank *rank = g_steal_pointer(&engine->running);
    set_state(rank, state);
    return rank;
}

void engine_suspend(Engine *engine, RankState state, SimTime due)
{
    agenda_set(&engine->agenda, &suspend(engine, state)->timer, MIN(due, TIME_LIMIT + 1));
}

void engine_expect_batches(Engine *engine, unsigned count)
{
    engine->running->batches_expected = count;
}

void engine_wait(Engine *engine, Condition condition)
{
    engine->running->condition = condition;
    rank_progress(suspend(engine, RANK_WAITING));
}

void engine_wait_for_all_ranks(Engine *engine)
{
    engine_end_round(engine);
    rank_progress(suspend(engine, RANK_GATHERED));
}

void engine_retire(Engine *engine)
{
    rank_progress(suspend(engine, RANK_RETIRED));
}

void engine_fail_rank(Engine *engine)
{
    engine->has_failed = true;
    engine_retire(engine);
}

void engine_lose_rank(Engine *engine)
{
    engine_end_round(engine);
    engine->has_lost_rank = true;
    engine_retire(engine);
}

static bool wait_is_over(const Rank *rank)
{
    return !rank->batches_expected && rank->condition.holds(rank->condition.state);
}

void rank_notify(Rank *rank, bool urgent)
{
    if (rank->state == RANK_POLLING) {
        agenda_cancel(&rank->engine->agenda, &rank->timer);
        make_ready(rank);
    } else if (rank->state == RANK_WAITING && (urgent || wait_is_over(rank))) {
        make_ready(rank);
    }
}
