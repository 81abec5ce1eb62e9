/* Plans a run's scripted collectives in the supervisor. The simulator enters one, and then asks for its
 * schedule, a piece at a time, before anything else happens. */
#pragma once

#include "sim/check/catalog.h"
#include "sim/coll/schedule.h"
#include "sim/event/steering.h"

typedef struct Planner Planner;

/* NULL if there are no scripts. They and the catalog must outlive it, and the catalog sees each event first.
 */
Planner *planner_new(const Algorithm *const scripts[COLL_KINDS], const Catalog *catalog);
void planner_free(Planner *planner);

void planner_observe(Planner *planner, const Event *event);

/* For a QUESTION_PLAN. */
Answer planner_answer(Planner *planner);
