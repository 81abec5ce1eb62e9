/* Synchronisation without the target: locks, flushes and MPI_Win_sync. */
#pragma once

#include "sim/mpi/window/win.h"

/* Puts a lane of the running rank under its open lock epoch, and reports what breaks the rules for that. */
void passive_engage(Call *call, Lane *lane, const Epoch *epoch);
