/* Up a binomial tree to member 0 and down again: 2 log2 P steps with the whole vector. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/combine.h"
#include "sim/coll/parts/spread.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const Region result = problem_area(problem, AREA_OUTPUT);
    const Region combined =
        combine_in_team(schedule, team_of_all(problem), 0, problem_area(problem, AREA_INPUT));
    reduce_deliver(schedule, problem, 0, combined);
    spread_in_team(schedule, team_of_all(problem), 0, result);
}

const Algorithm ALLREDUCE_REDUCE_BCAST = {"reduce-bcast", "up a binomial tree and down again", .plan = plan};
