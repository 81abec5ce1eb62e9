/* Recursive doubling: log2 P exchanges of the whole vector, and two more steps if P is no power of two.
 * With no data, it is a barrier. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/butterfly.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    butterfly_allreduce(schedule, team_of_all(problem), problem_area(problem, AREA_INPUT),
                        problem_area(problem, AREA_OUTPUT));
}

const Algorithm ALLREDUCE_RECURSIVE_DOUBLING = {
    "recursive-doubling", "pairs exchange all that they have, log2 P times", .plan = plan};
