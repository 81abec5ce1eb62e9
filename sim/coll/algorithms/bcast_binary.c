/* A balanced binary tree, log2 P deep. No member has more than two children, which suits segments. The
 * faulty form cuts segments at each member's own elements. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/spread.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    bcast_by_bytes(schedule, problem, TREE_BINARY);
}

static void plan_by_elements(Schedule *schedule, const Problem *problem)
{
    bcast_by_elements(schedule, problem, TREE_BINARY);
}

const Algorithm BCAST_BINARY = {"binary", "a binary tree", .plan = plan, .takes = TAKES_SEGMENT};
const Algorithm BCAST_BINARY_ELEMENTS = {"binary-elements", CUT_AT_ELEMENTS, .plan = plan_by_elements,
                                         .takes = TAKES_SEGMENT, .is_faulty = true};
