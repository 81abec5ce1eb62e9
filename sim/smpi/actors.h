/* Ranks as SMPI made them: one SimGrid actor each, with its own stack.
 * Only this folder and the launcher call SimGrid. */
#pragma once

/* Called once, from the first actor to run. Returns the number of ranks. */
int actors_init(void);

int actors_self(void);
const char *actors_host_name(int rank);
int actors_first_rank_on_host(int rank);

/* The number of the switch that the rank's host is plugged into; 0 if the platform does not say. */
int actors_switch(int rank);

/* Stops the calling actor until another wakes it. A wake-up that comes first is not lost. */
void actors_park(int rank);
void actors_wake(int rank);
