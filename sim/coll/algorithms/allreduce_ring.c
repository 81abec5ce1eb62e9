/* A share for each member goes once round a ring to be combined, and once more to be seen by all: 2 (P -
 * 1) steps, in which a member sends twice the vector. With segments, that is repeated for stretches of P
 * segments. Each share is combined from a different start, so the operation must commute. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/obstacles.h"
#include "sim/coll/parts/shares.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const Region input = problem_area(problem, AREA_INPUT);
    const int64_t element = problem->input.element;
    Slices stretches = slices_segmented(input, problem->parameters.segment, element);
    stretches.step *= problem->size;
    for (int64_t i = 0; i < slices_count(stretches); i++) {
        const Region result = slice(slices_moved(stretches, problem_area(problem, AREA_OUTPUT)), i);
        const Slices shares = slices_shared(slice(stretches, i), problem->size, element);
        shares_reduce_by_ring(schedule, problem, shares, result);
        schedule_phase(schedule, "keep own share");
        schedule_copy(schedule, slice(shares, problem->member),
                      slice(slices_moved(shares, result), problem->member));
        shares_allgather_by_ring(schedule, problem, slices_moved(shares, result));
    }
    schedule_number_messages(schedule);
}

const Algorithm ALLREDUCE_RING = {"ring", "shares go round a ring twice", plan, needs_commuting,
                                  .takes = TAKES_SEGMENT};
