/* The events that a program's calls would have caused, for a dry run on MPI_COMM_WORLD. */
#pragma once

#include "sim/coll/problem.h"
#include "sim/engine/engine.h"

TransferInfo announce_envelope(const Problem *problem);

/* The running rank enters the problem's call, or MPI_Waitall; or it returns. */
void announce_collective(Engine *engine, const Problem *problem);
void announce_wait(Engine *engine, int rank);
void announce_return(const Engine *engine, int rank);
