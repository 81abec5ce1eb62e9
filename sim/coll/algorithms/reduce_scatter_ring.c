/* Each block goes once round a ring, and every member adds its part: P - 1 steps. Each is combined from
 * a different start, so the operation must commute. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/obstacles.h"
#include "sim/coll/parts/shares.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const Slices blocks = slices_of_area(problem, AREA_INPUT);
    shares_reduce_by_ring(schedule, problem, blocks, schedule_scratch(schedule, blocks.whole.length));
    schedule_phase(schedule, "deliver");
    schedule_copy(schedule, slice(blocks, problem->member), problem_area(problem, AREA_OUTPUT));
    schedule_number_messages(schedule);
}

const Algorithm REDUCE_SCATTER_RING = {"ring", "each block goes round a ring", .plan = plan,
                                       .obstacle = needs_commuting};
