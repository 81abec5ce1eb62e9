/* Van de Geijn's broadcast: the root scatters a share to each member down a binomial tree, and recursive
 * doubling gathers them everywhere. It takes 2 log2 P steps, and a member sends about twice the data at
 * most if P is a power of two. The faulty form is Open MPI's: a member shares out its own elements, and
 * with fewer than P of them expects a linear broadcast. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/shares.h"
#include "sim/coll/parts/spread.h"

static void plan_shares(Schedule *schedule, const Problem *problem, int64_t unit)
{
    const Slices shares = slices_shared(bcast_data(problem), problem->size, unit);
    shares_scatter(schedule, problem, shares);
    shares_allgather_by_doubling(schedule, problem, shares);
}

static void plan(Schedule *schedule, const Problem *problem)
{
    plan_shares(schedule, problem, 1);
    schedule_number_messages(schedule);
}

static void plan_by_elements(Schedule *schedule, const Problem *problem)
{
    const int64_t element = bcast_element(problem);
    if (bcast_data(problem).length / element < problem->size)
        bcast_by_elements(schedule, problem, TREE_FLAT);
    else
        plan_shares(schedule, problem, element);
}

const Algorithm BCAST_SCATTER_DOUBLING = {"scatter-doubling",
                                          "a scatter, then an allgather by recursive doubling", .plan = plan};
const Algorithm BCAST_SCATTER_DOUBLING_ELEMENTS = {"scatter-doubling-elements", CUT_AT_ELEMENTS,
                                                   .plan = plan_by_elements, .is_faulty = true};
