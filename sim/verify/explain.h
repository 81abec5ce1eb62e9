/* Puts a verdict into words. */
#pragma once

#include "sim/check/finding.h"
#include "sim/verify/verify.h"

/* A new string that says what happens, as in "rank 0 sends 4000000 bytes to a receive of 131072 on rank 1".
 * The verdict has a fault. */
char *explain_headline(const Ensemble *ensemble, const Verdict *verdict);

/* Adds remarks that argue it: the steps at fault, what came in place of what, and why. */
void explain_fault(Finding *finding, const Ensemble *ensemble, const Verdict *verdict);

/* Adds a table with the transfers between the two members at fault, side by side in the order of their steps.
 * Runs of like steps, such as a pipeline's segments, take one row. */
void explain_side_by_side(Finding *finding, const Ensemble *ensemble, const Verdict *verdict);
