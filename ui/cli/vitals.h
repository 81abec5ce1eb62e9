/* What the simulator uses of the machine, as its supervisor sees it. */
#pragma once

#include "sim/base/status.h"

/* Nanoseconds of processor time; 0 if that cannot be learnt. */
int64_t vitals_processor_time(GPid simulator);

/* Fails if it and this process hold more memory than a run may. */
bool vitals_check_memory(GPid simulator, GError **error);
