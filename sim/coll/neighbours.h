/* One member's part of a virtual topology: whom it receives from and sends to, in the order of its blocks.
 *
 * In a grid both lists are the same: for each dimension, the member at -1 and then the one at +1. What is
 * sent as block s arrives as block s ^ 1. In a graph, the kth edge to a member pairs with its kth edge from
 * this one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t size, periodic;
} GridAxis;

typedef struct {
    bool is_grid;
    int dimensions, indegree, outdegree;
    const GridAxis *axes;
    const int32_t *sources, *destinations; /* members, or NULL_RANK beyond a grid's border */
} Neighbours;

/* These copy their arrays; g_free() the result. Members fill a grid in row-major order. */
Neighbours *neighbours_in_grid(const GridAxis *axes, int dimensions, int member);
Neighbours *neighbours_in_graph(const int32_t *sources, int indegree, const int32_t *destinations,
                                int outdegree);

/* Where a coordinate lands on the axis, or -1 if it is beyond the border. */
int axis_position(GridAxis axis, int64_t coordinate);

/* The member `distance` places along one dimension, or NULL_RANK. */
int grid_shift(const GridAxis *axes, int dimensions, int dimension, int member, int64_t distance);
