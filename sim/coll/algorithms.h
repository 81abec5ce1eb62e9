/* The algorithms, one to a file in algorithms/, made of what is in parts/. registry.c lists them by
 * collective.
 *
 * Unless it is marked as faulty, each is right for every problem that it has no obstacle for: with no
 * buffering, whatever overtakes, and for operations that do not commute. P is the number of members. */
#pragma once

#include "sim/coll/schedule.h"

/* Summaries that several share. */
#define CUT_AT_ELEMENTS "cuts the data at each rank's own elements: fails if their datatypes differ"
#define TWO_LEVELS(level) "within each " level ", and among their leaders"

extern const Algorithm ALLGATHER_BRUCK, ALLGATHER_NEIGHBOR_EXCHANGE, ALLGATHER_RECURSIVE_DOUBLING,
    ALLGATHER_RING;
extern const Algorithm ALLREDUCE_BY_HOST, ALLREDUCE_BY_SWITCH, ALLREDUCE_RABENSEIFNER,
    ALLREDUCE_RECURSIVE_DOUBLING, ALLREDUCE_REDUCE_BCAST, ALLREDUCE_RING;
extern const Algorithm ALLTOALL_BRUCK, ALLTOALL_LINEAR, ALLTOALL_PAIRWISE, ALLTOALL_SCATTERED;
extern const Algorithm BARRIER_DISSEMINATION, BARRIER_LINEAR;
extern const Algorithm BCAST_BINARY, BCAST_BINARY_ELEMENTS, BCAST_BINOMIAL, BCAST_BINOMIAL_ELEMENTS,
    BCAST_BY_HOST, BCAST_BY_SWITCH, BCAST_CHAIN, BCAST_CHAIN_ELEMENTS, BCAST_KNOMIAL, BCAST_KNOMIAL_ELEMENTS,
    BCAST_LINEAR, BCAST_PIPELINE, BCAST_PIPELINE_ELEMENTS, BCAST_SCATTER_DOUBLING,
    BCAST_SCATTER_DOUBLING_ELEMENTS, BCAST_SCATTER_RING, BCAST_SPLIT_BINARY, BCAST_SPLIT_BINARY_ELEMENTS;
extern const Algorithm EXSCAN_RECURSIVE_DOUBLING, SCAN_LINEAR, SCAN_RECURSIVE_DOUBLING;
extern const Algorithm GATHER_BINOMIAL, GATHER_LINEAR;
extern const Algorithm NEIGHBOR_DIRECT, NEIGHBOR_DIRECTION_TAGS, NEIGHBOR_ONE_TAG, NEIGHBOR_REVERSED,
    NEIGHBOR_SWAPPED;
extern const Algorithm REDUCE_BINARY, REDUCE_BINOMIAL, REDUCE_BY_HOST, REDUCE_BY_SWITCH, REDUCE_CHAIN,
    REDUCE_KNOMIAL, REDUCE_LINEAR, REDUCE_PIPELINE, REDUCE_RABENSEIFNER;
extern const Algorithm REDUCE_SCATTER_PAIRWISE, REDUCE_SCATTER_RING;
extern const Algorithm SCATTER_BINOMIAL, SCATTER_LINEAR;
