/* The space that the program attaches for buffered sends. It is only counted: messages live in the engine.
 *
 * A message holds its size and MPI_BSEND_OVERHEAD for as long as a library may keep it: until the rank knows
 * that it has been received. A call fails only if the space is short in this very run. */
#pragma once

#include "sim/mpi/request.h"

/* Takes space for a send that is about to start, or rejects the call. */
bool bsend_reserve(Call *call, Request *send);

/* The send has started. */
void bsend_follow(const Transfer *send);

/* It has been cancelled. */
void bsend_forget(const Transfer *send);

/* It has finished. */
void bsend_release(Request *send);
