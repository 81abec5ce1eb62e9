/* Bruck's algorithm. Each member collects the blocks in ring order starting from its own, doubling what it
 * has in each of log2 P rounds, and then rotates them into place. */
#include "sim/coll/algorithms.h"

/* The size of the first `count` blocks in this member's ring order. */
static int64_t bytes_of_first(const Problem *problem, int count)
{
    const int end = problem->member + count;
    return problem_blocks(problem, AREA_OUTPUT, problem->member, MIN(end, problem->size)).length +
           problem_blocks(problem, AREA_OUTPUT, 0, MAX(end - problem->size, 0)).length;
}

static Region collected(const Problem *problem, Region ring, int first, int end)
{
    return region_part(ring, bytes_of_first(problem, first),
                       bytes_of_first(problem, end) - bytes_of_first(problem, first));
}

static void plan(Schedule *schedule, const Problem *problem)
{
    const int member = problem->member, size = problem->size;
    const Region ring = schedule_scratch(schedule, problem_area(problem, AREA_OUTPUT).length);
    schedule_phase(schedule, "start");
    schedule_copy(schedule, problem_area(problem, AREA_INPUT), collected(problem, ring, 0, 1));

    for (int have = 1; have < size; have *= 2) {
        const int wanted = MIN(have, size - have);
        schedule_phase(schedule, "double");
        schedule_receive(schedule, problem_neighbour(problem, member, have),
                         collected(problem, ring, have, have + wanted));
        schedule_send(schedule, problem_neighbour(problem, member, -have),
                      collected(problem, ring, 0, wanted));
    }
    schedule_phase(schedule, "rotate");
    schedule_copy(schedule, collected(problem, ring, 0, size - member),
                  problem_blocks(problem, AREA_OUTPUT, member, size));
    schedule_copy(schedule, collected(problem, ring, size - member, size),
                  problem_blocks(problem, AREA_OUTPUT, 0, member));
}

const Algorithm ALLGATHER_BRUCK = {
    "bruck", "doubles what each rank has in every round, for any number of ranks", .plan = plan};
