/* k chains of consecutive members that hang from the root. S segments take S + P / k steps. The faulty
 * form cuts segments at each member's own elements. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/spread.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    bcast_by_bytes(schedule, problem, TREE_CHAINS);
}

static void plan_by_elements(Schedule *schedule, const Problem *problem)
{
    bcast_by_elements(schedule, problem, TREE_CHAINS);
}

const Algorithm BCAST_CHAIN = {"chain", "k chains that hang from the root", .plan = plan,
                               .takes = TAKES_SEGMENT | TAKES_RADIX, .defaults.radix = USUAL_RADIX};
const Algorithm BCAST_CHAIN_ELEMENTS = {"chain-elements",
                                        CUT_AT_ELEMENTS,
                                        .plan = plan_by_elements,
                                        .takes = TAKES_SEGMENT | TAKES_RADIX,
                                        .defaults.radix = USUAL_RADIX,
                                        .is_faulty = true};
