/* Runs an ensemble on real bytes, through the same executor and engine as a program's calls. */
#pragma once

#include "sim/coll/executor.h"
#include "sim/verify/verify.h"

typedef struct DryRun DryRun;

typedef struct {
    Settings settings;
    Router router;
    Observer observer;
    Combiner combiner;      /* may be empty, and then reductions add 32-bit values */
    const GArray *pairings; /* a verdict's, to have just these matches made; or NULL */
} Staging;

typedef struct {
    Outcome outcome;
    SimTime time;
    bool truncated;
} Performance;

/* Block b of member m's input holds the 32-bit value 100 (m + 1) + b, plus 10000 for each earlier call.
 * Returns NULL if that would take too much memory. The ensemble must be well formed, and outlive it. */
DryRun *dry_run_new(const Ensemble *ensemble);
void dry_run_free(DryRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DryRun, dry_run_free)

void *dry_run_area(const DryRun *run, int part, Area area);

/* Only once. The observer gets the events of a run from the first call on, but for the EVENT_END. */
Performance dry_run_perform(DryRun *run, Staging staging);
