#include "sim/coll/parts/shares.h"

#include "sim/coll/parts/tree.h"

static int member_at(const Problem *problem, int place)
{
    return problem_neighbour(problem, problem->root, place);
}

static Region subtree_of(const Problem *problem, Slices shares, int member)
{
    const int place = problem_neighbour(problem, member, -problem->root);
    return slices_range(shares, place, binomial_subtree_end(place, problem->size));
}

void shares_scatter(Schedule *schedule, const Problem *problem, Slices shares)
{
    g_auto(Tree) tree = tree_new(TREE_BINOMIAL, 0, team_of_all(problem), problem->root);
    schedule_phase(schedule, "receive subtree's shares");
    if (tree.parent != NO_RANK)
        schedule_receive(schedule, tree.parent, subtree_of(problem, shares, problem->member));
    schedule_phase(schedule, "scatter to children");
    for (unsigned i = tree.children->len; i > 0; i--)
        schedule_send(schedule, tree_child(&tree, i - 1),
                      subtree_of(problem, shares, tree_child(&tree, i - 1)));
}

void shares_gather(Schedule *schedule, const Problem *problem, Slices shares)
{
    g_auto(Tree) tree = tree_new(TREE_BINOMIAL, 0, team_of_all(problem), problem->root);
    schedule_phase(schedule, "gather from children");
    for (unsigned i = 0; i < tree.children->len; i++)
        schedule_receive(schedule, tree_child(&tree, i), subtree_of(problem, shares, tree_child(&tree, i)));
    schedule_phase(schedule, "send subtree's shares");
    if (tree.parent != NO_RANK)
        schedule_send(schedule, tree.parent, subtree_of(problem, shares, problem->member));
}

Slices shares_of_subtree(Schedule *schedule, const Problem *problem, int64_t bytes)
{
    const int place = own_place(problem), count = binomial_subtree_end(place, problem->size) - place;
    return (Slices){schedule_scratch(schedule, count * bytes), bytes, .first = place};
}

/* Passes a share to the next member, and takes the one before it from the previous. Returns that one's
 * number. */
static int pass_on(Schedule *schedule, const Problem *problem, int share, Slices from, Slices to)
{
    const int before = problem_neighbour(problem, share, -1);
    schedule_receive(schedule, problem_neighbour(problem, problem->member, -1), slice(to, before));
    schedule_send(schedule, problem_neighbour(problem, problem->member, 1), slice(from, share));
    return before;
}

void shares_allgather_by_ring(Schedule *schedule, const Problem *problem, Slices shares)
{
    for (int round = 1, share = own_place(problem); round < problem->size; round++) {
        schedule_phase(schedule, "pass round the ring");
        share = pass_on(schedule, problem, share, shares, shares);
    }
}

void shares_reduce_by_ring(Schedule *schedule, const Problem *problem, Slices shares, Region spare)
{
    const Slices incoming = slices_moved(shares, spare);
    int share = problem_neighbour(problem, own_place(problem), -1);
    for (int round = 1; round < problem->size; round++) {
        schedule_phase(schedule, "combine round the ring");
        share = pass_on(schedule, problem, share, shares, incoming);
        schedule_reduce(schedule, slice(incoming, share), slice(shares, share));
    }
}

/* Runs of `half` places join in pairs. The last run may be short; each of its members then serves several. */
void shares_allgather_by_doubling(Schedule *schedule, const Problem *problem, Slices shares)
{
    const int place = own_place(problem);
    for (int half = 1; half < problem->size; half *= 2) {
        const int first = place & -(2 * half), middle = first + half, end = MIN(middle + half, problem->size);
        if (middle >= end)
            continue;
        const Region lower = slices_range(shares, first, middle), upper = slices_range(shares, middle, end);
        schedule_phase(schedule, "double");
        if (place < middle) {
            schedule_receive(schedule, member_at(problem, middle + (place - first) % (end - middle)), upper);
            if (place + half < end)
                schedule_send(schedule, member_at(problem, place + half), lower);
        } else {
            schedule_receive(schedule, member_at(problem, place - half), lower);
            for (int served = place - half; served < middle; served += end - middle)
                schedule_send(schedule, member_at(problem, served), upper);
        }
    }
}

Slices allgather_start(Schedule *schedule, const Problem *problem)
{
    schedule_phase(schedule, "keep own block");
    schedule_copy(schedule, problem_area(problem, AREA_INPUT),
                  problem_block(problem, AREA_OUTPUT, problem->member));
    return slices_of_area(problem, AREA_OUTPUT);
}
