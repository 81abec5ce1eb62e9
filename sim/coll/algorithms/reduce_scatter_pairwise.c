/* In P - 1 rounds each member sends every other its block, and combines what it gets. The sources come in
 * falling order round the ring: first those below the member, then those above. Each of the two runs is
 * combined by itself, so order is kept. */
#include "sim/coll/algorithms.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const int member = problem->member, last = problem->size - 1;
    const Region up_to_own = problem_block(problem, AREA_INPUT, member),
                 above = problem_area(problem, AREA_OUTPUT);
    const Region incoming = schedule_scratch(schedule, above.length);

    for (int distance = 1; distance <= last; distance++) {
        const int source = problem_neighbour(problem, member, -distance);
        const int destination = problem_neighbour(problem, member, distance);
        schedule_phase(schedule, "exchange");
        schedule_receive(schedule, source, source == last ? above : incoming);
        schedule_send(schedule, destination, problem_block(problem, AREA_INPUT, destination));
        if (source != last)
            schedule_reduce(schedule, incoming, source < member ? up_to_own : above);
    }
    schedule_phase(schedule, "join");
    if (member == last)
        schedule_copy(schedule, up_to_own, above);
    else
        schedule_reduce(schedule, up_to_own, above);
}

const Algorithm REDUCE_SCATTER_PAIRWISE = {"pairwise", "one direct exchange in each of P - 1 rounds",
                                           .plan = plan};
