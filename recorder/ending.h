/* How the rank ends, where it has the time to say so. The program ends just as it would have. */
#pragma once

#include "recorder/calls.h"
#include "sim/recording/format.h"

/* Watches for exit, fatal signals, and errors that MPI treats as fatal. */
void ending_watch(void);

void ending_note(LogEndingKind kind, int code, const char *text);

/* Our error handler stands in for MPI_ERRORS_ARE_FATAL. These keep it in place before a call, and out of the
 * program's sight after one. */
void ending_keep_handler(Call *call);
void ending_hide_handler(const Call *call);
