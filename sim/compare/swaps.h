/* Tells receives that merely trade messages from those that make a difference.
 *
 * A rank's swaps are harmless as long as it does the same in both runs. If it then does something else, with
 * no other input having differed, the likeliest of them are to blame. */
#pragma once

#include "sim/compare/contrast.h"

/* Gives harmless swaps VERDICT_SWAPPED, unless no other message, call or line differs. */
void swaps_excuse(const RunPair *runs);
