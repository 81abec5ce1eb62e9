/* The running total goes along a chain of all members: P - 1 steps, and it is combined strictly from
 * left to right. */
#include "sim/coll/algorithms.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const Region own = problem_area(problem, AREA_INPUT), result = problem_area(problem, AREA_OUTPUT);
    if (problem->member > 0) {
        schedule_phase(schedule, "receive total");
        schedule_receive(schedule, problem->member - 1, result);
        schedule_reduce(schedule, result, own);
    }
    schedule_phase(schedule, "pass total on");
    if (problem->member + 1 < problem->size)
        schedule_send(schedule, problem->member + 1, own);
    if (problem->kind == COLL_SCAN)
        schedule_copy(schedule, own, result);
}

const Algorithm SCAN_LINEAR = {"linear", "the running total goes along a chain", .plan = plan};
