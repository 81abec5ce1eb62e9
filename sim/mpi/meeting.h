/* Any collective may synchronise: a library is free to keep a rank in it until all have entered. */
#pragma once

#include "sim/engine/engine.h"
#include "sim/mpi/comm.h"

/* Counts the running rank in. If the chooser has it wait, `wait` keeps the batch open until the last has
 * come. */
void meeting_enter(Comm *comm, const TransferInfo *collective, Batch *batch, Transfer *wait);
