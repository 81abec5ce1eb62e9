/* Ranks as SMPI made them: one SimGrid actor each, with its own stack.
 * Only this folder and the launcher call SimGrid. */
#pragma once

#include "sim/loader/elf_file.h"

/* Called once, from the first actor to run. Returns the number of ranks. */
int actors_init(void);

int actors_self(void);
const char *actors_host_name(int rank);
int actors_first_rank_on_host(int rank);

/* The number of the switch that the rank's host is plugged into; 0 if the platform does not say. */
int actors_switch(int rank);

/* Whoever will call SimGrid during the run says so before the first turn. The second sees if a program will.
 */
void actors_use_scheduler(void);
void actors_notice_program(const ElfFile *program);

/* A hint that this one is about to run. */
void actors_expect(int next);

/* Stops the calling actor until another hands over to it. With a negative `next`, the next one starts. */
void actors_hand_over(int rank, int next);
