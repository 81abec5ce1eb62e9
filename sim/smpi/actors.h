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

/* For a program that asks SimGrid itself which actor runs. It must come before the first turn. */
void actors_use_scheduler(void);

/* Stops the calling actor until another hands over to it. With a negative `next`, the next one starts. */
void actors_hand_over(int rank, int next);
