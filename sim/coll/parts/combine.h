/* The parts of reductions that climb a tree. */
#pragma once

#include "sim/coll/parts/slices.h"
#include "sim/coll/parts/tree.h"

/* Where a tree must have its top: if the operation does not commute, no subtree may wrap round. */
static inline int reduce_top(const Problem *problem)
{
    return problem->commutes ? problem->root : 0;
}

/* Up a binomial tree to the team's member `top`. Returns where that one has the result. */
Region combine_in_team(Schedule *schedule, Team team, int top, Region own);

/* Brings the result from the member `top`, where it is in `combined`, to the root's output. */
void reduce_deliver(Schedule *schedule, const Problem *problem, int top, Region combined);

/* A whole reduction to the root. */
void reduce_up_tree(Schedule *schedule, const Problem *problem, TreeShape shape);
