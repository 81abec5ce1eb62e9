/* The parts of algorithms that move a share for each member.
 *
 * Shares are numbered by place: the root has share 0, and the others follow round the ring. */
#pragma once

#include "sim/coll/parts/slices.h"

static inline int own_place(const Problem *problem)
{
    return problem_neighbour(problem, problem->member, -problem->root);
}

/* Down and up a binomial tree. A member needs room only for the shares of its subtree. */
void shares_scatter(Schedule *schedule, const Problem *problem, Slices shares);
void shares_gather(Schedule *schedule, const Problem *problem, Slices shares);

/* Scratch for those, each of `bytes`. */
Slices shares_of_subtree(Schedule *schedule, const Problem *problem, int64_t bytes);

/* Each starts with its own share in place, and ends with all. */
void shares_allgather_by_ring(Schedule *schedule, const Problem *problem, Slices shares);
void shares_allgather_by_doubling(Schedule *schedule, const Problem *problem, Slices shares);

/* Each ends with its own share combined from all, but not in their order. `spare` is as long as the whole. */
void shares_reduce_by_ring(Schedule *schedule, const Problem *problem, Slices shares, Region spare);

/* The start of an allgather: puts the member's block in its place, and returns the output's blocks. */
Slices allgather_start(Schedule *schedule, const Problem *problem);
