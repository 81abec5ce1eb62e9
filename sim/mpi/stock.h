/* Where binaries from SMPI's own wrappers differ from ours. Their mpif.h numbers handles from 0; ours does
 * not, so that a variable which was never set, or a count in a handle's place, is no valid handle. */
#pragma once

#include "sim/mpi/handle.h"

/* Whether the program was linked against SMPI. */
bool stock_is_program(void);

/* NULL for a number that SMPI's mpif.h does not have. */
void *stock_handle_from_fortran(HandleKind kind, MPI_Fint number);
MPI_Fint stock_handle_to_fortran(const Predefined *handle);
