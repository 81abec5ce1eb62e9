/* Holds each buffer against the memory that it lies in: it must not run past that, and must have its types.
 *
 * Types are compared the first time that a rank passes a datatype from a call site. After that a buffer costs
 * two look-ups, and the stack is unwound only for one that leaves the variables met there before. */
#pragma once

#include "sim/mpi/side.h"

/* Each returns true, or rejects the call because going on would touch other memory. A wrong type alone is
 * reported, and the call goes on. */
bool buffer_is_suitable(Call *call, const Buffer *buffer);
bool bytes_are_suitable(Call *call, const char *name, const void *address, int64_t count);

/* `peers` is NULL, or has one for each block; those for NULL_RANK are never touched. */
bool side_is_suitable(Call *call, const Side *side, const int32_t *peers);
