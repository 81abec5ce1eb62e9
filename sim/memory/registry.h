/* The regions of the running rank's pending operations. A search is exact, and its cost does not grow with
 * the number of regions that it passes by, even where all of them interleave. */
#pragma once

#include "sim/memory/region.h"

typedef struct LentRegion LentRegion;

/* Nothing on a shelf lies outside these bounds, which are all zero while it is empty and nothing is reserved.
 * Each rank has its own. */
extern __attribute__((visibility("hidden"))) Span registry_hulls[SHELVES];

/* It changes with the shelves, and no two ranks that have had a region share a value. */
extern __attribute__((visibility("hidden"))) uint64_t registry_version;

/* The region must have bytes. */
void registry_add(LentRegion *region);
void registry_remove(LentRegion *region);
void registry_excuse(LentRegion *region);

/* Keeps the bounds of SHELF_WRITTEN at least this wide, for memory that is watched without being a region. */
void registry_reserve(Span span);

typedef unsigned Shelves;
#define SHELF_BIT(shelf) (1u << (shelf))
#define ALL_SHELVES (SHELF_BIT(SHELVES) - 1)

/* A new array of the regions that share a byte with the footprint, oldest first; NULL if none does. */
GPtrArray *registry_find(Footprint *footprint, Shelves shelves);
