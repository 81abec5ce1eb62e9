/* The closing lines of a comparison's report. */
#pragma once

#include "sim/compare/comparison.h"

/* Indexed by RunIndex. */
extern const char *const RUN_NAMES[RUNS];

/* Adds what the first difference went on to affect, how the runs ended, and what was put down to timing. */
void consequences_add(Finding *report, const Comparison *comparison);

/* Adds the two versions of a line of output. Either may be NULL. */
void consequences_add_lines(Finding *report, const Act *const lines[RUNS]);
