/* Ctrl-C and its kin are held back while there is a run to report on and files to remove. */
#pragma once

#include <stdbool.h>

/* Returns a descriptor that is readable while such a signal waits. */
int interruption_hold(void);

/* From now on Ctrl-C is for a child that has the terminal. */
void interruption_ignore_keyboard(void);

/* The signal that waits, or 0. */
int interruption_pending(void);

/* Lets further runs go on, to report on what has been found, until the next such signal. Returns whether
 * there has been one. */
bool interruption_set_aside(void);

/* Dies of the signal that waits, if any, so that a calling shell stops too. */
void interruption_deliver(void);

/* For a child process, before it executes. */
void interruption_release(void *unused);
