/* Up a binomial tree within each host or switch, recursive doubling among their leaders, and down the
 * tree again. Only leaders use the links between them, and rounding follows the placement. With no data,
 * it is a barrier. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/butterfly.h"
#include "sim/coll/parts/combine.h"
#include "sim/coll/parts/spread.h"

static void plan_levels(Schedule *schedule, const Problem *problem, TeamLevel level)
{
    const Region result = problem_area(problem, AREA_OUTPUT);
    Hierarchy levels = hierarchy_new(problem, level, 0);
    const Region combined =
        combine_in_team(schedule, levels.group, levels.leader, problem_area(problem, AREA_INPUT));
    if (levels.leaders.index >= 0)
        butterfly_allreduce(schedule, levels.leaders, combined, result);
    spread_in_team(schedule, levels.group, levels.leader, result);
    hierarchy_clear(&levels);
}

static void plan_by_host(Schedule *schedule, const Problem *problem)
{
    plan_levels(schedule, problem, LEVEL_HOST);
}

static void plan_by_switch(Schedule *schedule, const Problem *problem)
{
    plan_levels(schedule, problem, LEVEL_SWITCH);
}

const Algorithm ALLREDUCE_BY_HOST = {"by-host", TWO_LEVELS("host"), .plan = plan_by_host};
const Algorithm ALLREDUCE_BY_SWITCH = {"by-switch", TWO_LEVELS("switch"), .plan = plan_by_switch};
