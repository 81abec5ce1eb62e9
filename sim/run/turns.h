/* Which rank is running. The engine decides; this hands the processor from one SimGrid actor to the next. */
#pragma once

#include <link.h>
#include <stdbool.h>
#include <stdio.h>

/* The calling rank, or NO_RANK on a thread of the program's own. The first call of all begins the run, and a
 * rank's first call returns when all ranks have been loaded and it is this one's turn. */
int turn_self(void);

/* Lets the engine go on. Returns when the calling rank is to run again: at once, unless it is suspended.
 * Ends the run if no rank ever will. */
void turn_yield(void);

/* The calling rank, if it has had its first turn; else NO_RANK. Safe in a signal handler. */
int turn_holder(void);

/* Whether it is one of the standard streams that ranks start with. */
bool turn_shares_stream(const FILE *stream);

/* The rank's own copy of the program. */
struct link_map *turn_image(int rank);
