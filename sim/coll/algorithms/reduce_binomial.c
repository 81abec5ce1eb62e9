/* A binomial tree, log2 P deep, in which each subtree is a run of consecutive members. If the operation does
 * not commute, the run must not wrap round: the tree then grows from member 0, which forwards the result. */
#include "sim/coll/algorithms.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const int member = problem->member;
    const int top = problem->commutes ? problem->root : 0;
    const int place = problem_neighbour(problem, member, -top);
    const int64_t bytes = problem_area(problem, AREA_INPUT).length;

    /* A child's part goes on the right, where the result lands; so two buffers take turns. */
    Region partial = problem_area(problem, AREA_INPUT), spares[2];
    int distance = 1;
    for (int children = 0; distance < problem->size && !(place & distance); distance *= 2) {
        if (place + distance >= problem->size)
            continue;
        if (children < 2)
            spares[children] = schedule_scratch(schedule, bytes);
        const Region incoming = spares[children++ % 2];
        schedule_phase(schedule, "combine child");
        schedule_receive(schedule, problem_neighbour(problem, member, distance), incoming);
        schedule_reduce(schedule, partial, incoming);
        partial = incoming;
    }

    const Region result = problem_area(problem, AREA_OUTPUT);
    schedule_phase(schedule, place ? "send to parent" : "deliver");
    if (place)
        schedule_send(schedule, problem_neighbour(problem, member, -distance), partial);
    else if (member != problem->root)
        schedule_send(schedule, problem->root, partial);
    else
        schedule_copy(schedule, partial, result);

    if (place && member == problem->root) {
        schedule_phase(schedule, "deliver");
        schedule_receive(schedule, top, result);
    }
}

const Algorithm REDUCE_BINOMIAL = {"binomial", "a binomial tree", .plan = plan};
