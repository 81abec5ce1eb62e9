#include "sim/type/shape.h"

#include "sim/type/layout_internal.h"
#include "sim/type/walk.h"

#include <string.h>

/* Each type in a nest gets a shape, so the depth must be bounded for the whole not to be quadratic. */
enum { FARTHEST_BYTE = 1 << 28, DEEPEST_LAYOUT = 32 };

static bool is_near(Bounds bounds)
{
    return bounds.lb > -FARTHEST_BYTE && bounds.lb < FARTHEST_BYTE && bounds.extent > -FARTHEST_BYTE &&
           bounds.extent < FARTHEST_BYTE;
}

static bool add_runs(const Runs *runs, void *state)
{
    TypeShape *shape = state;
    if (++shape->count > MOST_SHAPE_RUNS)
        return false;
    shape->runs[shape->count - 1] =
        (ShapeRun){(int32_t)runs->address, (int32_t)runs->length, (int32_t)runs->count,
                   runs->count > 1 ? (int32_t)runs->stride : 0};
    return true;
}

static size_t size_of(const TypeShape *shape)
{
    return offsetof(TypeShape, runs) + shape->count * sizeof(ShapeRun);
}

void shape_append(GString *data, const Layout *layout)
{
    if (layout->depth > DEEPEST_LAYOUT || layout_size(layout) >= FARTHEST_BYTE ||
        !is_near(layout_bounds(layout)) || !is_near(layout_true_bounds(layout)))
        return;
    TypeShape shape = {.extent = (int32_t)layout_bounds(layout).extent};
    layout_walk(layout, 0, 1, add_runs, &shape);
    if (shape.count <= MOST_SHAPE_RUNS)
        g_string_append_len(g_string_append_c(data, '\0'), (const char *)&shape, size_of(&shape));
}

bool shape_from_event(const Event *event, TypeShape *shape)
{
    const size_t parts = event->type.parts * sizeof(Amount);
    const char *data = event->data;
    const char *end = parts < event->data_size ? memchr(data + parts, '\0', event->data_size - parts) : NULL;
    const size_t size = end ? event->data_size - (end + 1 - data) : 0;
    if (size < offsetof(TypeShape, runs) || size > sizeof *shape)
        return false;
    memcpy(shape, end + 1, size);
    if (shape->count < 0 || size_of(shape) != size)
        return false;
    for (int i = 0; i < shape->count; i++)
        if (shape->runs[i].length <= 0 || shape->runs[i].count <= 0)
            return false;
    return true;
}

Wide shape_locate(const ShapeRun *runs, size_t count, int64_t extent, int64_t packed)
{
    Wide size = 0;
    for (const ShapeRun *run = runs; run < runs + count; run++)
        size += (Wide)run->length * run->count;
    g_assert(size > 0);
    Wide rest = packed % size;
    const ShapeRun *run = runs;
    for (; rest >= (Wide)run->length * run->count; run++)
        rest -= (Wide)run->length * run->count;
    return packed / size * extent + run->offset + rest / run->length * run->stride + rest % run->length;
}
