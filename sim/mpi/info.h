/* Info objects. */
#pragma once

#include "sim/mpi/arguments.h"

/* A handle to a new, empty one. */
MPI_Info info_new_handle(Call *call);
