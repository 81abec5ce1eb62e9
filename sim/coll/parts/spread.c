#include "sim/coll/parts/spread.h"

Region bcast_data(const Problem *problem)
{
    return problem_area(problem, problem->member == problem->root ? AREA_INPUT : AREA_OUTPUT);
}

int64_t bcast_element(const Problem *problem)
{
    const Blocks *blocks = problem->member == problem->root ? &problem->input : &problem->output;
    return MAX(blocks->element, 1);
}

void spread_down(Schedule *schedule, const Tree *tree, Slices segments)
{
    const int64_t count = slices_count(segments);
    for (int64_t next = 0; next <= count; next++) {
        const bool receives = tree->parent != NO_RANK && next < count,
                   sends = tree->children->len && next > 0;
        schedule_phase(schedule, !sends     ? "receive from parent"
                                 : receives ? "relay segment"
                                            : "send to children");
        if (receives)
            schedule_receive(schedule, tree->parent, slice(segments, next));
        /* The last child has the largest subtree. */
        for (unsigned i = tree->children->len; sends && i > 0; i--)
            schedule_send(schedule, tree_child(tree, i - 1), slice(segments, next - 1));
    }
}

void spread_in_team(Schedule *schedule, Team team, int top, Region data)
{
    g_auto(Tree) tree = tree_new(TREE_BINOMIAL, 0, team, top);
    spread_down(schedule, &tree, slices_segmented(data, 0, 1));
}

static void spread_from_root(Schedule *schedule, const Problem *problem, TreeShape shape, int64_t segment)
{
    g_auto(Tree) tree = tree_new(shape, problem->parameters.radix, team_of_all(problem), problem->root);
    spread_down(schedule, &tree, slices_segmented(bcast_data(problem), segment, 1));
}

void bcast_by_bytes(Schedule *schedule, const Problem *problem, TreeShape shape)
{
    spread_from_root(schedule, problem, shape, problem->parameters.segment);
    if (problem->parameters.segment)
        schedule_number_messages(schedule);
}

void bcast_by_elements(Schedule *schedule, const Problem *problem, TreeShape shape)
{
    const int64_t wanted = problem->parameters.segment, element = bcast_element(problem);
    const bool is_cut = wanted >= element && wanted < bcast_data(problem).length;
    const int64_t elements = is_cut ? wanted / element + (wanted % element > element / 2) : 0;
    spread_from_root(schedule, problem, shape, elements * element);
}
