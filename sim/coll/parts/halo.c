#include "sim/coll/parts/halo.h"

void halo_receive(Schedule *schedule, const Problem *problem, int block)
{
    const int source = problem->neighbours->sources[block];
    if (source != NULL_RANK)
        schedule_receive(schedule, source, problem_block(problem, AREA_OUTPUT, block));
}

static void halo_send(Schedule *schedule, const Problem *problem, int block)
{
    const int destination = problem->neighbours->destinations[block];
    if (destination != NULL_RANK)
        schedule_send(
            schedule, destination,
            problem_block(problem, AREA_INPUT, problem->kind == COLL_NEIGHBOR_ALLTOALL ? block : 0));
}

void halo_send_all(Schedule *schedule, const Problem *problem)
{
    for (int block = 0; block < problem->neighbours->outdegree; block++)
        halo_send(schedule, problem, block);
}

void halo_exchange_by_direction(Schedule *schedule, const Problem *problem, Tag first, int step)
{
    schedule_phase(schedule, "exchange with neighbours");
    for (int block = 0; block < problem->neighbours->indegree; block++) {
        schedule->tag = (Tag){first.value + step * block, first.is_shared};
        halo_receive(schedule, problem, block);
    }
    for (int block = 0; block < problem->neighbours->outdegree; block++) {
        schedule->tag = (Tag){first.value + step * (block ^ 1), first.is_shared};
        halo_send(schedule, problem, block);
    }
}

void halo_exchange_in_order(Schedule *schedule, const Problem *problem)
{
    schedule_phase(schedule, "exchange with neighbours");
    for (int block = 0; block < problem->neighbours->indegree; block++)
        halo_receive(schedule, problem, block);
    halo_send_all(schedule, problem);
}
