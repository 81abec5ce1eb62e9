#include "sim/coll/parts/team.h"

#include <glib.h>

static int32_t home_of(const Problem *problem, TeamLevel level, int member)
{
    const Location place = problem_place(problem, member);
    return level == LEVEL_HOST ? place.host : place.edge_switch;
}

/* A new array that gives each member a number, the same for all of one group. */
static int *number_groups(const Problem *problem, TeamLevel level)
{
    int *groups = g_new0(int, problem->size);
    for (int member = 0; member < problem->size; member++) {
        const int32_t home = home_of(problem, level, member);
        if (problem->commutes)
            groups[member] = home;
        else if (member)
            groups[member] = groups[member - 1] + (home != home_of(problem, level, member - 1));
    }
    return groups;
}

static void enlist(Team *team, const Problem *problem, int member)
{
    if (member == problem->member)
        team->index = team->size;
    team->members[team->size++] = member;
}

Hierarchy hierarchy_new(const Problem *problem, TeamLevel level, int top)
{
    g_autofree int *groups = number_groups(problem, level);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    Hierarchy hierarchy = {.group = {.index = -1, .members = g_new(int, problem->size)},
                           .leaders = {.index = -1, .members = g_new(int, problem->size)}};
    for (int member = 0; member < problem->size; member++) {
        const int group = groups[member];
        const bool leads =
            group == groups[top] ? member == top : g_hash_table_add(seen, GINT_TO_POINTER(group));
        if (member == top)
            hierarchy.top = hierarchy.leaders.size;
        if (leads)
            enlist(&hierarchy.leaders, problem, member);
        if (leads && group == groups[problem->member])
            hierarchy.leader = hierarchy.group.size;
        if (group == groups[problem->member])
            enlist(&hierarchy.group, problem, member);
    }
    return hierarchy;
}

void hierarchy_clear(Hierarchy *hierarchy)
{
    g_free(hierarchy->group.members);
    g_free(hierarchy->leaders.members);
}
