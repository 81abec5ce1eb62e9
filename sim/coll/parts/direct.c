#include "sim/coll/parts/direct.h"

void alltoall_directly(Schedule *schedule, const Problem *problem, int window)
{
    const int member = problem->member;
    schedule_phase(schedule, "keep own block");
    schedule_copy(schedule, problem_block(problem, AREA_INPUT, member),
                  problem_block(problem, AREA_OUTPUT, member));

    for (int distance = 1; distance < problem->size; distance++) {
        if ((distance - 1) % window == 0)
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
