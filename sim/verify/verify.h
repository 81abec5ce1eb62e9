/* Decides whether schedules do what MPI requires of their collective, without running them on any data.
 *
 * It follows where each range of bytes came from, under every matching of messages that the tags allow. So a
 * verdict of FLAW_NONE holds for all data, all timings, and every associative operation. */
#pragma once

#include "sim/verify/ensemble.h"

/* For Conditions.eager_limit: with no send buffered, and also with all of them. */
enum { EAGER_NONE_AND_ALL = -1 };

typedef struct {
    int64_t eager_limit; /* as for a run: 0 buffers nothing, not even an empty message */
    bool overtaking;     /* messages under one tag may match in any order */
    bool allows_races;   /* judge only what a run would show, in which a send reads its bytes at once */
} Conditions;

/* With each, what Verdict.step and Verdict.other are. */
typedef enum {
    FLAW_NONE,
    FLAW_MALFORMED,    /* a step whose peer or region is out of range */
    FLAW_RACE,         /* a receive, and a transfer of its phase on the same bytes; or a reduction twice */
    FLAW_TRUNCATION,   /* a receive, and the longer send that it matched */
    FLAW_HANG,         /* a transfer that never completes, and the one that its peer is stuck on, if any */
    FLAW_WRONG_DATA,   /* the step that last wrote the bytes and, for a receive, the send that it matched */
    FLAW_MISSING_DATA, /* the same, if some step wrote nothing there */
    FLAW_SHORT_DATA,   /* a receive, and the shorter send that left some of the result missing */
    FLAW_EARLY_EXIT,   /* none: a member can leave a barrier before another has entered */
    FLAW_STRAY,        /* a buffered send that nothing receives, though all results are right */
    FLAW_UNDECIDED,    /* none: there are too many matchings, and those that were tried are right */
    FLAWS
} Flaw;

/* A send, and the receive that it matches. */
typedef struct {
    StepId send, receive;
} StepPair;

typedef struct {
    Flaw flaw;
    Conditions conditions; /* under which the fault shows; the eager limit is a real one */
    int part;              /* that suffers it */
    StepId step, other;
    Region region; /* the bytes that are wrong, raced on or out of range */
    /* What is there and what should be, as "rank 1's input block 0". For a malformed step `found` says what
     * is wrong, and for an early exit what may not have happened yet. */
    char *found, *expected;
    /* Of StepId, for a hang: a transfer that has no partner; or a cycle, in which each transfer's partner
     * comes after the next one. */
    GArray *waits;
    bool is_cycle, buffering_helps;
    GArray *pairings;  /* of StepPair: the matches that lead to the fault, in an order that they can have */
    bool needs_luck;   /* the fault shows under this matching, but not when all goes in order */
    bool repeats_tags; /* some messages between two members have the same tag */
    int64_t matchings; /* how many were checked */
} Verdict;

void verify(const Ensemble *ensemble, Conditions conditions, Verdict *verdict);

void verdict_clear(Verdict *verdict);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Verdict, verdict_clear)

static inline bool verdict_has_fault(const Verdict *verdict)
{
    return verdict->flaw != FLAW_NONE && verdict->flaw != FLAW_UNDECIDED;
}

/* "truncation", "hang", "wrong-data" and so on; "ok" for none. */
const char *flaw_name(Flaw flaw);
