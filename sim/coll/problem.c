#include "sim/coll/problem.h"

#include <glib.h>

const char *const COLLECTIVE_NAMES[COLL_KINDS + 1] = {
    [COLL_BARRIER] = "barrier",
    [COLL_BCAST] = "bcast",
    [COLL_GATHER] = "gather",
    [COLL_SCATTER] = "scatter",
    [COLL_ALLGATHER] = "allgather",
    [COLL_ALLTOALL] = "alltoall",
    [COLL_REDUCE] = "reduce",
    [COLL_ALLREDUCE] = "allreduce",
    [COLL_REDUCE_SCATTER] = "reduce_scatter",
    [COLL_SCAN] = "scan",
    [COLL_EXSCAN] = "exscan",
    [COLL_NEIGHBOR_ALLGATHER] = "neighbor_allgather",
    [COLL_NEIGHBOR_ALLTOALL] = "neighbor_alltoall",
};

CollectiveKind collective_of_call(CallId call)
{
    switch (call_traits(call)->blocking_twin) {
    case CALL_Barrier:
        return COLL_BARRIER;
    case CALL_Bcast:
        return COLL_BCAST;
    case CALL_Gather:
    case CALL_Gatherv:
        return COLL_GATHER;
    case CALL_Scatter:
    case CALL_Scatterv:
        return COLL_SCATTER;
    case CALL_Allgather:
    case CALL_Allgatherv:
        return COLL_ALLGATHER;
    case CALL_Alltoall:
    case CALL_Alltoallv:
    case CALL_Alltoallw:
        return COLL_ALLTOALL;
    case CALL_Reduce:
        return COLL_REDUCE;
    case CALL_Allreduce:
        return COLL_ALLREDUCE;
    case CALL_Reduce_scatter:
    case CALL_Reduce_scatter_block:
        return COLL_REDUCE_SCATTER;
    case CALL_Scan:
        return COLL_SCAN;
    case CALL_Exscan:
        return COLL_EXSCAN;
    case CALL_Neighbor_allgather:
    case CALL_Neighbor_allgatherv:
        return COLL_NEIGHBOR_ALLGATHER;
    case CALL_Neighbor_alltoall:
    case CALL_Neighbor_alltoallv:
    case CALL_Neighbor_alltoallw:
        return COLL_NEIGHBOR_ALLTOALL;
    default:
        return COLL_KINDS;
    }
}

Problem problem_outline(const CollectiveEvent *entry, int size)
{
    const CollectiveKind kind = collective_of_call(entry->call);
    const bool has_user_op = collective_reduces(kind) && !*entry->op.name;
    return (Problem){.kind = kind,
                     .member = entry->member,
                     .size = size,
                     .root = entry->root == NO_RANK ? 0 : entry->root,
                     .varies = entry->varies,
                     .in_place = entry->in_place,
                     .commutes = !has_user_op || entry->op.commutes,
                     .has_user_op = has_user_op,
                     .is_nonblocking = call_traits(entry->call)->form != FORM_BLOCKING,
                     .may_overtake = entry->may_overtake,
                     .ordinal = entry->ordinal,
                     .nonblocking_before = entry->nonblocking_before};
}

static int32_t renumbered(GHashTable *numbers, int32_t old)
{
    if (!g_hash_table_contains(numbers, GINT_TO_POINTER(old)))
        g_hash_table_insert(numbers, GINT_TO_POINTER(old), GUINT_TO_POINTER(g_hash_table_size(numbers)));
    return GPOINTER_TO_INT(g_hash_table_lookup(numbers, GINT_TO_POINTER(old)));
}

Location *locations_of_members(const Location *by_rank, const int32_t *ranks, int size, int *hosts)
{
    g_autoptr(GHashTable) host_numbers = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) switch_numbers = g_hash_table_new(NULL, NULL);
    Location *locations = g_new(Location, size);
    for (int member = 0; member < size; member++) {
        const Location own = by_rank[ranks[member]];
        locations[member] =
            (Location){renumbered(host_numbers, own.host), renumbered(switch_numbers, own.edge_switch)};
    }
    *hosts = (int)g_hash_table_size(host_numbers);
    return locations;
}

static const Blocks *blocks_of(const Problem *problem, Area area)
{
    return area == AREA_INPUT ? &problem->input : &problem->output;
}

static int64_t offset_of(const Blocks *blocks, int index)
{
    return blocks->offsets ? blocks->offsets[index] : index * blocks->bytes;
}

Region problem_blocks(const Problem *problem, Area area, int first, int end)
{
    const Blocks *blocks = blocks_of(problem, area);
    return (Region){area, offset_of(blocks, first), offset_of(blocks, end) - offset_of(blocks, first)};
}

Region problem_block(const Problem *problem, Area area, int index)
{
    return problem_blocks(problem, area, index, index + 1);
}

Region problem_area(const Problem *problem, Area area)
{
    return problem_blocks(problem, area, 0, blocks_of(problem, area)->count);
}

static int block_holding(const Blocks *blocks, int64_t offset)
{
    int first = 0;
    for (int end = blocks->count; end - first > 1;) {
        const int middle = first + (end - first) / 2;
        *(offset_of(blocks, middle) <= offset ? &first : &end) = middle;
    }
    return first;
}

Stretch problem_stretch(const Problem *problem, Region region)
{
    Stretch stretch = {.offset = region.offset, .length = region.length, .area = region.area};
    if (region.area != AREA_SCRATCH && region.length) {
        const Blocks *blocks = blocks_of(problem, region.area);
        stretch.first_block = block_holding(blocks, region.offset);
        stretch.blocks = block_holding(blocks, region.offset + region.length - 1) - stretch.first_block + 1;
    }
    return stretch;
}

Location problem_place(const Problem *problem, int member)
{
    return problem->places ? problem->places[member] : (Location){member, 0};
}
