#include "sim/coll/recall.h"

#include "sim/coll/entry.h"

#include <glib.h>

typedef struct {
    Location *locations;
    int hosts;
} Layout;

struct Recall {
    const Catalog *catalog;
    GArray *by_rank;     /* of Location */
    GHashTable *layouts; /* by communicator */
};

/* A Problem with what it points to. */
typedef struct {
    Problem problem;
    Neighbours neighbours;
    void *data;
} Recalled;

static void free_layout(void *layout)
{
    g_free(((Layout *)layout)->locations);
    g_free(layout);
}

Recall *recall_new(const Catalog *catalog)
{
    Recall *recall = g_new(Recall, 1);
    *recall = (Recall){catalog, g_array_new(FALSE, TRUE, sizeof(Location)),
                       g_hash_table_new_full(NULL, NULL, NULL, free_layout)};
    return recall;
}

void recall_free(Recall *recall)
{
    g_array_unref(recall->by_rank);
    g_hash_table_unref(recall->layouts);
    g_free(recall);
}

void recall_observe(Recall *recall, const Event *event)
{
    if (event->kind == EVENT_BEGIN) {
        g_array_set_size(recall->by_rank, (unsigned)catalog_ranks(recall->catalog));
    } else if (event->kind == EVENT_HOST && event->host.id < recall->by_rank->len) {
        g_autofree char *name = event_text(event, 0);
        g_array_index(recall->by_rank, Location, event->host.id) =
            (Location){(int32_t)g_quark_from_string(name), event->host.edge_switch};
    }
}

static const Layout *layout_of(Recall *recall, CommId id, const CommEntry *comm)
{
    Layout *layout = g_hash_table_lookup(recall->layouts, GUINT_TO_POINTER(id));
    if (layout)
        return layout;
    for (int member = 0; member < comm->size; member++)
        if ((unsigned)comm->ranks[member] >= recall->by_rank->len)
            return NULL;
    layout = g_new(Layout, 1);
    layout->locations = locations_of_members((const Location *)recall->by_rank->data, comm->ranks, comm->size,
                                             &layout->hosts);
    g_hash_table_insert(recall->layouts, GUINT_TO_POINTER(id), layout);
    return layout;
}

static int block_count(const Problem *problem, Area area)
{
    const bool is_input = area == AREA_INPUT;
    switch (problem->kind) {
    case COLL_ALLTOALL:
        return problem->size;
    case COLL_SCATTER:
    case COLL_REDUCE_SCATTER:
        return is_input ? problem->size : 1;
    case COLL_GATHER:
    case COLL_ALLGATHER:
        return is_input ? 1 : problem->size;
    case COLL_NEIGHBOR_ALLGATHER:
        return is_input ? 1 : problem->neighbours->indegree;
    case COLL_NEIGHBOR_ALLTOALL:
        return is_input ? problem->neighbours->outdegree : problem->neighbours->indegree;
    default:
        return 1;
    }
}

static int64_t element_of(const Recall *recall, Amount amount)
{
    const TypeEntry *type = catalog_type(recall->catalog, amount.type);
    return type ? signature_bytes(type->signature) : 0;
}

static bool read_blocks(const Recall *recall, const Amount *amounts, uint32_t listed, int count,
                        Blocks *blocks)
{
    if (!listed)
        return true;
    if (listed > 1 && listed != (uint32_t)count)
        return false;
    *blocks = (Blocks){count, .offsets = listed > 1 ? g_new0(int64_t, count + 1) : NULL,
                       .element = element_of(recall, amounts[0])};
    int64_t bytes = 0, total = 0;
    for (uint32_t i = 0; i < listed; i++) {
        if (amounts[i].count < 0 ||
            __builtin_mul_overflow(amounts[i].count, element_of(recall, amounts[i]), &bytes) ||
            __builtin_add_overflow(total, bytes, &total))
            return false;
        *(blocks->offsets ? &blocks->offsets[i + 1] : &blocks->bytes) = total;
    }
    return !__builtin_mul_overflow(blocks->bytes, count, &total);
}

Problem *recall_problem(Recall *recall, const Event *event)
{
    const CollectiveEvent *entry = &event->collective;
    const CommEntry *comm = catalog_comm(recall->catalog, entry->comm);
    if (!comm || comm->origin.second_group || entry->only_meets ||
        collective_of_call(entry->call) == COLL_KINDS || !entry_is_sound(event, comm))
        return NULL;
    const Layout *layout = layout_of(recall, entry->comm, comm);
    if (!layout)
        return NULL;

    Recalled *self = g_new(Recalled, 1);
    *self = (Recalled){problem_outline(entry, comm->size), .data = NULL};
    Problem *problem = &self->problem;
    problem->places = layout->locations;
    problem->hosts = layout->hosts;
    if (collective_has_neighbours(problem->kind)) {
        self->data = g_memdup2(event->data, event->data_size);
        self->neighbours = entry_data(entry, self->data).neighbours;
        problem->neighbours = &self->neighbours;
    }
    const EntryData data = entry_data(entry, event->data);
    if (read_blocks(recall, data.sent, entry->sends, block_count(problem, AREA_INPUT), &problem->input) &&
        read_blocks(recall, data.expected, entry->receives, block_count(problem, AREA_OUTPUT),
                    &problem->output))
        return problem;
    recall_release(problem);
    return NULL;
}

void recall_release(Problem *problem)
{
    Recalled *self = (Recalled *)problem;
    g_free(problem->input.offsets);
    g_free(problem->output.offsets);
    g_free(self->data);
    g_free(self);
}
