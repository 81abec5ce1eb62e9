#include "sim/coll/neighbours.h"

#include "sim/event/event.h"

#include <glib.h>

int axis_position(GridAxis axis, int64_t coordinate)
{
    if (!axis.periodic && (coordinate < 0 || coordinate >= axis.size))
        return -1;
    return (int)((coordinate % axis.size + axis.size) % axis.size);
}

int grid_shift(const GridAxis *axes, int dimensions, int dimension, int member, int64_t distance)
{
    int stride = 1;
    for (int i = dimension + 1; i < dimensions; i++)
        stride *= axes[i].size;
    const int from = member / stride % axes[dimension].size;
    const int to = axis_position(axes[dimension], from + distance);
    return to < 0 ? NULL_RANK : member + (to - from) * stride;
}

Neighbours *neighbours_in_grid(const GridAxis *axes, int dimensions, int member)
{
    Neighbours *self = g_malloc(sizeof *self + (size_t)dimensions * (sizeof(GridAxis) + 2 * sizeof(int32_t)));
    GridAxis *own_axes = (GridAxis *)(self + 1);
    int32_t *list = (int32_t *)(own_axes + dimensions);
    *self = (Neighbours){true, dimensions, 2 * dimensions, 2 * dimensions, own_axes, list, list};
    for (int i = 0; i < dimensions; i++) {
        own_axes[i] = axes[i];
        *list++ = grid_shift(axes, dimensions, i, member, -1);
        *list++ = grid_shift(axes, dimensions, i, member, +1);
    }
    return self;
}

Neighbours *neighbours_in_graph(const int32_t *sources, int indegree, const int32_t *destinations,
                                int outdegree)
{
    Neighbours *self = g_malloc(sizeof *self + ((size_t)indegree + (size_t)outdegree) * sizeof(int32_t));
    int32_t *list = (int32_t *)(self + 1);
    *self = (Neighbours){false, 0, indegree, outdegree, NULL, list, list + indegree};
    for (int i = 0; i < indegree; i++)
        *list++ = sources[i];
    for (int i = 0; i < outdegree; i++)
        *list++ = destinations[i];
    return self;
}
