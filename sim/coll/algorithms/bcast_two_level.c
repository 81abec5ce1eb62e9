/* A binomial tree among the leaders of the hosts or switches, and then one within each. The data enters
 * each of them only once. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/spread.h"

static void plan_levels(Schedule *schedule, const Problem *problem, TeamLevel level)
{
    Hierarchy levels = hierarchy_new(problem, level, problem->root);
    if (levels.leaders.index >= 0)
        spread_in_team(schedule, levels.leaders, levels.top, bcast_data(problem));
    spread_in_team(schedule, levels.group, levels.leader, bcast_data(problem));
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

const Algorithm BCAST_BY_HOST = {"by-host", TWO_LEVELS("host"), .plan = plan_by_host};
const Algorithm BCAST_BY_SWITCH = {"by-switch", TWO_LEVELS("switch"), .plan = plan_by_switch};
