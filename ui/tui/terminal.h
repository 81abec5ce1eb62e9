/* Runs the debugger on a terminal. Only this file knows curses. */
#pragma once

#include "ui/tui/debugger.h"

/* Whether there is a terminal that can show the debugger. Ask before starting a run. */
bool terminal_check(GError **error);

/* Until the user quits. Returns 0, or the signal that asked for the end: clean up, and die of it.
 * The terminal is restored whichever way this ends, a crash included. */
int terminal_run(Debugger *debugger, const GArray *presses, GError **error);

/* Whether the locale lacks Unicode. */
bool terminal_is_ascii(void);
