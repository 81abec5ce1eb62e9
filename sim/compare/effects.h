/* Counts what differs besides the first difference. */
#pragma once

#include "sim/compare/comparison.h"

/* Output, exits, timings, swaps, the order of completions, and findings. */
void effects_count_all(Comparison *comparison);

/* The differences among messages, by whether `first`, an act of `run`, happens before them. */
void effects_follow(Comparison *comparison, RunIndex run, const Act *first);
