/* Each member passes on the block that it has just received: P - 1 steps, only ever with its two
 * neighbours. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/shares.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    shares_allgather_by_ring(schedule, problem, allgather_start(schedule, problem));
    schedule_number_messages(schedule);
}

const Algorithm ALLGATHER_RING = {"ring", "each block goes round a ring", .plan = plan};
