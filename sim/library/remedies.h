/* What avoids a library's fault. Each remedy is tried on the very call, and named only if it verifies, with
 * no send buffered and with all. */
#pragma once

#include "sim/library/rehearsal.h"

/* Changes to the call, as in "use the same datatype on every rank", under each of `count` tunings: a new
 * string, or NULL if none helps. */
char *remedies_in_program(Cast cast, const Tuning *tunings, int count, bool overtaking);

/* A new vector of options, as in "--algorithm bcast=pipeline,segment=8KiB", that stay close to what `member`
 * has selected. */
char **remedies_in_library(Cast cast, const Tuning *tuning, int member, bool overtaking);
