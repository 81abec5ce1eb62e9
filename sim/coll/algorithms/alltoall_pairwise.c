/* In step k each member sends to the one k places on, and receives from the one k places back: P - 1
 * steps. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/direct.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    alltoall_directly(schedule, problem, 1);
}

const Algorithm ALLTOALL_PAIRWISE = {"pairwise", "one direct exchange in each of P - 1 rounds", .plan = plan};
