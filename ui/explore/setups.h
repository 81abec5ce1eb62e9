/* Other legal surroundings for a program: host orders that differ on its platform, and other correct
 * algorithms. */
#pragma once

#include "sim/search/search.h"
#include "ui/cli/run_options.h"

/* A new array of Setup, the likeliest to matter first. `collectives` are the CallIds that the default run
 * made. What the user has chosen by --algorithm stays. */
GPtrArray *setups_for(const RunOptions *options, const Placement *placement, const GArray *collectives);

/* A new vector: the words of `run` with a setup's words in force. */
char **setup_apply(char **words, char **setup);
