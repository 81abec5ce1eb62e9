/* A binomial tree: counted from the root, a member's parent is itself without its lowest bit. It is log2
 * P deep, and the root has log2 P children. The faulty form cuts segments at each member's own elements. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/spread.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    bcast_by_bytes(schedule, problem, TREE_BINOMIAL);
}

static void plan_by_elements(Schedule *schedule, const Problem *problem)
{
    bcast_by_elements(schedule, problem, TREE_BINOMIAL);
}

const Algorithm BCAST_BINOMIAL = {"binomial", "a binomial tree", .plan = plan, .takes = TAKES_SEGMENT};
const Algorithm BCAST_BINOMIAL_ELEMENTS = {"binomial-elements", CUT_AT_ELEMENTS, .plan = plan_by_elements,
                                           .takes = TAKES_SEGMENT, .is_faulty = true};
