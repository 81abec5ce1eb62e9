/* The parts of broadcasts. */
#pragma once

#include "sim/coll/parts/slices.h"
#include "sim/coll/parts/tree.h"

/* The input at the root, and the output elsewhere. */
Region bcast_data(const Problem *problem);

/* The size of an element of this member's own datatype. */
int64_t bcast_element(const Problem *problem);

/* Each segment goes on to the children while the next comes from the parent. */
void spread_down(Schedule *schedule, const Tree *tree, Slices segments);

/* Whole, down a binomial tree from the team's member `top`. */
void spread_in_team(Schedule *schedule, Team team, int top, Region data);

/* A whole broadcast, in segments that are cut by bytes, which all members agree on. */
void bcast_by_bytes(Schedule *schedule, const Problem *problem, TreeShape shape);

/* Likewise, but each member rounds the segment size to its own elements, as Open MPI does. */
void bcast_by_elements(Schedule *schedule, const Problem *problem, TreeShape shape);
