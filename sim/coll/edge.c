#include "sim/coll/edge.h"

/* Compares by their ends alone. */
static int edge_compare(Edge left, Edge right)
{
    return left.from != right.from ? left.from - right.from : left.to - right.to;
}

static int by_ends_and_order(const void *left_edge, const void *right_edge)
{
    const Edge *left = left_edge, *right = right_edge;
    const int by_ends = edge_compare(*left, *right);
    return by_ends ? by_ends : left->order - right->order;
}

void edges_sort(GArray *edges)
{
    g_array_sort(edges, by_ends_and_order);
}

int edges_find_unpaired(GArray *left, GArray *right, Edge *unpaired)
{
    edges_sort(left);
    edges_sort(right);
    for (unsigned i = 0; i < MAX(left->len, right->len); i++) {
        const int excess = i == left->len    ? -1
                           : i == right->len ? 1
                                             : edge_compare(edge_at(right, i), edge_at(left, i));
        if (excess) {
            *unpaired = edge_at(excess > 0 ? left : right, i);
            return excess;
        }
    }
    return 0;
}
