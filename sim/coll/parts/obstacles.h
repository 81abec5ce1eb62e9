/* The restrictions that several algorithms share. */
#pragma once

#include "sim/coll/problem.h"

static inline const char *needs_commuting(const Problem *problem)
{
    return problem->commutes ? NULL : "it needs an operation that commutes";
}

static inline const char *needs_equal_blocks(const Problem *problem)
{
    return problem->varies ? "it needs blocks that are all of one size, so it serves no v or w form" : NULL;
}
