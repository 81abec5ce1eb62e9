/* MPI_IN_PLACE and its kin. In Fortran they are variables of one common block, and are known by their
 * addresses.
 *
 * The linker either binds that block to ours, or gives the program one of its own, of which each rank then
 * has a copy. SMPI's mpif.h names four external symbols instead. */
#pragma once

#include "generated/mpi.h"

/* Each returns C's constant for a sentinel, and any other address as it is. */
void *fortran_buffer(void *address);
MPI_Status *fortran_status(MPI_Status *status);
int *fortran_weights(int *weights);
