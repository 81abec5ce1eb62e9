/* Whether a buffer stays within its heap block, stack variable or global. */
#pragma once

#include "sim/mpi/arguments.h"
#include "sim/variable/storage.h"

/* The address whose storage a buffer is meant to lie in. `bounds` are those of its data. */
uintptr_t overrun_anchor(const Buffer *buffer, Span bounds);

/* Whether its datatype has displacements in bytes, which programs use to reach several variables at once. */
bool overrun_may_scatter(const Buffer *buffer);

/* A new string, such as "runs 8 bytes past the end of halo, which has 40 bytes"; NULL if it stays within.
 * Slow. */
char *overrun_of(Levels *levels, const Buffer *buffer);
