/* Info objects. */
#pragma once

#include "sim/mpi/arguments.h"

/* A handle to a new, empty one. */
MPI_Info info_new_handle(Call *call);

/* A new string: the key's value without the blanks round it. NULL if it has none, or if `hints` is NULL. */
char *info_hint(const Info *hints, const char *key);
