/* A run, reduced to the acts that a comparison needs.
 *
 * An act's identity is its rank, its envelope, and how many acts with that envelope came before it on the
 * rank. No event number, time, host or id is part of it, so it survives any reordering that MPI allows. */
#pragma once

#include "sim/trace/reader.h"

typedef enum {
    ACT_SEND,
    ACT_RECEIVE,
    ACT_ACCESS, /* a one-sided operation takes effect; its rank is the origin, and its payload what it leaves
                 */
    ACT_COLLECTIVE, /* a rank enters one */
    ACT_MATCH,      /* only marks when its partner, a receive, takes a message */
    ACT_COMPLETION, /* MPI_Waitany or one of its kin picks a request */
    ACT_OUTPUT,
    ACT_EXIT,
} ActKind;

typedef enum {
    VERDICT_SAME,
    VERDICT_TIMING,    /* the clocks explain the difference */
    VERDICT_UNREACHED, /* the other run's rank stopped before it */
    VERDICT_SWAPPED,   /* a receive trades messages with others of its rank, harmlessly */
    VERDICT_ROUNDING,
    VERDICT_DIFFERENT,
} ActVerdict;

typedef struct Act Act;
struct Act {
    ActKind kind;
    int rank, peer;
    int64_t event;
    SimTime time;
    int64_t position; /* among the sends, receives and collectives that the rank's own code has started */
    int64_t round;    /* how often the rank has sent, printed or entered a collective */
    uint64_t identity;
    uint64_t content; /* a hash of what must be equal in both runs */
    Act *twin;        /* the same act in the other run */
    Act *partner;     /* the other end of a match */
    Act *entry;       /* the collective that a send or receive serves */
    Act *
        precursor; /* the last access that wrote to the place of this one, unless their order is immaterial */
    const char *text; /* a line of output, a collective's algorithm, or how a scenario steered a send */
    int64_t comm, payload, bytes;
    TracePart amount;
    int64_t landing; /* which of its rank's calls was the latest when a receive's data came */
    uint64_t route;  /* a hash of the peers in a collective's schedule; 0 if the trace lacks them */
    bool is_done;    /* that schedule ran to its end */
    bool is_buffered, is_nonblocking, is_cancelled;
    bool fetches, writes; /* an access */
    bool is_tampered;     /* a scenario dropped or corrupted it */

    /* The comparison's. */
    ActVerdict verdict;
    bool follows_difference; /* another one happens before it */
    bool is_affected;        /* by the first difference */
};

/* Event numbers are 0 for never. */
typedef struct {
    int64_t first_clock_reading, first_poll, first_host_query;
    bool finalizes, exits;
} RankFacts;

typedef struct {
    Trace *trace;
    GPtrArray *acts;         /* in the order of their events, which respects happens-before */
    GHashTable *by_identity; /* all but matches */
    RankFacts *ranks;
    const char *outcome;
    GStringChunk *texts;
    bool is_legal; /* no scenario took the run outside MPI's guarantees */
} Journal;

/* trace_check() says whether it is whole. */
Journal *journal_read(Trace *trace);
void journal_free(Journal *journal);

/* Gives each act its twin, if it has one. */
void journal_pair(const Journal *one, const Journal *other);

/* A send, receive, access or collective that the program itself asked for. */
static inline bool act_is_request(const Act *act)
{
    return act->kind <= ACT_COLLECTIVE && !act->entry;
}

/* Whether an access has come after another write than its twin has. */
static inline bool act_is_reordered(const Act *act)
{
    return act->kind == ACT_ACCESS && act->twin &&
           (act->precursor ? !act->precursor->twin || act->precursor->twin != act->twin->precursor
                           : act->twin->precursor != NULL);
}

static inline bool act_differs(const Act *act)
{
    return act->verdict >= VERDICT_ROUNDING;
}
