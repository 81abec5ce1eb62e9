/* All that `mpistep verify` learns about one algorithm. */
#pragma once

#include "sim/check/finding.h"
#include "sim/verify/survey/expense.h"
#include "sim/verify/survey/survey.h"

/* Where calls are timed and counterexamples traced. The request's number of ranks does not matter. */
typedef struct {
    PlacementRequest placement;
    int64_t eager_limit;
} Testbed;

typedef struct {
    const Subject *subject;
    Survey survey;
    Finding *finding; /* NULL unless there is a fault */
    /* Of Expense, for an algorithm that is right: at its largest size, with the least data and with the most.
     */
    GArray *expenses;
} Assessment;

/* Fails too if the algorithm serves none of the calls. */
Assessment *assessment_new(const Subject *subject, const Coverage *coverage, const Testbed *testbed,
                           GError **error);
void assessment_free(Assessment *assessment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Assessment, assessment_free)

/* For one that has a finding. */
bool assessment_write_trace(const Assessment *assessment, const Testbed *testbed, const char *path,
                            GError **error);

bool testbed_place(const Testbed *testbed, int ranks, Placement *placement, GError **error);
