/* The root sends straight to each member: P - 1 messages, all through its own link. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/spread.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    bcast_by_bytes(schedule, problem, TREE_FLAT);
}

const Algorithm BCAST_LINEAR = {"linear", "the root sends straight to each rank", .plan = plan};
