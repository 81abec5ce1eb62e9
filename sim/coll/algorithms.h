/* The algorithms, one to a file in algorithms/. Each is right for any number of members, for blocks of any
 * sizes and for operations that do not commute, and needs no buffering. */
#pragma once

#include "sim/coll/schedule.h"

extern const Algorithm ALLGATHER_BRUCK;
extern const Algorithm ALLREDUCE_RECURSIVE_DOUBLING;
extern const Algorithm ALLTOALL_SCATTERED;
extern const Algorithm BARRIER_DISSEMINATION;
extern const Algorithm BCAST_BINOMIAL;
extern const Algorithm EXSCAN_RECURSIVE_DOUBLING;
extern const Algorithm GATHER_LINEAR;
extern const Algorithm REDUCE_BINOMIAL;
extern const Algorithm REDUCE_SCATTER_PAIRWISE;
extern const Algorithm SCAN_RECURSIVE_DOUBLING;
extern const Algorithm SCATTER_LINEAR;
extern const Algorithm NEIGHBOR_DIRECT, NEIGHBOR_ONE_TAG, NEIGHBOR_REVERSED, NEIGHBOR_SWAPPED,
    NEIGHBOR_DIRECTION_TAGS;
