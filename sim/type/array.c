#include "sim/type/array.h"

Axis axis_of_subarray(int size, int subsize, int start)
{
    return (Axis){.size = size, .first = start, .length = subsize, .period = size};
}

Axis axis_of_share(int size, int block, int processes, int coordinate)
{
    return (Axis){
        .size = size,
        .first = (int64_t)block * coordinate,
        .length = MIN(block, size),
        .period = (int64_t)block * processes,
    };
}

/* Whole blocks, and then what the end of the array leaves of another. */
static Layout *select_along(Axis axis, Layout *element)
{
    const Wide extent = layout_bounds(element).extent;
    const int64_t room = axis.size - axis.first - axis.length;
    const int64_t whole = room < 0 ? 0 : room / axis.period + 1;
    const int64_t rest = axis.first + whole * axis.period;

    g_autoptr(Layout) block = layout_contiguous(axis.length, element);
    const Block blocks[] = {
        {.offset = axis.first * extent, .stride = axis.period * extent, .count = whole, .layout = block},
        layout_block(rest * extent, MAX(axis.size - rest, 0), element),
    };
    g_autoptr(Layout) selected = layout_of_blocks(blocks, G_N_ELEMENTS(blocks));
    return layout_resized(selected, 0, axis.size * extent);
}

Layout *layout_array_part(const Axis *axes, int dimensions, ArrayOrder order, Layout *element)
{
    Layout *part = element ? layout_ref(element) : NULL;
    for (int i = 0; part && i < dimensions; i++) {
        g_autoptr(Layout) inner = part;
        part = select_along(axes[order == COLUMN_MAJOR ? i : dimensions - 1 - i], inner);
    }
    return part;
}
