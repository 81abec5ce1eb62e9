/* Each rank has its own stdin, stdout and stderr, and may close or redirect their descriptors without
 * affecting another. As under mpiexec, only rank 0 reads standard input. */
#pragma once

void streams_begin(int rank);
void streams_leave(void);
void streams_enter(void);

/* A duplicate that is none of the standard descriptors, though a rank may have closed one; or -1. */
int streams_set_aside(int descriptor);
