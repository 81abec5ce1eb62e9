/* With hundreds of ranks, whatever belongs to another has left the cache. Asking for all of an object at once
 * overlaps the waits for its parts. */
#pragma once

#include <stddef.h>

enum { CACHE_LINE = 64 };

/* The address need not be valid. */
static inline void prefetch(const void *start, size_t size)
{
    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch((const char *)start + offset);
}
