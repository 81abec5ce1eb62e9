/* OpenMP keeps its state by thread, and all ranks are one thread. GCC's run-time library cannot be copied for
 * each rank, so its thread-local block is exchanged: each rank then has its own team, settings and threads.
 */
#pragma once

#include <stdbool.h>

/* One thread a rank, unless the environment says otherwise. Call it before any library is loaded. */
void openmp_set_default(void);

/* Looks for a run-time library among what dlopen() has just loaded. */
void openmp_notice(void *handle);

/* Whether the calling thread is in a parallel region that another rank must not interrupt. */
bool openmp_holds_turn(void);

/* Refuses to go on from such a region. */
void openmp_leave(void);
void openmp_enter(void);
