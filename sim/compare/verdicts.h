/* Decides for each act of two paired runs whether it differs, and whether an earlier difference reaches it.
 *
 * A rank is a function of what it is given: its arguments, its messages, when and in which order they
 * complete, its host's name and the clock. Where all but the clock were equal, the clock is the cause of a
 * difference. Where something else differed too, only values that look like seconds are put down to it. */
#pragma once

#include "sim/compare/contrast.h"

/* `inputs_differ`: the runs had different arguments or executables. */
void verdicts_give(const RunPair *runs, bool inputs_differ);

/* Finds again what follows a difference, after verdicts have been changed. */
void verdicts_retrace(const RunPair *runs);

/* Whether a rank's part in a collective took other steps in the other run, or is missing there. */
bool verdicts_algorithms_differ(const Act *entry);

/* Whether the rank of an act of the bad run had read the clock by then, as far as a trace tells. */
bool verdicts_may_have_read_clock(const RunPair *runs, const Act *bad);
