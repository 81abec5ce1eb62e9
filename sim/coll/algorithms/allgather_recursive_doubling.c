/* Pairs swap all that they have, log2 P times. P must be a power of two. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/shares.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    shares_allgather_by_doubling(schedule, problem, allgather_start(schedule, problem));
}

static const char *obstacle(const Problem *problem)
{
    return problem->size & (problem->size - 1) ? "the number of ranks must be a power of two" : NULL;
}

const Algorithm ALLGATHER_RECURSIVE_DOUBLING = {
    "recursive-doubling", "pairs swap all that they have, log2 P times", .plan = plan, .obstacle = obstacle};
