/* Ranks as SMPI made them: one SimGrid actor each, with its own stack and its own copy of the program.
 * Only this folder and the launcher call SimGrid. */
#pragma once

#include <link.h>
#include <stdbool.h>

/* Whether the caller runs in an actor, and so not before the simulation or on a thread of the program's. */
bool actors_are_running(void);

/* Called once, from the first actor to run. Returns the number of ranks. */
int actors_init(void);

int actors_self(void);
const char *actors_host_name(int rank);
int actors_first_rank_on_host(int rank);

/* The number of the switch that the rank's host is plugged into; 0 if the platform does not say. */
int actors_switch(int rank);

/* The rank's copy of the program; NULL if SMPI was told not to make copies. Ask in the order of the ranks. */
struct link_map *actors_find_image(int rank);

/* Stops the calling actor until another wakes it. A wake-up that comes first is not lost. */
void actors_park(int rank);
void actors_wake(int rank);
