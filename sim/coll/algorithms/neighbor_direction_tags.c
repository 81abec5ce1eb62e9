/* Open MPI's blocking calls from 4.0.3 on: a fixed tag for each direction in a grid, and one for all edges of
 * a graph. Every call uses the same tags, so it is right only as long as messages cannot overtake. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/halo.h"

enum { FIRST_GRID_TAG = -1073741823, GRAPH_TAG = -13 };

static void plan(Schedule *schedule, const Problem *problem)
{
    if (problem->neighbours->is_grid) {
        halo_exchange_by_direction(schedule, problem, (Tag){FIRST_GRID_TAG, .is_shared = true}, -1);
    } else {
        schedule->tag = (Tag){GRAPH_TAG, .is_shared = true};
        halo_exchange_in_order(schedule, problem);
    }
}

const Algorithm NEIGHBOR_DIRECTION_TAGS = {
    "direction-tags", "a tag for each direction, the same in every call: calls mix if messages overtake",
    .plan = plan, .is_faulty = true};
