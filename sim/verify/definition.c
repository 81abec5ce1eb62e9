#include "sim/verify/definition.h"

struct Definition {
    const Ensemble *ensemble;
    int **edges; /* by part and block, on a graph: the sender's block for the same edge */
};

/* One end of an edge of a graph. */
typedef struct {
    int from, to, block;
} EdgeEnd;

static int edge_order(const void *left_end, const void *right_end)
{
    const EdgeEnd *left = left_end, *right = right_end;
    return left->from != right->from ? left->from - right->from : left->to - right->to;
}

/* The kth edge to a member pairs with its kth edge from the sender, and GLib's sort is stable. */
static void pair_edges(const MemberPart *parts, int size, int **edges)
{
    g_autoptr(GArray) tails = g_array_new(FALSE, FALSE, sizeof(EdgeEnd));
    g_autoptr(GArray) heads = g_array_new(FALSE, FALSE, sizeof(EdgeEnd));
    for (int member = 0; member < size; member++) {
        const Neighbours *neighbours = parts[member].problem.neighbours;
        edges[member] = g_new0(int, neighbours->indegree);
        for (int block = 0; block < neighbours->outdegree; block++)
            if (neighbours->destinations[block] != NULL_RANK)
                g_array_append_vals(tails, &(EdgeEnd){member, neighbours->destinations[block], block}, 1);
        for (int block = 0; block < neighbours->indegree; block++)
            if (neighbours->sources[block] != NULL_RANK)
                g_array_append_vals(heads, &(EdgeEnd){neighbours->sources[block], member, block}, 1);
    }
    g_array_sort(tails, edge_order);
    g_array_sort(heads, edge_order);
    for (unsigned i = 0; i < MIN(tails->len, heads->len); i++) {
        const EdgeEnd head = g_array_index(heads, EdgeEnd, i);
        edges[head.to][head.block] = g_array_index(tails, EdgeEnd, i).block;
    }
}

Definition *definition_new(const Ensemble *ensemble)
{
    Definition *definition = g_new(Definition, 1);
    *definition = (Definition){ensemble, g_new0(int *, ensemble_parts(ensemble))};
    for (int first = 0; first < ensemble_parts(ensemble); first += ensemble->size) {
        const Problem *problem = &ensemble->parts[first].problem;
        if (problem->kind == COLL_NEIGHBOR_ALLTOALL && !problem->neighbours->is_grid)
            pair_edges(&ensemble->parts[first], ensemble->size, &definition->edges[first]);
    }
    return definition;
}

void definition_free(Definition *definition)
{
    for (int part = 0; part < ensemble_parts(definition->ensemble); part++)
        g_free(definition->edges[part]);
    g_free(definition->edges);
    g_free(definition);
}

static Requirement reduction(const Ensemble *ensemble, int call, int first, int last, int block)
{
    if (first < 0 || last < first)
        return (Requirement){.is_untouched = true};
    const Problem *source = &ensemble->parts[call * ensemble->size + first].problem;
    const int first_block = MIN(block, source->input.count);
    return (Requirement){.span = {call, first, last},
                         .offset = problem_blocks(source, AREA_INPUT, first_block, first_block).offset};
}

static Requirement copy(const Ensemble *ensemble, int call, int member, int block)
{
    return reduction(ensemble, call, member, member, block);
}

Requirement definition_of_block(const Definition *definition, int part, int block)
{
    const Ensemble *ensemble = definition->ensemble;
    const Problem *problem = &ensemble->parts[part].problem;
    const int call = ensemble_call(ensemble, part), member = problem->member, last = problem->size - 1;
    switch (problem->kind) {
    case COLL_BCAST:
        return copy(ensemble, call, problem->root, 0);
    case COLL_GATHER:
    case COLL_ALLGATHER:
        return copy(ensemble, call, block, 0);
    case COLL_SCATTER:
        return copy(ensemble, call, problem->root, member);
    case COLL_ALLTOALL:
        return copy(ensemble, call, block, member);
    case COLL_REDUCE:
    case COLL_ALLREDUCE:
        return reduction(ensemble, call, 0, last, 0);
    case COLL_REDUCE_SCATTER:
        return reduction(ensemble, call, 0, last, member);
    case COLL_SCAN:
        return reduction(ensemble, call, 0, member, 0);
    case COLL_EXSCAN:
        return reduction(ensemble, call, 0, member - 1, 0);
    case COLL_NEIGHBOR_ALLGATHER:
        return copy(ensemble, call, problem->neighbours->sources[block], 0);
    case COLL_NEIGHBOR_ALLTOALL:
        return copy(ensemble, call, problem->neighbours->sources[block],
                    problem->neighbours->is_grid ? block ^ 1 : definition->edges[part][block]);
    default:
        return (Requirement){.is_untouched = true};
    }
}
