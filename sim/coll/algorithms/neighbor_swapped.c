/* One tag, but in a grid the two receives of each dimension change places. That is right for periodic
 * dimensions of size 1 and 2 only as long as messages cannot overtake. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/halo.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    schedule_phase(schedule, "exchange with neighbours");
    for (int block = 0; block < problem->neighbours->indegree; block++)
        halo_receive(schedule, problem, problem->neighbours->is_grid ? block ^ 1 : block);
    halo_send_all(schedule, problem);
}

const Algorithm NEIGHBOR_SWAPPED = {"swapped",
                                    "one tag, each dimension's receives swapped: wrong if messages overtake",
                                    .plan = plan, .is_faulty = true};
