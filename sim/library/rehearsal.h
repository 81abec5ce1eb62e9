/* One legal call as all of its members would plan it under some tuning, ready for the verifier. */
#pragma once

#include "sim/library/tuning.h"
#include "sim/verify/verify.h"

/* The members' problems. It owns nothing. */
typedef struct {
    int size;
    const Problem *problems;
    const int32_t *ranks; /* what reports call the members; may be NULL */
} Cast;

/* Zero it first. */
typedef struct {
    Ensemble ensemble;
    Verdict verdict; /* the latest */
    int64_t steps;
} Rehearsal;

/* Whether a verdict can be other than right: all members selecting one sound algorithm need none. */
bool rehearsal_is_needed(Cast cast, const Tuning *tuning);

/* False if some member's algorithm cannot serve the call, or the members' steps are more than `most_steps`.
 */
bool rehearsal_plan(Rehearsal *rehearsal, Cast cast, const Tuning *tuning, int64_t most_steps);

/* Whether a run under these conditions can truncate, hang or end with other data than MPI requires. */
bool rehearsal_fails(Rehearsal *rehearsal, int64_t eager_limit, bool overtaking);

void rehearsal_clear(Rehearsal *rehearsal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rehearsal, rehearsal_clear)
