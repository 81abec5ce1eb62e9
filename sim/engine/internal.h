/* What the engine's own files share. */
#pragma once

#include "sim/base/chains.h"
#include "sim/engine/engine.h"
#include "sim/engine/matcher.h"

typedef enum {
    RANK_READY, /* running, or in line to */
    RANK_WAITING,
    RANK_SLEEPING,
    RANK_POLLING, /* asleep between two polls, until its timer or any news */
    RANK_GATHERED,
    RANK_RETIRED,
} RankState;

enum { PROBES_REMEMBERED = 4 };

typedef struct {
    TransferInfo info;
    uint64_t wanted_in;
} FailedProbe;

/* A rank's idling since anything last happened anywhere. */
typedef struct {
    uint64_t progress; /* the engine's count when this began */
    uint64_t polls;
    int64_t weight; /* polls, and sleeps between them */
    SimTime since;
    uint64_t watched_from; /* the call from which on we take what it polls for as what it is stuck on */
    bool reads_clock;
    bool exhausted;
} Standstill;

/* A round of polls, while anybody steers or watches them. */
typedef struct {
    uint32_t ordinal; /* 0 between rounds */
    int32_t pick;
    int32_t failures;
    int denials;     /* of barred ones */
    GArray *targets; /* of uint64_t, by place */
} Round;

typedef struct {
    Engine *engine;
    int index;
    RankState state;
    Condition condition;
    unsigned batches_expected;
    Timer timer;
    GList ready_link;

    Matcher *matcher;
    GQueue completed;
    Chains lanes;       /* from it */
    unsigned in_flight; /* envelopes that it has sent */

    uint64_t calls; /* noted so far */
    CallId call;
    SiteId site;
    FailedProbe probes[PROBES_REMEMBERED];

    SimTime clock;      /* may be a little ahead of the engine's: see idle.c */
    SimTime idle_since; /* its own last progress */
    uint64_t clock_readings;
    Standstill standstill;
    Round round;
} Rank;

struct Engine {
    EngineSetup setup;
    Agenda agenda;
    Chooser *chooser;
    Rank *ranks;
    Rank *running;
    GQueue ready;
    int ranks_in[RANK_RETIRED + 1]; /* by state */

    unsigned carried; /* packets that the carrier has */
    GQueue held;      /* messages that a policy holds back, oldest first */
    GHashTable *held_by_id;
    unsigned polls_for_held; /* by the receiver of the oldest */
    GQueue messages;         /* all that exist, oldest first */
    TransferId transfers;
    uint64_t completions;
    struct Hearsay *hearsay; /* NULL while it is not tracked */
    uint64_t tick;           /* hearsay.c's time, unless a transfer has started since */

    uint64_t progress; /* counts sends, arrivals, matches, and ranks that stop running */
    int exhausted_ranks;
    SimTime latest_poll; /* when the last polling rank wakes */

    bool has_failed, has_lost_rank;
    uint64_t calls_after_failure;
    bool has_ended;
    Outcome outcome;
};

void engine_end(Engine *engine, Outcome outcome);

/* For when nothing else can move. False if the policy defers nothing that it will give up. */
bool engine_relent(Engine *engine);

/* Suspends the running rank until `due`. */
void engine_suspend(Engine *engine, RankState state, SimTime due);

/* Something has arrived or completed for the rank. */
void rank_notify(Rank *rank, bool urgent);

/* The rank has got somewhere, so it is not idle and the run is not at a standstill. */
void rank_progress(Rank *rank);

/* Whether it polls or sleeps and has given no sign of ever stopping. */
bool rank_is_exhausted(const Rank *rank);

/* For when nothing else can move. False if no message is held. */
bool transfers_let_oldest_go(Engine *engine);

void transfers_init(Engine *engine);
void transfers_clear(Engine *engine);
