/* A region cut into numbered slices: the segments of a pipeline, or a share for each member. */
#pragma once

#include "sim/coll/schedule.h"

typedef struct {
    Region whole;
    int64_t step;           /* the length of each; those that reach past the end are short, or empty */
    const int64_t *offsets; /* if this is set, it says where each starts instead */
    int first;              /* the number of the one at the start */
} Slices;

/* An area's own blocks. */
Slices slices_of_area(const Problem *problem, Area area);

/* `count` shares, each of whole units. */
Slices slices_shared(Region whole, int count, int64_t unit);

/* Segments of whole units: as many as fit in `segment` bytes, but at least one. 0 leaves the region whole. */
Slices slices_segmented(Region whole, int64_t segment, int64_t unit);

/* Of segments. An empty region has one. */
int64_t slices_count(Slices slices);

/* From `first` up to but not including `end`; and one. */
Region slices_range(Slices slices, int64_t first, int64_t end);
Region slice(Slices slices, int64_t index);

/* The same cuts in another region of that length. */
static inline Slices slices_moved(Slices slices, Region whole)
{
    slices.whole = whole;
    return slices;
}
