/* One message along each edge, all at once. Messages between the same two members have different tags: in a
 * grid, their direction; in a graph, their number. So it is right whatever overtakes. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/halo.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    if (problem->neighbours->is_grid) {
        halo_exchange_by_direction(schedule, problem, (Tag){0}, 1);
    } else {
        halo_exchange_in_order(schedule, problem);
        schedule_number_messages(schedule);
    }
}

const Algorithm NEIGHBOR_DIRECT = {"direct", "a message along each edge, with a tag of its own",
                                   .plan = plan};
