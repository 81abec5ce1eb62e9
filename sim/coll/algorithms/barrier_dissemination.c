/* In round k each member signals the one 2^k places on, so after log2 P rounds all have heard from all. */
#include "sim/coll/algorithms.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const Region nothing = {0};
    for (int distance = 1; distance < problem->size; distance *= 2) {
        schedule_phase(schedule, "signal");
        schedule_receive(schedule, problem_neighbour(problem, problem->member, -distance), nothing);
        schedule_send(schedule, problem_neighbour(problem, problem->member, distance), nothing);
    }
}

const Algorithm BARRIER_DISSEMINATION = {"dissemination", "signals to the ranks 1, 2, 4... places on",
                                         .plan = plan};
