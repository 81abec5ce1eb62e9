#include "ui/tui/parting.h"

#include "sim/check/timeline.h"

typedef struct {
    Visit visit;
    int64_t event;
} Stop;

/* A new array of Stop. */
static GArray *stops_of(const Outline *outline, int64_t now, Viewpoint *viewpoint, const Path *path)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(Stop));
    const Frame *previous = NULL;
    unsigned length = 0;
    for (int64_t event = 1; event <= now; event++) {
        const Brief *brief = outline_at(outline, event);
        if (brief->kind != EVENT_CALL || brief->rank != path->rank)
            continue;
        const Shape *shape = outline_shape(outline, brief->shape);
        if (!shape->stack || !shape->stack->depth ||
            (!shape->traits->communicates && shape->stack != path->stack))
            continue;
        const Frame *line = viewpoint_line(viewpoint, shape->stack);
        if (line != previous) {
            const size_t number = GPOINTER_TO_SIZE(g_hash_table_lookup(counts, line)) + 1;
            g_hash_table_insert(counts, (void *)line, GSIZE_TO_POINTER(number));
            g_array_append_vals(stops, &(Stop){{line, (int64_t)number}, event}, 1);
        }
        previous = line;
        length = shape->stack == path->stack ? stops->len : length;
    }
    return g_array_set_size(stops, length);
}

static const Stop *stop_at(const GArray *stops, unsigned index)
{
    return &g_array_index(stops, Stop, index);
}

/* Sets how many stops of each lie up to their last visit in common. */
static void find_last_common(GArray *const stops[2], unsigned counts[2])
{
    g_autoptr(GHashTable) totals = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < stops[1]->len; i++)
        g_hash_table_insert(totals, (void *)stop_at(stops[1], i)->visit.line,
                            GSIZE_TO_POINTER(stop_at(stops[1], i)->visit.number));
    Visit common = {0};
    for (counts[0] = stops[0]->len; counts[0] > 0; counts[0]--) {
        common = stop_at(stops[0], counts[0] - 1)->visit;
        if ((size_t)common.number <= GPOINTER_TO_SIZE(g_hash_table_lookup(totals, common.line)))
            break;
    }
    for (counts[1] = counts[0] ? stops[1]->len : 0; counts[1] > 0; counts[1]--) {
        const Visit visit = stop_at(stops[1], counts[1] - 1)->visit;
        if (visit.line == common.line && visit.number == common.number)
            break;
    }
}

bool parting_find(const Outline *outline, int64_t now, Path paths[2])
{
    if (!paths[0].stack || !paths[0].stack->depth || !paths[1].stack || !paths[1].stack->depth)
        return false;
    g_autoptr(Viewpoint) viewpoint = viewpoint_new(paths[0].stack, paths[1].stack);
    GArray *stops[] = {stops_of(outline, now, viewpoint, &paths[0]),
                       stops_of(outline, now, viewpoint, &paths[1])};
    unsigned counts[2];
    find_last_common(stops, counts);
    for (int i = 0; i < 2; i++) {
        const Stop next = counts[i] < stops[i]->len ? *stop_at(stops[i], counts[i]) : (Stop){0};
        paths[i].event = next.event;
        paths[i].line = next.visit.line;
        g_array_unref(stops[i]);
    }
    return paths[0].event || paths[1].event;
}
