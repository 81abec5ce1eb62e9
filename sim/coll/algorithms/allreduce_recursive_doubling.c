/* Recursive doubling: log2 P exchanges of the whole vector. If P is no power of two, the first members pair
 * up beforehand and only the odd one of each pair takes part. The lower member's part is always on the left,
 * so order is kept and all members get the same bits. */
#include "sim/coll/algorithms.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const int member = problem->member;
    const Region input = problem_area(problem, AREA_INPUT), result = problem_area(problem, AREA_OUTPUT);
    int players = 1;
    while (2 * players <= problem->size)
        players *= 2;
    const int pairs = problem->size - players;
    const bool is_paired = member < 2 * pairs;

    if (is_paired && member % 2 == 0) {
        schedule_phase(schedule, "fold");
        schedule_send(schedule, member + 1, input);
        schedule_phase(schedule, "unfold");
        schedule_receive(schedule, member + 1, result);
        return;
    }

    Region partial = input, incoming = result;
    if (is_paired) {
        schedule_phase(schedule, "fold");
        schedule_receive(schedule, member - 1, incoming);
        schedule_reduce(schedule, incoming, partial);
    }
    const int player = is_paired ? member / 2 : member - pairs;
    for (int bit = 1; bit < players; bit *= 2) {
        const int partner = player ^ bit;
        const int peer = partner < pairs ? 2 * partner + 1 : partner + pairs;
        schedule_phase(schedule, "exchange");
        schedule_receive(schedule, peer, incoming);
        schedule_send(schedule, peer, partial);
        const Region left = peer < member ? incoming : partial, right = peer < member ? partial : incoming;
        schedule_reduce(schedule, left, right);
        partial = right;
        incoming = left;
    }
    schedule_phase(schedule, "unfold");
    if (is_paired)
        schedule_send(schedule, member - 1, partial);
    if (partial.area != AREA_OUTPUT)
        schedule_copy(schedule, partial, result);
}

const Algorithm ALLREDUCE_RECURSIVE_DOUBLING = {
    "recursive-doubling", "pairs exchange the whole vector, log2 P times", .plan = plan};
