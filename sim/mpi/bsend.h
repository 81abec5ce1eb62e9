/* The space that the program attaches for buffered sends. It is only counted: messages live in the engine. */
#pragma once

#include "sim/mpi/request.h"

/* Takes space for a send that is about to start, or rejects the call. */
bool bsend_reserve(Call *call, Request *send);

/* The send has finished. */
void bsend_release(Request *send);
