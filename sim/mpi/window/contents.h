/* Shows a trace what windows hold. The start of each patch is compared with a copy after every operation on
 * it and as its rank enters MPI, and what has changed becomes an event. */
#pragma once

#include "sim/mpi/window/patch.h"

/* For a patch of the running rank. */
void contents_follow(Patch *patch, WindowId window);
void contents_forget(Patch *patch);

/* Whichever rank runs. */
void contents_update(const Patch *patch);

void contents_update_own(void);
