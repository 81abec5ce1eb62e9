/* MPI_Status. Its two private words hold a byte count of 63 bits and the mark of a cancelled operation. */
#pragma once

#include "sim/mpi/arguments.h"

void status_set_bytes(MPI_Status *status, int64_t bytes);
void status_set_cancelled(MPI_Status *status, bool cancelled);

/* What a null or inactive request gives; and a receive from MPI_PROC_NULL. */
MPI_Status status_empty(void);
MPI_Status status_from_nobody(void);

/* Fills in the program's status, unless it is ignored. MPI_ERROR stays as it is, as the standard asks. */
void status_deliver(MPI_Status *destination, const MPI_Status *status);
