/* A binary tree whose left side gets only the first half of the data, and its right side the second.
 * Members then swap halves with their opposites. That takes one step more than the plain tree, and
 * halves what it carries. The faulty form halves and cuts at each member's own elements, as Open MPI
 * does. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/shares.h"
#include "sim/coll/parts/spread.h"

static void send_halves(Schedule *schedule, const Tree *tree, const Slices halves[2])
{
    for (int64_t next = 0; next < slices_count(halves[0]); next++) {
        schedule_phase(schedule, "send a half down each side");
        for (unsigned side = 0; side < tree->children->len; side++)
            if (next < slices_count(halves[side]))
                schedule_send(schedule, tree_child(tree, side), slice(halves[side], next));
    }
}

static void plan_halves(Schedule *schedule, const Problem *problem, int64_t unit)
{
    const Slices cut = slices_shared(bcast_data(problem), 2, unit);
    const Slices halves[2] = {slices_segmented(slice(cut, 0), problem->parameters.segment, unit),
                              slices_segmented(slice(cut, 1), problem->parameters.segment, unit)};
    g_auto(Tree) tree = tree_new(TREE_BINARY, 0, team_of_all(problem), problem->root);
    const int place = own_place(problem), on_left = problem->size / 2, side = place > on_left;
    if (place)
        spread_down(schedule, &tree, halves[side]);
    else
        send_halves(schedule, &tree, halves);

    /* Where the left side has a member more, the root stands in for its opposite. */
    const int opposite = problem_neighbour(problem, problem->member, side ? -on_left : on_left);
    schedule_phase(schedule, "swap halves");
    if (place)
        schedule_receive(schedule, opposite, halves[!side].whole);
    if (place && opposite != problem->root)
        schedule_send(schedule, opposite, halves[side].whole);
    else if (!place && problem->size % 2 == 0)
        schedule_send(schedule, opposite, halves[1].whole);
}

static void plan(Schedule *schedule, const Problem *problem)
{
    plan_halves(schedule, problem, 1);
    schedule_number_messages(schedule);
}

static void plan_by_elements(Schedule *schedule, const Problem *problem)
{
    const int64_t element = bcast_element(problem);
    const int64_t smaller_half = bcast_data(problem).length / element / 2 * element;
    Problem raised = *problem;
    if (raised.parameters.segment)
        raised.parameters.segment = MAX(raised.parameters.segment, element);
    if (!smaller_half || smaller_half < raised.parameters.segment)
        bcast_by_elements(schedule, &raised, TREE_CHAIN);
    else
        plan_halves(schedule, &raised, element);
}

const Algorithm BCAST_SPLIT_BINARY = {"split-binary",
                                      "each side of a binary tree gets a half; then they swap", .plan = plan,
                                      .takes = TAKES_SEGMENT};
const Algorithm BCAST_SPLIT_BINARY_ELEMENTS = {"split-binary-elements", CUT_AT_ELEMENTS,
                                               .plan = plan_by_elements, .takes = TAKES_SEGMENT,
                                               .is_faulty = true};
