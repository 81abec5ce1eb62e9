#include "sim/coll/parts/combine.h"

/* A segment goes to the parent while the next comes from the first child. */
static Region combine_up(Schedule *schedule, const Tree *tree, Slices own)
{
    /* A child's part goes on the right, where the result lands; so two buffers take turns. */
    const unsigned children = tree->children->len;
    Slices spares[2] = {own, own};
    for (unsigned i = 0; i < MIN(children, 2); i++)
        spares[i].whole = schedule_scratch(schedule, own.whole.length);
    const Slices combined = children ? spares[(children - 1) % 2] : own;

    const int64_t count = slices_count(own);
    for (int64_t next = 0; next <= count; next++) {
        const bool sends = tree->parent != NO_RANK && next > 0, receives = children && next < count;
        schedule_phase(schedule, !receives ? "send to parent" : sends ? "relay segment" : "combine child");
        if (sends)
            schedule_send(schedule, tree->parent, slice(combined, next - 1));
        for (unsigned i = 0; receives && i < children; i++) {
            const Region incoming = slice(spares[i % 2], next);
            if (i)
                schedule_phase(schedule, "combine child");
            schedule_receive(schedule, tree_child(tree, i), incoming);
            schedule_reduce(schedule, slice(i ? spares[(i - 1) % 2] : own, next), incoming);
        }
    }
    return combined.whole;
}

Region combine_in_team(Schedule *schedule, Team team, int top, Region own)
{
    g_auto(Tree) tree = tree_new(TREE_BINOMIAL, 0, team, top);
    return combine_up(schedule, &tree, slices_segmented(own, 0, 1));
}

void reduce_deliver(Schedule *schedule, const Problem *problem, int top, Region combined)
{
    const Region result = problem_area(problem, AREA_OUTPUT);
    schedule_phase(schedule, "deliver");
    if (problem->member == top && top == problem->root)
        schedule_copy(schedule, combined, result);
    else if (problem->member == top)
        schedule_send(schedule, problem->root, combined);
    else if (problem->member == problem->root)
        schedule_receive(schedule, top, result);
}

void reduce_up_tree(Schedule *schedule, const Problem *problem, TreeShape shape)
{
    const Parameters given = problem->parameters;
    const int top = reduce_top(problem);
    g_auto(Tree) tree = tree_new(shape, given.radix, team_of_all(problem), top);
    const Slices own =
        slices_segmented(problem_area(problem, AREA_INPUT), given.segment, problem->input.element);
    reduce_deliver(schedule, problem, top, combine_up(schedule, &tree, own));
    if (given.segment)
        schedule_number_messages(schedule);
}
