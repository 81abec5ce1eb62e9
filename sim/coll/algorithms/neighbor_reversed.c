/* MPICH's alltoall from 3.4 on: all sends in the order of the neighbours, and then the receives backwards,
 * under one tag. That mends one periodic dimension of size 1 or 2. It is wrong where one member fills two
 * dimensions, on a graph's repeated edges, and if messages overtake. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/halo.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    schedule_phase(schedule, "exchange with neighbours");
    halo_send_all(schedule, problem);
    for (int block = problem->neighbours->indegree - 1; block >= 0; block--)
        halo_receive(schedule, problem, block);
}

const Algorithm NEIGHBOR_REVERSED = {
    "reversed", "one tag, receives backwards: mixes up two dimensions of size 1, and repeated edges",
    .plan = plan, .is_faulty = true};
