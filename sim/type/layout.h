/* Layouts: where the elements of a datatype lie in memory, which MPI calls its type map.
 *
 * A layout is an immutable tree no larger than its description. Its size and bounds are those that MPI-3.1
 * defines on the expanded map, and all fit in 64 bits: a constructor returns NULL if they would not, or if it
 * is given NULL, so that one test serves a chain of them. Otherwise it returns a new reference. */
#pragma once

#include "sim/type/signature.h"

#include <glib.h>

typedef struct Layout Layout;

/* Holds the product of a count and a distance without overflow. */
typedef __int128 Wide;

/* `count` copies of a layout: the first at `offset` bytes, and then one every `stride`. */
typedef struct {
    Wide offset, stride;
    int64_t count;
    Layout *layout;
} Block;

/* `index` is a datatype's PREDEFINED_ constant. */
Layout *layout_predefined(int index);

Layout *layout_of_blocks(const Block *blocks, size_t count);
Layout *layout_contiguous(int64_t count, Layout *old);
Layout *layout_vector(int64_t count, int64_t blocklength, Wide stride_bytes, Layout *old);
Layout *layout_resized(Layout *old, int64_t lb, Wide extent);

/* Copies that follow each other as the elements of an array do. */
Block layout_block(Wide offset, int64_t count, Layout *layout);

Layout *layout_ref(Layout *layout);
void layout_unref(Layout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Layout, layout_unref)

typedef struct {
    int64_t lb, extent;
} Bounds;

int64_t layout_size(const Layout *layout);
Bounds layout_bounds(const Layout *layout);
Bounds layout_true_bounds(const Layout *layout);
const Signature *layout_signature(const Layout *layout);

/* Whether an array of `count` elements has its data in order and without gaps. */
bool layout_is_one_run(const Layout *layout, int64_t count);

/* The memory that holds an array of `count` elements, at least one: their data and their extents. False if it
 * does not fit in 64 bits. */
bool layout_array_bounds(const Layout *layout, int64_t count, Bounds *bounds);
