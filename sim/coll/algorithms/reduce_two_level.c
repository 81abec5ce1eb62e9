/* A binomial tree within each host or switch, and then one among their leaders. Only one message leaves
 * each of them, and rounding follows the placement. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/combine.h"

static void plan_levels(Schedule *schedule, const Problem *problem, TeamLevel level)
{
    const int top = reduce_top(problem);
    Hierarchy levels = hierarchy_new(problem, level, top);
    Region combined =
        combine_in_team(schedule, levels.group, levels.leader, problem_area(problem, AREA_INPUT));
    if (levels.leaders.index >= 0)
        combined = combine_in_team(schedule, levels.leaders, levels.top, combined);
    reduce_deliver(schedule, problem, top, combined);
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

const Algorithm REDUCE_BY_HOST = {"by-host", TWO_LEVELS("host"), .plan = plan_by_host};
const Algorithm REDUCE_BY_SWITCH = {"by-switch", TWO_LEVELS("switch"), .plan = plan_by_switch};
