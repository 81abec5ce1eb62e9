/* Carries out the plans of a search, one after another, and gives an account of each. */
#pragma once

#include "sim/search/crew.h"
#include "ui/cli/launch.h"
#include "ui/rerun/input.h"

/* What all runs of a search share. */
typedef struct {
    const RunOptions *options;
    const char *executable; /* once it has been built */
    Input *input;
    char **focus; /* the places whose choices may vary; NULL for all */
} Mission;

/* Zero-initialise it but for the mission. */
typedef struct {
    const Mission *mission;
    bool forks; /* from a template, wherever the plan allows */
    Venue venue;
} Runner;

Account *runner_run(Runner *runner, const Plan *plan, Limits limits);
void runner_clear(Runner *runner);

/* The options for a run that writes none of the user's files and builds nothing. Close options->input after
 * it. */
void mission_adapt(const Mission *mission, RunOptions *options);
