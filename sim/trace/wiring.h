/* Writes the part of the platform that a run uses: its hosts' cables, and the trunks that packets cross. */
#pragma once

#include "sim/platform/platform.h"
#include "sim/trace/database.h"

typedef struct Wiring Wiring;

/* The platform must outlive it. */
Wiring *wiring_new(Database *database, const Platform *platform);
void wiring_free(Wiring *wiring);

void wiring_add_host(Wiring *wiring, const char *host);

/* `route` is as route_from_links() gives it. */
void wiring_add_route(Wiring *wiring, const char *route);
