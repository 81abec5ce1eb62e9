/* mpistep's own remarks, as opposed to findings. */
#pragma once

#include <glib.h>

/* Prints one line on standard error, after "mpistep: ". Users' text in it stays text. */
void notice(const char *format, ...) G_GNUC_PRINTF(1, 2);
