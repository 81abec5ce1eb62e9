/* Starts this rank's log, once MPI_Init has told it its rank. If it cannot, it says why, and the program runs
 * on unrecorded. */
#pragma once

#include <stdbool.h>

bool start_recording(void);
