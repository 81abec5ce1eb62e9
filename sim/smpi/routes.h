/* SimGrid's routes and links, in the engine's terms. */
#pragma once

#include "sim/engine/network.h"

/* Hears of each link and each route when it is first used. */
typedef struct {
    double (*slowdown_of)(const char *link);
    void (*new_route)(int from_rank, int to_rank, const char *links); /* may be NULL */
} RouteWatcher;

/* NULL if the platform has no route with any bandwidth between the ranks' hosts. SimGrid aborts for some
 * kinds of zone instead.
 */
const Route *routes_between(int from_rank, int to_rank, const RouteWatcher *watcher);
