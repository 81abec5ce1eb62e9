/* A search's crew: processes that each have a runner, so that whatever a run does to one, the search goes on.
 */
#pragma once

#include "ui/explore/runner.h"

typedef struct Pool Pool;

/* The first run is made in this process: it builds the program, reads the input and says what must be said
 * once. The others start with the second. */
Pool *pool_new(Mission *mission, int size);
void pool_free(Pool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pool, pool_free)

Crew pool_crew(Pool *pool);

/* Ends the runs that are still going. */
void pool_dismiss(Pool *pool);

/* After the first run. */
const Placement *pool_placement(const Pool *pool);
