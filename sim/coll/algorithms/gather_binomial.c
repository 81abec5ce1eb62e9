/* Up a binomial tree, log2 P deep. Members pass on others' blocks, so all must be of one size. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/obstacles.h"
#include "sim/coll/parts/shares.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const Region own = problem_area(problem, AREA_INPUT);
    const Slices shares = shares_of_subtree(schedule, problem, own.length);
    schedule_phase(schedule, "keep own block");
    schedule_copy(schedule, own, slice(shares, shares.first));
    shares_gather(schedule, problem, shares);
    if (problem->member != problem->root)
        return;
    const int size = problem->size, root = problem->root;
    schedule_phase(schedule, "rotate");
    schedule_copy(schedule, slices_range(shares, 0, size - root),
                  problem_blocks(problem, AREA_OUTPUT, root, size));
    schedule_copy(schedule, slices_range(shares, size - root, size),
                  problem_blocks(problem, AREA_OUTPUT, 0, root));
}

const Algorithm GATHER_BINOMIAL = {"binomial", "a binomial tree", .plan = plan,
                                   .obstacle = needs_equal_blocks};
