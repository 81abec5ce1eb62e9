/* Each member exchanges directly with every other, a window of peers at a time. It starts next to itself,
 * so that not all turn to one peer at once. Empty blocks are skipped, which keeps sparse exchanges cheap. */
#include "sim/coll/algorithms.h"

enum { WINDOW = 32 };

static void plan(Schedule *schedule, const Problem *problem)
{
    const int member = problem->member;
    schedule_phase(schedule, "keep own block");
    schedule_copy(schedule, problem_block(problem, AREA_INPUT, member),
                  problem_block(problem, AREA_OUTPUT, member));

    for (int distance = 1; distance < problem->size; distance++) {
        if (distance % WINDOW == 1)
            schedule_phase(schedule, "exchange");
        const int source = problem_neighbour(problem, member, -distance);
        const int destination = problem_neighbour(problem, member, distance);
        const Region incoming = problem_block(problem, AREA_OUTPUT, source);
        const Region outgoing = problem_block(problem, AREA_INPUT, destination);
        if (incoming.length)
            schedule_receive(schedule, source, incoming);
        if (outgoing.length)
            schedule_send(schedule, destination, outgoing);
    }
}

const Algorithm ALLTOALL_SCATTERED = {"scattered", "direct exchanges with a window of peers at a time",
                                      .plan = plan};
