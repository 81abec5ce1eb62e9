/* Exit statuses, and errors that lead to one. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    STATUS_CLEAN = 0,     /* no error found */
    STATUS_FOUND = 1,     /* an error found, or an expectation unmet */
    STATUS_BAD_INPUT = 2, /* bad usage or input */
    STATUS_UNABLE = 3,    /* an unsupported call, a limit, or our own fault */
} Status;

/* Sets *error to one line that names the cause, with the status as its code. Returns false. */
bool fail(GError **error, Status status, const char *format, ...) G_GNUC_PRINTF(3, 4);
