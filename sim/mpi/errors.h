/* Error handlers, of communicators, windows and files. Each such object holds a reference to its own. */
#pragma once

#include "sim/mpi/arguments.h"
#include "sim/mpi/error_codes.h"

/* MPI_ERRORS_ARE_FATAL, which all but files start with; and MPI_ERRORS_RETURN. */
Errhandler *errhandler_default(void);
Errhandler *errhandler_returning(void);

Errhandler *errhandler_ref(Errhandler *errhandler);
void errhandler_unref(Errhandler *errhandler);

bool errhandler_is_fatal(const Errhandler *errhandler);

/* Replaces the handler of an object of this kind; or rejects one that was made for another kind. */
void errhandler_set(Call *call, HandleKind kind, Errhandler **current, Errhandler *errhandler);

/* A handle that the program must free. */
MPI_Errhandler errhandler_get(Call *call, Errhandler *errhandler);

/* Calls the program's function, if the handler has one, on the handle of the object at fault. */
void errhandler_invoke(const Errhandler *errhandler, void *object, int code);
