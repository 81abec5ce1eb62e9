/* Walks over the bytes of an array of some layout, in the order of its type map; and packing, which is one.
 *
 * A walk takes time in proportion to the runs that it visits, and no stack. Addresses are integers, since an
 * array may start at 0: at MPI_BOTTOM, or in a file. */
#pragma once

#include "sim/type/layout.h"

/* `count` runs of `length` bytes: the first at `address`, and then one every `stride`. None is empty. */
typedef struct {
    uintptr_t address;
    int64_t length, count, stride;
} Runs;

/* Returns whether to go on. */
typedef bool RunVisitor(const Runs *runs, void *state);

/* The array's size must fit in 64 bits. Runs that touch may be visited separately. */
void layout_walk(const Layout *layout, uintptr_t address, int64_t count, RunVisitor *visit, void *state);

/* Both move the array's first `bytes` bytes of data, which may end within an element. */
void layout_pack(const Layout *layout, uintptr_t address, void *packed, int64_t bytes);
void layout_unpack(const Layout *layout, uintptr_t address, const void *packed, int64_t bytes);
