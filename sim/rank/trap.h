/* Stops the run at one call, until gdb has attached. */
#pragma once

#include "sim/event/invocation.h"

void trap_count_call(Trap trap);
