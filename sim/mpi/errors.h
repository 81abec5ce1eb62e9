/* Error codes and error handlers. */
#pragma once

#include "sim/mpi/arguments.h"

/* "MPI_ERR_TRUNCATE" */
const char *error_name(int code);

/* MPI_ERRORS_ARE_FATAL is the handler that a run starts with. */
Errhandler *errhandler_default(void);
Errhandler *errhandler_ref(Errhandler *errhandler);
void errhandler_unref(Errhandler *errhandler);

bool errhandler_is_fatal(const Errhandler *errhandler);

/* Calls the program's function, if the handler has one. */
void errhandler_invoke(const Errhandler *errhandler, MPI_Comm comm, int code);
