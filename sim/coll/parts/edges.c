#include "sim/coll/parts/edges.h"

void edge_receive(Schedule *schedule, const Problem *problem, int block)
{
    const int source = problem->neighbours->sources[block];
    if (source != NULL_RANK)
        schedule_receive(schedule, source, problem_block(problem, AREA_OUTPUT, block));
}

static void edge_send(Schedule *schedule, const Problem *problem, int block)
{
    const int destination = problem->neighbours->destinations[block];
    if (destination != NULL_RANK)
        schedule_send(
            schedule, destination,
            problem_block(problem, AREA_INPUT, problem->kind == COLL_NEIGHBOR_ALLTOALL ? block : 0));
}

void edges_send(Schedule *schedule, const Problem *problem)
{
    for (int block = 0; block < problem->neighbours->outdegree; block++)
        edge_send(schedule, problem, block);
}

void edges_exchange_by_direction(Schedule *schedule, const Problem *problem, Tag first, int step)
{
    schedule_phase(schedule, "exchange with neighbours");
    for (int block = 0; block < problem->neighbours->indegree; block++) {
        schedule->tag = (Tag){first.value + step * block, first.is_shared};
        edge_receive(schedule, problem, block);
    }
    for (int block = 0; block < problem->neighbours->outdegree; block++) {
        schedule->tag = (Tag){first.value + step * (block ^ 1), first.is_shared};
        edge_send(schedule, problem, block);
    }
}

void edges_exchange_in_order(Schedule *schedule, const Problem *problem)
{
    schedule_phase(schedule, "exchange with neighbours");
    for (int block = 0; block < problem->neighbours->indegree; block++)
        edge_receive(schedule, problem, block);
    edges_send(schedule, problem);
}
