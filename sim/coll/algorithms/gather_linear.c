/* Each member sends straight to the root, which alone knows the sizes of all blocks. */
#include "sim/coll/algorithms.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const Region own = problem_area(problem, AREA_INPUT);
    schedule_phase(schedule, "gather");
    if (problem->member != problem->root) {
        schedule_send(schedule, problem->root, own);
        return;
    }
    for (int peer = 0; peer < problem->size; peer++)
        if (peer != problem->root)
            schedule_receive(schedule, peer, problem_block(problem, AREA_OUTPUT, peer));
    schedule_copy(schedule, own, problem_block(problem, AREA_OUTPUT, problem->root));
}

const Algorithm GATHER_LINEAR = {"linear", "each rank sends straight to the root", .plan = plan};
