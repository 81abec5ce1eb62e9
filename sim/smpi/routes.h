/* SimGrid's routes and links, in the engine's terms. */
#pragma once

#include "sim/engine/network.h"

/* NULL if the platform has no route between the ranks' hosts. SimGrid aborts for some kinds of zone instead.
 */
const Route *routes_between(int from_rank, int to_rank);
