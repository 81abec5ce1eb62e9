#include "sim/coll/parts/slices.h"

static int64_t divided_up(int64_t amount, int64_t divisor)
{
    return amount / divisor + (amount % divisor != 0);
}

Slices slices_of_area(const Problem *problem, Area area)
{
    const Blocks *blocks = area == AREA_INPUT ? &problem->input : &problem->output;
    return (Slices){problem_area(problem, area), blocks->bytes, .offsets = blocks->offsets};
}

Slices slices_shared(Region whole, int count, int64_t unit)
{
    unit = MAX(unit, 1);
    return (Slices){whole, .step = divided_up(whole.length / unit, count) * unit};
}

Slices slices_segmented(Region whole, int64_t segment, int64_t unit)
{
    unit = MAX(unit, 1);
    const bool is_cut = segment > 0 && segment < whole.length;
    return (Slices){whole, .step = is_cut ? MAX(segment / unit, 1) * unit : whole.length};
}

int64_t slices_count(Slices slices)
{
    return slices.whole.length ? divided_up(slices.whole.length, slices.step) : 1;
}

static int64_t start_of(Slices slices, int64_t index)
{
    index -= slices.first;
    return slices.offsets ? slices.offsets[index] : MIN(index * slices.step, slices.whole.length);
}

Region slices_range(Slices slices, int64_t first, int64_t end)
{
    return region_part(slices.whole, start_of(slices, first),
                       start_of(slices, end) - start_of(slices, first));
}

Region slice(Slices slices, int64_t index)
{
    return slices_range(slices, index, index + 1);
}
