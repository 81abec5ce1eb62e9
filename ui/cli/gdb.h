/* Attaches gdb to a simulator that waits at its trap, on the user's terminal. */
#pragma once

#include "sim/base/status.h"
#include "sim/event/steering.h"

/* Only the trapped rank's copy of `executable` gets symbols, so globals and breakpoints are that rank's. */
bool gdb_attach(GPid simulator, const char *executable, TrapSite site, GPid *gdb, GError **error);
