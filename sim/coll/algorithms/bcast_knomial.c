/* A k-nomial tree: counted from the root in base k, a member's parent is itself without its lowest
 * digit. It is logk P deep, with up to k - 1 children on each level. The faulty form cuts segments at
 * each member's own elements. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/spread.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    bcast_by_bytes(schedule, problem, TREE_KNOMIAL);
}

static void plan_by_elements(Schedule *schedule, const Problem *problem)
{
    bcast_by_elements(schedule, problem, TREE_KNOMIAL);
}

const Algorithm BCAST_KNOMIAL = {"knomial", "a k-nomial tree: flatter, with more children", .plan = plan,
                                 .takes = TAKES_SEGMENT | TAKES_RADIX, .defaults.radix = USUAL_RADIX};
const Algorithm BCAST_KNOMIAL_ELEMENTS = {"knomial-elements",
                                          CUT_AT_ELEMENTS,
                                          .plan = plan_by_elements,
                                          .takes = TAKES_SEGMENT | TAKES_RADIX,
                                          .defaults.radix = USUAL_RADIX,
                                          .is_faulty = true};
