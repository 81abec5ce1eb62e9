/* Simulated time, as the running rank meets it. Either may let other ranks run. */
#pragma once

#include "sim/base/units.h"

SimTime clock_read(void);
void clock_sleep(SimTime duration);
