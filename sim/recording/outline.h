/* What a rank's log comes to, without playing it. */
#pragma once

#include "sim/recording/reader.h"

typedef struct {
    uint64_t calls;
    char *fate;        /* printable: "got killed in MPI_Recv"; NULL if it finalized and exited with 0 */
    char *damage;      /* as in a LogEnding */
    char **unmodelled; /* the names of such calls, sorted */
    bool has_concurrent_calls;
} LogOutline;

/* Reads the log to its end. */
LogOutline log_outline(LogReader *log);
void log_outline_clear(LogOutline *outline);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LogOutline, log_outline_clear)
