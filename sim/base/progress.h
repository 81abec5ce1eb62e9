/* One line on the terminal that says how far a long job has got, and leaves no trace. It appears only if
 * standard error is a terminal that can erase it, with this process in the foreground. */
#pragma once

#include <glib.h>

/* Replaces the line. The text is ASCII, and the cursor must not be behind another's unfinished line. */
void progress_show(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Whoever may write to the terminal meanwhile calls this first. */
void progress_erase(void);
