/* Verifies an algorithm on many calls, from the smallest up, and stops at the first that it gets wrong. */
#pragma once

#include "sim/base/rankset.h"
#include "sim/verify/survey/example.h"
#include "sim/verify/verify.h"

/* Up to this size the usual roots are all members; above it they are 0, 1, the middle one and the last. */
enum { MOST_MEMBERS_FOR_ALL_ROOTS = 8 };

/* It owns nothing. The sets hold plain numbers, and only `roots` may be empty. */
typedef struct {
    RankSet sizes, counts, calls_before, in_flight;
    RankSet roots;       /* empty for the usual ones */
    const GArray *grids; /* of Shape; NULL for the usual topologies of each size */
    bool without_overtaking, with_overtaking;
    const Subject *beside; /* may be NULL; it is started before the calls in flight, and after them */
} Coverage;

typedef struct {
    RankSet sizes;   /* at which the algorithm served some call */
    unsigned twists; /* those of the calls that it served */
    int64_t served, declined;
    int64_t matchings;
    char *obstacle; /* why it first declined */
    char *refusal;  /* the same as a whole error */
    /* Plain calls of the largest size that it served, with the least data and with the most; or zeroed. */
    Setting least, most;
    Example *counterexample; /* or one that is undecided; else NULL */
    Verdict verdict;
} Survey;

/* Fails if a script does, or if an example is too large. */
bool survey_run(Survey *survey, const Subject *subject, const Coverage *coverage, GError **error);
void survey_clear(Survey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)
