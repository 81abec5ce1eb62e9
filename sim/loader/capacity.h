/* What limits the number of ranks: the memory, and the mappings that Linux allows a process. */
#pragma once

#include "sim/base/status.h"

typedef struct {
    int64_t bytes;
    const char *source; /* "this machine", say */
} MemoryLimit;

/* What a run may use before the kernel is likely to kill it, or something else. */
MemoryLimit capacity_memory(void);

/* Of the mappings that this process has, those that start at an address which `is_counted` accepts. */
int64_t capacity_count_mappings(bool (*is_counted)(const void *));

/* Whether there is room for this many ranks, if the copies of each take `mappings`. */
bool capacity_allows(int64_t ranks, int64_t mappings, GError **error);
