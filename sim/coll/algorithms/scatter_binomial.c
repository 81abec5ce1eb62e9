/* Down a binomial tree, log2 P deep. Members pass on others' blocks, so all must be of one size. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/obstacles.h"
#include "sim/coll/parts/shares.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const int size = problem->size, root = problem->root;
    const Region own = problem_area(problem, AREA_OUTPUT);
    const Slices shares = shares_of_subtree(
        schedule, problem,
        problem->member == root ? problem_block(problem, AREA_INPUT, 0).length : own.length);
    if (problem->member == root) {
        schedule_phase(schedule, "rotate");
        schedule_copy(schedule, problem_blocks(problem, AREA_INPUT, root, size),
                      slices_range(shares, 0, size - root));
        schedule_copy(schedule, problem_blocks(problem, AREA_INPUT, 0, root),
                      slices_range(shares, size - root, size));
    }
    shares_scatter(schedule, problem, shares);
    schedule_phase(schedule, "keep own block");
    schedule_copy(schedule, slice(shares, shares.first), own);
}

const Algorithm SCATTER_BINOMIAL = {"binomial", "a binomial tree", .plan = plan,
                                    .obstacle = needs_equal_blocks};
