/* The predefined attribute callbacks, such as MPI_COMM_DUP_FN. In C they are constants; in Fortran they are
 * procedures, which a program may also call. */
#pragma once

#include "sim/mpi/call.h"

/* Returns C's constant for a predefined callback, and any other procedure as it is. */
Procedure fortran_callback(Procedure procedure);
