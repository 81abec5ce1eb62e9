/* Bruck's algorithm. A block that must travel d places hops once for each bit of d, bundled with all
 * others that have that bit: log2 P steps, each with half of the data. Members pass on others' blocks,
 * so all must be of one size. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/obstacles.h"
#include "sim/coll/parts/slices.h"

/* Copies the blocks whose distance has the bit into a bundle, or back. Returns the part of it that is used.
 */
static Region copy_bundle(Schedule *schedule, int size, Slices by_distance, int bit, Region bundle,
                          bool is_packing)
{
    int64_t used = 0;
    for (int first = bit; first < size; first += 2 * bit) {
        const Region run = slices_range(by_distance, first, MIN(first + bit, size));
        const Region packed = region_part(bundle, used, run.length);
        schedule_copy(schedule, is_packing ? run : packed, is_packing ? packed : run);
        used += run.length;
    }
    return region_part(bundle, 0, used);
}

static void plan(Schedule *schedule, const Problem *problem)
{
    const int member = problem->member, size = problem->size;
    const Slices input = slices_of_area(problem, AREA_INPUT);
    const Slices by_distance = slices_moved(input, schedule_scratch(schedule, input.whole.length));
    const Region outgoing = schedule_scratch(schedule, size / 2 * input.step),
                 incoming = schedule_scratch(schedule, outgoing.length);
    schedule_phase(schedule, "rotate");
    schedule_copy(schedule, slices_range(input, member, size), slices_range(by_distance, 0, size - member));
    schedule_copy(schedule, slices_range(input, 0, member), slices_range(by_distance, size - member, size));

    for (int bit = 1; bit < size; bit *= 2) {
        const Region bundle = copy_bundle(schedule, size, by_distance, bit, outgoing, true);
        schedule_phase(schedule, "hop");
        schedule_receive(schedule, problem_neighbour(problem, member, -bit),
                         region_part(incoming, 0, bundle.length));
        schedule_send(schedule, problem_neighbour(problem, member, bit), bundle);
        copy_bundle(schedule, size, by_distance, bit, incoming, false);
    }
    schedule_phase(schedule, "sort by source");
    for (int distance = 0; distance < size; distance++)
        schedule_copy(schedule, slice(by_distance, distance),
                      problem_block(problem, AREA_OUTPUT, problem_neighbour(problem, member, -distance)));
}

const Algorithm ALLTOALL_BRUCK = {"bruck", "blocks travel in bundles, in log2 P hops", .plan = plan,
                                  .obstacle = needs_equal_blocks};
