/* An alltoall by a message between every two members. */
#pragma once

#include "sim/coll/schedule.h"

/* Serves `window` peers at a time. Each member starts next to itself, so that not all turn to one peer at
 * once. Empty blocks are skipped, which keeps sparse exchanges cheap. */
void alltoall_directly(Schedule *schedule, const Problem *problem, int window);
