/* Linux limits the memory mappings of a process, and so the number of ranks that can be loaded. */
#pragma once

#include "sim/base/status.h"

/* It takes time in proportion to the answer. */
int64_t capacity_mappings_in_use(void);

/* Of the mappings that this process has, those that start at an address which `is_counted` accepts. */
int64_t capacity_count_mappings(bool (*is_counted)(const void *));

/* Whether there is room for this many ranks, if the copies of each take `mappings`. */
bool capacity_allows(int64_t ranks, int64_t mappings, GError **error);
