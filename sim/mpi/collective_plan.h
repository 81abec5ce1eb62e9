/* From a collective call to its Problem, and on to its schedule. */
#pragma once

#include "sim/coll/schedule.h"
#include "sim/mpi/collective_request.h"
#include "sim/mpi/request.h"

/* Tells the supervisor that the rank enters the collective, in an event from which that can recall the
 * problem. */
Problem collective_announce(const Request *request, const Collective *collective);
void collective_problem_clear(Problem *problem);

/* Returns whether all members use the standard algorithm, which is right for every legal call. */
bool plan_schedule(Schedule *schedule, const TransferInfo *info, const Collective *collective,
                   const Problem *problem);
