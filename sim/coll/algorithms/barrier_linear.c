/* All report to member 0, which then releases them: two steps, each with P - 1 messages through its
 * link. */
#include "sim/coll/algorithms.h"

static void signal_hub(Schedule *schedule, const Problem *problem, bool is_inward)
{
    const bool is_hub = problem->member == 0;
    for (int peer = is_hub; peer < (is_hub ? problem->size : 1); peer++)
        (is_hub == is_inward ? schedule_receive : schedule_send)(schedule, peer, (Region){0});
}

static void plan(Schedule *schedule, const Problem *problem)
{
    schedule_phase(schedule, "arrive");
    signal_hub(schedule, problem, true);
    schedule_phase(schedule, "release");
    signal_hub(schedule, problem, false);
}

const Algorithm BARRIER_LINEAR = {"linear", "all report to rank 0, which releases them", .plan = plan};
