/* Each member starts its exchanges with all others at once: one step, with 2 (P - 1) transfers under
 * way. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/direct.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    alltoall_directly(schedule, problem, problem->size);
}

const Algorithm ALLTOALL_LINEAR = {"linear", "direct exchanges with all peers at once", .plan = plan};
