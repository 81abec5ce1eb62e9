/* What an executable takes from libraries. */
#pragma once

#include <stdbool.h>

/* Whether it can read a fine clock of C, C++ or Fortran. Unlike MPI_Wtime, those leave no event. */
bool imports_clock(const char *path);
