/* A balanced binary tree, log2 P deep. No member has more than two children, which suits segments. If
 * the operation does not commute, it grows from member 0, which forwards the result. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/combine.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    reduce_up_tree(schedule, problem, TREE_BINARY);
}

const Algorithm REDUCE_BINARY = {"binary", "a binary tree", .plan = plan, .takes = TAKES_SEGMENT};
