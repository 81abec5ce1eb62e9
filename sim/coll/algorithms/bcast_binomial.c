/* A binomial tree, log2 P deep. Counted from the root, a member's parent is itself without its lowest bit. */
#include "sim/coll/algorithms.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const int place = problem_neighbour(problem, problem->member, -problem->root);
    const Region data = problem_area(problem, place ? AREA_OUTPUT : AREA_INPUT);

    int lowest_bit = 1;
    while (lowest_bit < problem->size && !(place & lowest_bit))
        lowest_bit *= 2;
    if (place) {
        schedule_phase(schedule, "receive from parent");
        schedule_receive(schedule, problem_neighbour(problem, problem->member, -lowest_bit), data);
    }
    schedule_phase(schedule, "send to children");
    for (int distance = lowest_bit / 2; distance > 0; distance /= 2)
        if (place + distance < problem->size)
            schedule_send(schedule, problem_neighbour(problem, problem->member, distance), data);
}

const Algorithm BCAST_BINOMIAL = {"binomial", "a binomial tree", .plan = plan};
