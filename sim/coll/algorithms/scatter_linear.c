/* The root, which alone knows the sizes of all blocks, sends straight to each member. */
#include "sim/coll/algorithms.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const Region own = problem_area(problem, AREA_OUTPUT);
    schedule_phase(schedule, "scatter");
    if (problem->member != problem->root) {
        schedule_receive(schedule, problem->root, own);
        return;
    }
    for (int peer = 0; peer < problem->size; peer++)
        if (peer != problem->root)
            schedule_send(schedule, peer, problem_block(problem, AREA_INPUT, peer));
    schedule_copy(schedule, problem_block(problem, AREA_INPUT, problem->root), own);
}

const Algorithm SCATTER_LINEAR = {"linear", "the root sends straight to each rank", .plan = plan};
