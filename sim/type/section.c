#include "sim/type/section.h"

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

Bounds section_bounds(Section section)
{
    const Shape *shape = section.shape;
    Bounds bounds = {0, shape->piece};
    for (int i = 0; i < shape->count; i++) {
        const int64_t reach = (shape->dimensions[i].extent - 1) * shape->dimensions[i].stride;
        bounds.lb += MIN(reach, 0);
        bounds.extent += ABS(reach);
    }
    return bounds;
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

static uintptr_t locate(Section section, int64_t offset)
{
    const Shape *shape = section.shape;
    uintptr_t address = section.origin + offset % shape->piece;
    int64_t index = offset / shape->piece;
    for (int i = 0; i < shape->count; i++) {
        address += index % shape->dimensions[i].extent * shape->dimensions[i].stride;
        index /= shape->dimensions[i].extent;
    }
    return address;
}

typedef struct {
    Section section;
    RunVisitor *visit;
    void *state;
} Walk;

static bool visit_pieces(const Walk *walk, int64_t offset, int64_t length)
{
    const int64_t piece = walk->section.shape->piece;
    for (const int64_t end = offset + length; offset < end;) {
        const Runs run = {locate(walk->section, offset), MIN(end - offset, piece - offset % piece), 1, 0};
        if (!walk->visit(&run, walk->state))
            return false;
        offset += run.length;
    }
    return true;
}

static bool visit_runs(const Runs *runs, void *state)
{
    const Walk *walk = state;
    for (int64_t i = 0; i < runs->count; i++)
        if (!visit_pieces(walk, (int64_t)(runs->address - walk->section.origin) + i * runs->stride,
                          runs->length))
            return false;
    return true;
}

void section_walk(Section section, const Layout *layout, uintptr_t address, int64_t count, RunVisitor *visit,
                  void *state)
{
    layout_walk(layout, address, count, visit_runs, &(Walk){section, visit, state});
}

typedef struct {
    Section section;
    char *packed;
    int64_t remaining;
    bool unpacks;
} Move;

static bool move_run(const Runs *run, void *state)
{
    Move *move = state;
    const int64_t bytes = MIN(run->length, move->remaining);
    char *memory = (char *)run->address;
    memcpy(move->unpacks ? memory : move->packed, move->unpacks ? move->packed : memory, bytes);
    move->packed += bytes;
    move->remaining -= bytes;
    return move->remaining > 0;
}

static void move_data(Move move, const Layout *layout, uintptr_t address)
{
    if (move.remaining > 0)
        section_walk(move.section, layout, address, (move.remaining - 1) / layout_size(layout) + 1, move_run,
                     &move);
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
