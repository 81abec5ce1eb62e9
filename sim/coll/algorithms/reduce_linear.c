/* The root takes each member's part in turn: P - 1 steps. If the operation does not commute, member 0
 * does, and forwards the result. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/combine.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    reduce_up_tree(schedule, problem, TREE_FLAT);
}

const Algorithm REDUCE_LINEAR = {"linear", "the root combines each rank's part in turn", .plan = plan};
