/* Two runs of one program: where they first differ, and what follows from that.
 *
 * The first difference is one that no other happens before. Among several such it is the one earliest in its
 * rank's own sequence of requests, then the one on the lowest rank, so timing has no say in it. Harmless
 * swaps are passed over. */
#pragma once

#include "sim/compare/contrast.h"

typedef enum {
    DIFFERENCE_NONE,
    DIFFERENCE_PAYLOAD, /* or what a scenario did to the message */
    DIFFERENCE_MATCH,
    DIFFERENCE_REQUEST, /* a rank asks for something else, or in one run only */
    DIFFERENCE_OUTPUT,
    DIFFERENCE_PROGRESS, /* a rank gets further in one run */
    DIFFERENCE_ENDING,
} DifferenceKind;

/* Acts of one sort that differ. */
typedef struct {
    int64_t count;
    int64_t beyond_rounding;
    RankSet ranks;
    const Act *first; /* the earliest on the lowest rank; of the bad run unless only the good one has it */
    RunIndex first_run;
} Tally;

typedef struct {
    RunPair runs;
    bool arguments_differ, executables_differ;
    int64_t message_count, access_count, line_count; /* of the bad run */

    DifferenceKind kind;
    const Act *acts[RUNS]; /* where it shows; one may be NULL, and both in an ending */
    const Act *reordering; /* of the bad run: the rank's last completion before it that picked another
                              request, or the last access to its memory that came in another order */

    /* Differences among messages that follow from the first; the ranks are their receivers. */
    Tally payloads, matches, requests;
    int64_t unrelated; /* those that do not */
    Tally lines, exits;
    Tally timed_payloads, timed_lines;
    Tally swaps; /* the harmless ones */
    int64_t reorderings;
    GPtrArray *findings[RUNS]; /* those that only this run has */
} Comparison;

/* The traces must outlive it. Runs that cannot be compared are STATUS_BAD_INPUT. */
Comparison *comparison_new(Trace *good, Trace *bad, GError **error);
void comparison_free(Comparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Comparison, comparison_free)

/* Whether the runs differ, and as far as the traces show by nothing but rounding. */
bool comparison_is_rounding(const Comparison *comparison);
