/* The root scatters a share of the bytes to each member down a binomial tree, and the shares then go
 * round a ring: log2 P + P - 1 steps, in which a member sends at most twice the data. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/shares.h"
#include "sim/coll/parts/spread.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const Slices shares = slices_shared(bcast_data(problem), problem->size, 1);
    shares_scatter(schedule, problem, shares);
    shares_allgather_by_ring(schedule, problem, shares);
    schedule_number_messages(schedule);
}

const Algorithm BCAST_SCATTER_RING = {"scatter-ring", "a scatter, then an allgather round a ring",
                                      .plan = plan};
