/* A comparison of two runs, worded as a finding is. */
#pragma once

#include "sim/compare/comparison.h"

/* A new divergence, which borrows the traces' stacks. For equal runs it says what was left out of account. */
Finding *difference_explain(const Comparison *comparison);
