/* A shape is a short account of a layout, for traces: where the bytes of one element lie in memory.
 *
 * It holds no address. So a layout has none if it reaches far from its buffer, as those do that are made for
 * MPI_BOTTOM; nor if it is too intricate. */
#pragma once

#include "sim/event/event.h"
#include "sim/type/layout.h"

enum { MOST_SHAPE_RUNS = 256 };

/* `count` runs of `length` bytes: the first at `offset`, and then one every `stride`. */
typedef struct {
    int32_t offset, length, count, stride;
} ShapeRun;

typedef struct {
    int32_t extent, count;
    ShapeRun runs[MOST_SHAPE_RUNS]; /* in the order of the type map */
} TypeShape;

/* In the data of a type's event, a NUL and the shape follow the description. */
void shape_append(GString *data, const Layout *layout);
bool shape_from_event(const Event *event, TypeShape *shape);

/* Where byte `packed` of an array's data lies, from the start of its buffer. There must be a run. */
Wide shape_locate(const ShapeRun *runs, size_t count, int64_t extent, int64_t packed);
