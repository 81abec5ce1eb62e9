/* k chains of consecutive members that hang from the root. S segments take S + P / k steps. If the
 * operation does not commute, it grows from member 0, which forwards the result. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/combine.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    reduce_up_tree(schedule, problem, TREE_CHAINS);
}

const Algorithm REDUCE_CHAIN = {"chain", "k chains that hang from the root", .plan = plan,
                                .takes = TAKES_SEGMENT | TAKES_RADIX, .defaults.radix = USUAL_RADIX};
