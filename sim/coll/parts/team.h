/* Some of the members, numbered among themselves, so that an algorithm can run within a host, say. */
#pragma once

#include "sim/coll/problem.h"

typedef struct {
    int size;
    int index;    /* this member's, or -1 if it is not in the team */
    int *members; /* in order; NULL for a run of them, */
    int first;    /* which starts here */
} Team;

typedef enum { LEVEL_HOST, LEVEL_SWITCH } TeamLevel;

/* The members on this one's host or switch, and the leaders of all such groups. */
typedef struct {
    Team group, leaders;
    int leader; /* the index in `group` of its leader */
    int top;    /* the index in `leaders` of the member that was asked to lead */
} Hierarchy;

static inline Team team_of_all(const Problem *problem)
{
    return (Team){problem->size, problem->member, .first = 0};
}

static inline int team_member(Team team, int index)
{
    return team.members ? team.members[index] : team.first + index;
}

/* `top` leads its group, and the first member each of the others. If the operation does not commute, a group
 * ends wherever a member from elsewhere comes between, so that each is a run of consecutive members. */
Hierarchy hierarchy_new(const Problem *problem, TeamLevel level, int top);
void hierarchy_clear(Hierarchy *hierarchy);
