/* One chain of all members, along which the segments follow each other. S segments take S + P - 2 steps,
 * and no link carries a byte twice. If the operation does not commute, it grows from member 0, which
 * forwards the result. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/combine.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    reduce_up_tree(schedule, problem, TREE_CHAIN);
}

const Algorithm REDUCE_PIPELINE = {"pipeline", "segments follow each other along one chain", .plan = plan,
                                   .takes = TAKES_SEGMENT, .defaults.segment = 8192};
