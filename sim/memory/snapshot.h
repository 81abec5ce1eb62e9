/* Copies of a region's data, which show that the program has changed it. */
#pragma once

#include "sim/memory/region.h"

typedef struct LentRegion LentRegion;

void snapshot_take(LentRegion *region);
void snapshot_drop(LentRegion *region);

/* See loans_credit(). */
void snapshot_credit(int64_t bytes);

/* A new string about the first element that has changed, as in "element 3 of buf was 1 and is now 2"; NULL if
 * none has. */
char *snapshot_find_change(const LentRegion *region);
