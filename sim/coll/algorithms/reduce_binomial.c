/* A binomial tree: counted from the root, a member's parent is itself without its lowest bit. It is log2
 * P deep, and the root has log2 P children. If the operation does not commute, it grows from member 0,
 * which forwards the result. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/combine.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    reduce_up_tree(schedule, problem, TREE_BINOMIAL);
}

const Algorithm REDUCE_BINOMIAL = {"binomial", "a binomial tree", .plan = plan, .takes = TAKES_SEGMENT};
