/* Ranks that poll, sleep or watch the clock.
 *
 * Computation is free, so an idle loop would spin for ever at one instant. Each idle call therefore costs
 * a pause that grows with the idling so far: waiting a minute takes a few hundred polls, not a billion.
 *
 * When only idle ranks are left, the run is at a standstill. That is not yet a livelock, since a loop may
 * count its polls or wait for a time-out. It becomes one when every idle rank has used its share of the
 * poll limit and, if it reads the clock, has seen an hour go by. */
#include "sim/engine/internal.h"

#include "sim/base/list.h"

#define POLL_COST (100 * NANOSECOND)
#define CLOCK_TICK (20 * NANOSECOND)
#define CLOCK_LEAD (2 * MICROSECOND) /* how far a rank's clock may run ahead before it must yield */

enum {
    PAUSE_FRACTION = 16, /* a pause is this part of the idling so far, so it overshoots by as little */
    TICK_FRACTION = 4096,
    POLLS_PER_TURN = 64, /* at a standstill, where nobody gains from a turn and switching is the main cost */
    SLEEP_WEIGHT = 16,   /* a sleep always switches, so it uses up more of the limit */
    FEWEST_POLLS = 1024, /* before a rank is exhausted, however many ranks share the limit */
    POLLS_FOR_HELD = 2048,
    IN_FLIGHT_LIMIT = 1024,
};

void rank_progress(Rank *rank)
{
    rank->engine->progress++;
    rank->engine->exhausted_ranks = 0;
    rank->engine->latest_poll = 0;
    rank->idle_since = rank->engine->agenda.now;
    rank->clock_readings = 0;
}

bool rank_is_exhausted(const Rank *rank)
{
    return rank->standstill.progress == rank->engine->progress && rank->standstill.exhausted;
}

static SimTime catch_up_clock(Rank *rank)
{
    return rank->clock = MAX(rank->clock, rank->engine->agenda.now);
}

static Standstill *current_standstill(Rank *rank)
{
    if (rank->standstill.progress != rank->engine->progress)
        rank->standstill = (Standstill){.progress = rank->engine->progress};
    return &rank->standstill;
}

static int active_ranks(const Engine *engine)
{
    return engine->ranks_in[RANK_READY] + engine->ranks_in[RANK_SLEEPING] + engine->ranks_in[RANK_POLLING];
}

static int64_t share_of_poll_limit(const Engine *engine)
{
    return MAX(engine->setup.settings.poll_limit / active_ranks(engine), FEWEST_POLLS);
}

static bool has_packets_in_flight(const Engine *engine)
{
    return engine->carried ||
           engine->agenda.size > (unsigned)(engine->ranks_in[RANK_SLEEPING] + engine->ranks_in[RANK_POLLING]);
}

static bool has_idled_long_enough(const Rank *rank)
{
    const Standstill *standstill = &rank->standstill;
    const SimTime span = rank->clock - standstill->since;
    if (standstill->polls < FEWEST_POLLS)
        return false;
    if (span >= 24 * HOUR)
        return true;
    return standstill->weight >= share_of_poll_limit(rank->engine) &&
           (!standstill->reads_clock || span >= HOUR);
}

/* Other traffic may go on for ever while a rank polls for a held message, as in a termination loop. */
static void limit_holding(Rank *rank)
{
    const Message *oldest = list_first(&rank->engine->held);
    if (oldest && oldest->info.peer == rank->index && ++rank->engine->polls_for_held >= POLLS_FOR_HELD)
        transfers_let_oldest_go(rank->engine);
}

static void count_poll(Rank *rank)
{
    Engine *engine = rank->engine;
    limit_holding(rank);
    Standstill *standstill = current_standstill(rank);
    standstill->weight++;
    if (++standstill->polls == 1)
        standstill->since = rank->clock;
    if (standstill->polls == FEWEST_POLLS / 2)
        standstill->watched_from = rank->calls;
    if (!standstill->exhausted && has_idled_long_enough(rank)) {
        standstill->exhausted = true;
        engine->exhausted_ranks++;
    }
    if (has_packets_in_flight(engine))
        return;
    const bool all_are_exhausted = standstill->exhausted && engine->exhausted_ranks >= active_ranks(engine);
    const bool only_pollers_move = standstill->polls >= FEWEST_POLLS && !engine->ranks_in[RANK_SLEEPING];
    if ((all_are_exhausted || only_pollers_move) && !transfers_let_oldest_go(engine) && all_are_exhausted &&
        !engine_relent(engine))
        engine_end(engine, OUTCOME_LIVELOCK);
}

static SimTime growing_pause(const Rank *rank, SimTime longest)
{
    return MAX(MIN((rank->clock - rank->idle_since) / PAUSE_FRACTION, longest), POLL_COST);
}

/* Only pollers can end a standstill, so they take turns at it, each going to the back of the line. */
static void poll_at_standstill(Rank *rank)
{
    Engine *engine = rank->engine;
    const Standstill *standstill = &rank->standstill;
    rank->clock += growing_pause(rank, standstill->reads_clock ? HOUR / share_of_poll_limit(engine) : 0);
    if (standstill->polls <= POLLS_PER_TURN)
        engine_suspend(engine, RANK_POLLING, rank->clock);
    else if (standstill->polls % POLLS_PER_TURN == 0)
        engine_suspend(engine, RANK_POLLING, engine->latest_poll = MAX(rank->clock, engine->latest_poll));
}

void engine_poll_in_vain(Engine *engine)
{
    Rank *rank = engine->running;
    catch_up_clock(rank);
    rank->clock_readings = 0;
    count_poll(rank);
    if (!engine->carried && engine->agenda.size == (unsigned)engine->ranks_in[RANK_POLLING]) {
        poll_at_standstill(rank);
        return;
    }
    /* The rank's clock stays, because news may end the pause early. */
    const SimTime due = rank->clock + growing_pause(rank, SECOND);
    engine->latest_poll = MAX(engine->latest_poll, due);
    engine_suspend(engine, RANK_POLLING, due);
}

void engine_sleep(Engine *engine, SimTime duration)
{
    Rank *rank = engine->running;
    current_standstill(rank)->weight += SLEEP_WEIGHT;
    rank->clock = MIN(catch_up_clock(rank) + CLAMP(duration, CLOCK_TICK, TIME_LIMIT), TIME_LIMIT + 1);
    engine_suspend(engine, RANK_SLEEPING, rank->clock);
}

SimTime engine_read_clock(Engine *engine)
{
    Rank *rank = engine->running;
    current_standstill(rank)->reads_clock = true;
    const bool is_watching = ++rank->clock_readings > TICK_FRACTION;
    const SimTime idle = catch_up_clock(rank) - rank->idle_since;
    rank->clock += is_watching ? CLAMP(idle / TICK_FRACTION, CLOCK_TICK, MILLISECOND) : CLOCK_TICK;
    /* Between polls it is they that take the turns. */
    if (rank->clock_readings > POLLS_PER_TURN && rank->clock - engine->agenda.now > CLOCK_LEAD)
        engine_suspend(engine, RANK_SLEEPING, rank->clock);
    return rank->clock;
}

static bool has_caught_up(void *rank)
{
    return ((const Rank *)rank)->in_flight == 0;
}

void engine_throttle(Engine *engine)
{
    Rank *rank = engine->running;
    if (rank->in_flight >= IN_FLIGHT_LIMIT)
        engine_wait(engine, (Condition){has_caught_up, rank});
    else if (rank->clock - engine->agenda.now > CLOCK_LEAD)
        engine_suspend(engine, RANK_SLEEPING, rank->clock);
}
