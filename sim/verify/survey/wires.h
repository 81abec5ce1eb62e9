/* Routes over a placement's cables for an engine that runs without SimGrid: shortest paths, which take turns
 * among equal ones. */
#pragma once

#include "sim/engine/network.h"
#include "sim/placement/placement.h"

typedef struct Wires Wires;

/* Fails if the platform does not tell its cables. The placement must outlive it. */
Wires *wires_new(const Placement *placement, GError **error);
void wires_free(Wires *wires);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Wires, wires_free)

/* For one run, since links remember how long they are busy. */
Router wires_router(Wires *wires);
