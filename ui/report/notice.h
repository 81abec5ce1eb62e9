/* mpistep's own remarks, as opposed to findings. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Prints one line on standard error, after "mpistep: ". Users' text in it stays text. */
void notice(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* For runs that would only repeat what the first has said. */
void notice_hush(bool hushes);
