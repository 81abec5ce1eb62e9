/* A k-nomial tree: counted from the root in base k, a member's parent is itself without its lowest
 * digit. It is logk P deep, with up to k - 1 children on each level. If the operation does not commute,
 * it grows from member 0, which forwards the result. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/combine.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    reduce_up_tree(schedule, problem, TREE_KNOMIAL);
}

const Algorithm REDUCE_KNOMIAL = {"knomial", "a k-nomial tree: flatter, with more children", .plan = plan,
                                  .takes = TAKES_SEGMENT | TAKES_RADIX, .defaults.radix = USUAL_RADIX};
