/* Lists of a topology's edges, for pairing what senders say of them with what receivers say. */
#pragma once

#include <glib.h>

typedef struct {
    int from, to;
    int order; /* among those between the same two members */
    int value; /* the user's own: a weight, or a block */
} Edge;

static inline void edges_add(GArray *edges, Edge edge)
{
    g_array_append_val(edges, edge);
}

static inline Edge edge_at(const GArray *edges, unsigned index)
{
    return g_array_index(edges, Edge, index);
}

/* By ends, then by order. Equal ones stay as they are. */
void edges_sort(GArray *edges);

/* Sorts both, and finds the first edge that one has more often. Returns a positive number if that is `left`,
 * a negative one for `right`, and 0 if there is none. */
int edges_find_unpaired(GArray *left, GArray *right, Edge *unpaired);
