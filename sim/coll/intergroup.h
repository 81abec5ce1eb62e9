/* The collectives of an intercommunicator, in which each group's data go to the other.
 *
 * Each has one algorithm, which is right as those of algorithms.h are. A group's first member is its leader.
 */
#pragma once

#include "sim/coll/schedule.h"

/* For a kind that MPI defines between groups: not a scan, nor among neighbours. */
const Algorithm *intergroup_algorithm(CollectiveKind kind);
