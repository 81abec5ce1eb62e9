/* Notices that the function or block which held a region on the stack has been left.
 *
 * The program needs no hooks for that, and so runs at full speed: the stack at an operation's start is
 * compared with the one at a later call. A frame has returned unless the calls that led to it are all still
 * under way. Within a frame, debug information tells whether a block or an inlined function has been left. */
#pragma once

#include "sim/memory/region.h"

typedef struct LentRegion LentRegion;

/* Finds the frame that holds it, if it is on its loan's stack. */
void lapse_prepare(LentRegion *region);

/* It may be asked about a rank that is not running. */
bool lapse_of_frame(const LentRegion *region, CallStack now);

/* For the running rank. It fills in `fault` if the storage has ended. */
bool lapse_find(const LentRegion *region, CallStack now, MemoryFault *fault);
