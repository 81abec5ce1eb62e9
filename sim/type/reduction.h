/* The arithmetic of MPI's predefined reductions. Integers wrap round, and no result holds stray bytes. */
#pragma once

#include <stdint.h>

/* right = left op right, over `bytes` of packed elements at any alignment. */
typedef void Kernel(const void *left, void *right, int64_t bytes);

/* Takes the PREDEFINED_ constants of an operation and a datatype. NULL if the one does not apply to the
 * other.
 *
 * As real libraries do, and beyond the standard, it takes MPI_CHAR and MPI_CHARACTER as small integers, and
 * allows logical operations on every integer. */
Kernel *reduction_kernel(int op, int type);
