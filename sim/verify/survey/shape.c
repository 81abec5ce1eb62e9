#include "sim/verify/survey/shape.h"

#include <string.h>

enum { SURVEYED_DIMENSIONS = 3, MOST_MEMBERS_FOR_ALL_PERIODS = 4, TANGLE_EDGES_PER_MEMBER = 3 };

bool shape_parse(const char *text, int most_members, Shape *shape, GError **error)
{
    g_auto(GStrv) words = g_strsplit_set(text, "xX", -1);
    *shape = (Shape){SHAPE_GRID, .dimensions = (int)g_strv_length(words)};
    if (!shape->dimensions || shape->dimensions > MOST_DIMENSIONS)
        return fail(error, STATUS_BAD_INPUT, "a grid has 1 to %d dimensions, as in 2x3x1", MOST_DIMENSIONS);
    for (int i = 0, room = most_members; i < shape->dimensions; room /= shape->axes[i++].size) {
        const bool has_borders = g_str_has_suffix(g_strstrip(words[i]), "n");
        gint64 size;
        words[i][strlen(words[i]) - has_borders] = '\0';
        if (!g_ascii_string_to_signed(words[i], 10, 1, room, &size, NULL))
            return fail(error, STATUS_BAD_INPUT, "'%s' is not a grid of 1 to %d ranks, such as 2x3x1", text,
                        most_members);
        shape->axes[i] = (GridAxis){(int32_t)size, !has_borders};
    }
    return true;
}

int shape_grid_size(const Shape *shape)
{
    int size = 1;
    for (int i = 0; i < shape->dimensions; i++)
        size *= shape->axes[i].size;
    return size;
}

/* A larger grid is periodic in all dimensions, or in none. */
static void add_periods(GArray *shapes, Shape shape)
{
    const int all = (1 << shape.dimensions) - 1;
    const int stride = shape_grid_size(&shape) <= MOST_MEMBERS_FOR_ALL_PERIODS ? 1 : all;
    for (int periods = all; periods >= 0; periods -= stride) {
        for (int i = 0; i < shape.dimensions; i++)
            shape.axes[i].periodic = periods >> i & 1;
        g_array_append_val(shapes, shape);
    }
}

static void add_grids(GArray *shapes, Shape shape, int dimension, int rest)
{
    if (dimension == shape.dimensions - 1) {
        shape.axes[dimension].size = rest;
        add_periods(shapes, shape);
        return;
    }
    for (int size = rest; size > 0; size--) {
        shape.axes[dimension].size = size;
        if (rest % size == 0)
            add_grids(shapes, shape, dimension + 1, rest / size);
    }
}

void shapes_of_size(GArray *shapes, int size)
{
    for (int dimensions = 1; dimensions <= SURVEYED_DIMENSIONS; dimensions++)
        add_grids(shapes, (Shape){SHAPE_GRID, .dimensions = dimensions}, 0, size);
    for (ShapeKind kind = SHAPE_RING; kind < SHAPE_KINDS; kind++)
        g_array_append_vals(shapes, &(Shape){.kind = kind}, 1);
}

/* ---- Graphs */

typedef struct {
    GArray *sources, *destinations;
} Vertex;

static void add_edge(Vertex *vertices, int32_t from, int32_t to)
{
    g_array_append_val(vertices[from].destinations, to);
    g_array_append_val(vertices[to].sources, from);
}

static void add_edges_of(Vertex *vertices, ShapeKind kind, int member, int size, GRand *random)
{
    const int next = (member + 1) % size;
    if (kind == SHAPE_RING) {
        add_edge(vertices, member, next);
    } else if (kind == SHAPE_STAR && member) {
        add_edge(vertices, member, 0);
        add_edge(vertices, 0, member);
    } else if (kind == SHAPE_REPEATS) {
        add_edge(vertices, member, next);
        add_edge(vertices, member, member);
        add_edge(vertices, next, member);
        add_edge(vertices, member, next);
    }
    for (int i = 0; kind == SHAPE_TANGLE && i < TANGLE_EDGES_PER_MEMBER; i++) {
        const int from = g_rand_int_range(random, 0, size);
        add_edge(vertices, from, g_rand_int_range(random, 0, size));
    }
}

static void connect_graph(ShapeKind kind, int size, Neighbours **neighbours)
{
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)size);
    g_autofree Vertex *vertices = g_new0(Vertex, size);
    for (int member = 0; member < size; member++)
        vertices[member] =
            (Vertex){g_array_new(FALSE, FALSE, sizeof(int32_t)), g_array_new(FALSE, FALSE, sizeof(int32_t))};
    for (int member = 0; member < size; member++)
        add_edges_of(vertices, kind, member, size, random);
    for (int member = 0; member < size; member++) {
        g_autoptr(GArray) sources = vertices[member].sources;
        g_autoptr(GArray) destinations = vertices[member].destinations;
        neighbours[member] = neighbours_in_graph((int32_t *)sources->data, (int)sources->len,
                                                 (int32_t *)destinations->data, (int)destinations->len);
    }
}

void shape_connect(const Shape *shape, int size, Neighbours **neighbours)
{
    if (shape->kind > SHAPE_GRID)
        connect_graph(shape->kind, size, neighbours);
    for (int member = 0; shape->kind == SHAPE_GRID && member < size; member++)
        neighbours[member] = neighbours_in_grid(shape->axes, shape->dimensions, member);
}

char *shape_phrase(const Shape *shape)
{
    static const char *const GRAPHS[SHAPE_KINDS] = {
        [SHAPE_RING] = "a graph in which each rank sends to the next",
        [SHAPE_STAR] = "a graph that joins rank 0 with each other rank",
        [SHAPE_REPEATS] = "a graph in which each rank sends to itself, the previous and twice to the next",
        [SHAPE_TANGLE] = "an irregular graph"};
    if (shape->kind != SHAPE_GRID)
        return g_strdup(GRAPHS[shape->kind]);
    g_autoptr(GString) sizes = g_string_new(NULL);
    for (int i = 0; i < shape->dimensions; i++)
        g_string_append_printf(sizes, "%s%d%s", i ? "x" : "", shape->axes[i].size,
                               shape->axes[i].periodic ? "" : "n");
    return strchr(sizes->str, 'n') ? g_strdup_printf("a grid of %s (n: not periodic)", sizes->str)
                                   : g_strdup_printf("a periodic grid of %s", sizes->str);
}
