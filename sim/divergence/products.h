/* What a run leaves behind: each rank's standard output, and the files in its private place. */
#pragma once

#include "sim/event/event.h"

#include <glib.h>

typedef struct Harvest Harvest;

Harvest *harvest_new(void);
void harvest_free(Harvest *harvest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Harvest, harvest_free)

void harvest_observe(Harvest *harvest, const Event *event);

/* Appends the products to an array of bytes, which can cross to another process. Files are named from
 * `directory`, where the program ran. */
void harvest_gather(Harvest *harvest, const char *private_place, const char *directory, GArray *products);
