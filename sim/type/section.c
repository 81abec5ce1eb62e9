#include "sim/type/section.h"

#include "sim/type/walk.h"

#include <string.h>

typedef struct Shape {
    int64_t bytes;
    int64_t piece; /* the bytes from one gap to the next */
    int64_t count;
    Dimension dimensions[SECTION_MOST_DIMENSIONS]; /* of the array of pieces */
} Shape;

static const Shape *intern(const Shape *shape)
{
    static GHashTable *shapes;
    if (!shapes)
        shapes = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    g_autoptr(GBytes) key = g_bytes_new(shape, sizeof *shape);
    GBytes *known = g_hash_table_lookup(shapes, key);
    if (!known)
        g_hash_table_add(shapes, known = g_bytes_ref(key));
    return g_bytes_get_data(known, NULL);
}

Section section_of(uintptr_t origin, int64_t element_bytes, const Dimension *dimensions, int count)
{
    Shape shape = {.bytes = element_bytes, .piece = element_bytes};
    for (const Dimension *dimension = dimensions; dimension < dimensions + count; dimension++) {
        shape.bytes *= dimension->extent;
        if (!shape.count && dimension->stride == shape.piece)
            shape.piece *= dimension->extent;
        else if (dimension->extent != 1)
            shape.dimensions[shape.count++] = *dimension;
    }
    return (Section){origin, shape.count && shape.bytes > 0 ? intern(&shape) : NULL};
}

int64_t section_bytes(Section section)
{
    return section.shape->bytes;
}

bool section_holds(Section section, const Layout *layout, uintptr_t address, int64_t count)
{
    if (count == 0 || layout_size(layout) == 0)
        return true;
    const Bounds data = layout_true_bounds(layout);
    const Wide first = (Wide)(int64_t)(address - section.origin) + data.lb;
    const Wide last = first + (Wide)(count - 1) * layout_bounds(layout).extent;
    return MIN(first, last) >= 0 && MAX(first, last) + data.extent <= section.shape->bytes;
}

static char *locate(Section section, int64_t offset)
{
    const Shape *shape = section.shape;
    uintptr_t address = section.origin + offset % shape->piece;
    int64_t index = offset / shape->piece;
    for (int i = 0; i < shape->count; i++) {
        address += index % shape->dimensions[i].extent * shape->dimensions[i].stride;
        index /= shape->dimensions[i].extent;
    }
    return (char *)address;
}

typedef struct {
    Section section;
    char *packed;
    int64_t remaining;
    bool unpacks;
} Move;

static void move_run(Move *move, int64_t offset, int64_t length)
{
    const int64_t piece = move->section.shape->piece, end = offset + MIN(length, move->remaining);
    while (offset < end) {
        const int64_t bytes = MIN(end - offset, piece - offset % piece);
        char *memory = locate(move->section, offset);
        memcpy(move->unpacks ? memory : move->packed, move->unpacks ? move->packed : memory, bytes);
        move->packed += bytes;
        move->remaining -= bytes;
        offset += bytes;
    }
}

static bool move_runs(const Runs *runs, void *state)
{
    Move *move = state;
    for (int64_t i = 0; i < runs->count && move->remaining; i++)
        move_run(move, (int64_t)(runs->address - move->section.origin) + i * runs->stride, runs->length);
    return move->remaining > 0;
}

static void move_data(Move move, const Layout *layout, uintptr_t address)
{
    if (move.remaining > 0)
        layout_walk(layout, address, (move.remaining - 1) / layout_size(layout) + 1, move_runs, &move);
}

void section_pack(Section section, const Layout *layout, uintptr_t address, void *packed, int64_t bytes)
{
    move_data((Move){section, packed, bytes, .unpacks = false}, layout, address);
}

void section_unpack(Section section, const Layout *layout, uintptr_t address, const void *packed,
                    int64_t bytes)
{
    move_data((Move){section, (char *)packed, bytes, .unpacks = true}, layout, address);
}
