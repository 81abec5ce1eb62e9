/* What an area or a message holds, as a GArray of extents. Its cost follows their number, not the bytes.
 *
 * The first extent starts at 0, each ends where the next starts, and the last never ends. Neighbours are
 * never alike. */
#pragma once

#include "sim/verify/terms.h"

/* Its byte x stands for byte x + shift of the input areas of the term's members. */
typedef struct {
    int64_t start, shift;
    TermId term;
} Extent;

/* All of one term, unshifted. */
GArray *contents_new(TermId term);

/* New contents: the bytes from `offset` on, moved to 0. Only `length` of them mean anything. */
GArray *contents_read(const GArray *contents, int64_t offset, int64_t length);

void contents_write(GArray *contents, int64_t offset, int64_t length, const GArray *source);

/* New contents: left op right, element by element. */
GArray *contents_reduce(Terms *terms, const GArray *left, const GArray *right, int64_t length,
                        int64_t element);

/* The index of the extent that holds a byte. */
unsigned contents_find(const GArray *contents, int64_t offset);

static inline Extent contents_extent(const GArray *contents, unsigned index)
{
    return g_array_index(contents, Extent, index);
}

static inline int64_t contents_extent_end(const GArray *contents, unsigned index)
{
    return index + 1 < contents->len ? contents_extent(contents, index + 1).start : INT64_MAX;
}
