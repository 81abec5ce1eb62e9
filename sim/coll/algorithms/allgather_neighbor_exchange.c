/* Chen's neighbour exchange. Members pair up and swap blocks; then each swaps the latest two blocks with
 * its left and its right neighbour by turns: P / 2 steps. P must be even. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/shares.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const Slices blocks = allgather_start(schedule, problem);
    const int member = problem->member, twin = member ^ 1, pair = member & ~1, outward = member - twin;
    schedule_phase(schedule, "swap with twin");
    schedule_receive(schedule, twin, slice(blocks, twin));
    schedule_send(schedule, twin, slice(blocks, member));

    for (int step = 1, latest = pair; step < problem->size / 2; step++) {
        const int direction = step % 2 ? outward : -outward;
        const int peer = problem_neighbour(problem, member, direction);
        const int next = problem_neighbour(problem, pair, direction * 2 * ((step + 1) / 2));
        schedule_phase(schedule, direction < 0 ? "swap with left" : "swap with right");
        schedule_receive(schedule, peer, slices_range(blocks, next, next + 2));
        schedule_send(schedule, peer, slices_range(blocks, latest, latest + 2));
        latest = next;
    }
    schedule_number_messages(schedule);
}

static const char *obstacle(const Problem *problem)
{
    return problem->size % 2 ? "the number of ranks must be even" : NULL;
}

const Algorithm ALLGATHER_NEIGHBOR_EXCHANGE = {
    "neighbor-exchange", "two blocks at a time, with the left and right neighbour by turns", .plan = plan,
    .obstacle = obstacle};
