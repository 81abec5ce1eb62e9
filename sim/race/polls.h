/* Tells polling from racing. In the unified memory model a rank may watch a flag that another one writes with
 * no synchronisation between them (MPI-3.1, section 11.7): by loads, or by gets if the writer stores.
 *
 * A read that may have come too early is a poll if its rank reads there again before it has otherwise learnt
 * of the write. One that has seen the write is a poll if it is such a second try, or if both touch only the
 * flag and the reader could have called MPI_Win_sync. */
#pragma once

#include "sim/race/past.h"

/* Comes first for every touch that examines a past. */
void poll_note(Touch *touch, const Past *past, uintptr_t address);

/* For two touches that conflict and are not ordered, the later one first and then second. */
bool poll_sees(const Touch *read, const Touch *write, const Past *past);
bool poll_misses(Touch *read, Touch *write, uintptr_t address);

/* Reports the reads in a span that have missed a write and were not tried again. */
void polls_conclude(Span span);
