/* Which rank runs on which host. */
#pragma once

#include "sim/platform/platform.h"

/* What the user asked for. NULL and 0 stand for what was not said. */
typedef struct {
    int64_t ranks;
    char *platform;
    char *hosts; /* a hostlist */
    char *hostfile;
    int64_t per_host;
    char *mapping; /* "block" or "cyclic" */
    char *order;   /* "reverse", "rotate", "rotate:K", "shuffle" or "alternate" */
    int64_t seed;
} PlacementRequest;

void placement_request_clear(PlacementRequest *request);

typedef struct {
    Platform *platform;
    int ranks;
    int *hosts; /* by rank */
} Placement;

/* Loads the platform too. Without a number of ranks, there are as many as the hosts named have slots, or 2.
 */
bool placement_make(Placement *placement, const PlacementRequest *request, GError **error);
void placement_clear(Placement *placement);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Placement, placement_clear)

/* The widest boundary that a message between two ranks crosses. */
typedef enum { CROSSING_NONE, CROSSING_HOST, CROSSING_SWITCH } Crossing;
Crossing placement_crossing(const Placement *placement, int from, int to);
