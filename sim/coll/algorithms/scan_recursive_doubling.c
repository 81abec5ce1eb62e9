/* Hillis and Steele's scan. After round k a member holds the combination of the 2^k members up to itself,
 * and passes it 2^k places on. The exclusive form also keeps that combination without the member's own part.
 */
#include "sim/coll/algorithms.h"

static void plan_rounds(Schedule *schedule, const Problem *problem, bool is_exclusive)
{
    const Region partial = problem_area(problem, AREA_INPUT), result = problem_area(problem, AREA_OUTPUT);
    const Region incoming = schedule_scratch(schedule, partial.length);
    for (int distance = 1; distance < problem->size; distance *= 2) {
        schedule_phase(schedule, "shift");
        if (problem->member + distance < problem->size)
            schedule_send(schedule, problem->member + distance, partial);
        if (problem->member < distance)
            continue;
        schedule_receive(schedule, problem->member - distance, incoming);
        schedule_reduce(schedule, incoming, partial);
        if (is_exclusive)
            (distance == 1 ? schedule_copy : schedule_reduce)(schedule, incoming, result);
    }
    if (!is_exclusive) {
        schedule_phase(schedule, "deliver");
        schedule_copy(schedule, partial, result);
    }
}

static void plan_scan(Schedule *schedule, const Problem *problem)
{
    plan_rounds(schedule, problem, false);
}

static void plan_exscan(Schedule *schedule, const Problem *problem)
{
    plan_rounds(schedule, problem, true);
}

const Algorithm SCAN_RECURSIVE_DOUBLING = {"recursive-doubling", "partial results move 1, 2, 4... places on",
                                           .plan = plan_scan};
const Algorithm EXSCAN_RECURSIVE_DOUBLING = {
    "recursive-doubling", "partial results move 1, 2, 4... places on", .plan = plan_exscan};
