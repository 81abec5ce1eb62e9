/* Which rank is running. The engine decides; this hands the processor from one SimGrid actor to the next. */
#pragma once

/* Each actor's first call, and the first of all begins the run. Returns its rank, which may now be loaded. */
int turn_join(void);

/* Returns when all ranks have been loaded and it is this one's turn. */
void turn_await_first(void);

/* The calling rank, or NO_RANK on a thread of the program's own. Safe in a signal handler. */
int turn_self(void);

/* `describe` emits what else there is to say if the ranks all stop. */
void turn_describe_end_with(void (*describe)(void));

/* Lets the engine go on. Returns when the calling rank is to run again: at once, unless it is suspended.
 * Ends the run if no rank ever will. */
void turn_yield(void);
