/* How the rank ends, where it has the time to say so. The program ends just as it would have. */
#pragma once

#include "recorder/calls.h"

/* Watches for exit, fatal signals, and errors that MPI treats as fatal. */
void ending_watch(void);

/* Our error handler stands in for MPI_ERRORS_ARE_FATAL. The first makes a call, and keeps that handler in
 * place; the second keeps it out of the result of MPI_Comm_get_errhandler. */
int ending_guard(Call *call, int (*make)(const Call *));
void ending_hide_handler(const Call *call);
