/* One chain of all members, along which the segments follow each other. S segments take S + P - 2 steps,
 * and no link carries a byte twice. The faulty form cuts segments at each member's own elements. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/spread.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    bcast_by_bytes(schedule, problem, TREE_CHAIN);
}

static void plan_by_elements(Schedule *schedule, const Problem *problem)
{
    bcast_by_elements(schedule, problem, TREE_CHAIN);
}

const Algorithm BCAST_PIPELINE = {"pipeline", "segments follow each other along one chain", .plan = plan,
                                  .takes = TAKES_SEGMENT, .defaults.segment = 8192};
const Algorithm BCAST_PIPELINE_ELEMENTS = {"pipeline-elements",      CUT_AT_ELEMENTS,
                                           .plan = plan_by_elements, .takes = TAKES_SEGMENT,
                                           .defaults.segment = 8192, .is_faulty = true};
