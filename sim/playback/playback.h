/* Stands in for a rank's program: makes the calls of its log, from the recorded call sites, to our own
 * bindings. All of MPI, and every check, is thus the same as for a live program. */
#pragma once

#include "sim/run/prompter.h"

extern const Prompter PLAYBACK_PROMPTER;

/* Returns only if the running rank ended as a process does by exit(), with the status and the site. */
ExitEvent playback_play(void);
