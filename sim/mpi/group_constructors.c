/* The calls that make a group from others. Each gathers the ranks of its result, in order, in a GArray. */
#include "sim/mpi/group.h"

#include "generated/implementations.h"
#include "sim/base/text.h"

static GArray *ranks_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(int32_t));
}

static MPI_Group handle_of_ranks(Call *call, const GArray *ranks)
{
    return group_handle(call, group_new((const int32_t *)ranks->data, ranks->len));
}

typedef enum { INSIDE, OUTSIDE } Side;

/* Appends those of the group's ranks that are on the given side of `other`. */
static void append_ranks(GArray *ranks, const Group *group, Side side, Group *other)
{
    for (int member = 0; member < group_size(group); member++) {
        const int32_t rank = group_ranks(group)[member];
        if ((group_member_of(other, rank) == MPI_UNDEFINED ? OUTSIDE : INSIDE) == side)
            g_array_append_val(ranks, rank);
    }
}

void mpi_group_union(Call *call, Group *group1, Group *group2, MPI_Group *newgroup)
{
    g_autoptr(GArray) ranks = g_array_append_vals(ranks_new(), group_ranks(group1), group_size(group1));
    append_ranks(ranks, group2, OUTSIDE, group1);
    *newgroup = handle_of_ranks(call, ranks);
}

void mpi_group_intersection(Call *call, Group *group1, Group *group2, MPI_Group *newgroup)
{
    g_autoptr(GArray) ranks = ranks_new();
    append_ranks(ranks, group1, INSIDE, group2);
    *newgroup = handle_of_ranks(call, ranks);
}

void mpi_group_difference(Call *call, Group *group1, Group *group2, MPI_Group *newgroup)
{
    g_autoptr(GArray) ranks = ranks_new();
    append_ranks(ranks, group1, OUTSIDE, group2);
    *newgroup = handle_of_ranks(call, ranks);
}

/* The members of a group that an array of ranks or of ranges names. */
typedef struct {
    const Group *group;
    GArray *ranks; /* in the order in which they are named */
    int *named_by; /* for each member, 1 + the index of the array's element; or 0 */
} Selection;

static Selection selection_of(const Group *group)
{
    return (Selection){group, ranks_new(), g_new0(int, group_size(group))};
}

static void selection_clear(Selection *selection)
{
    g_array_unref(selection->ranks);
    g_free(selection->named_by);
}

static bool select_member(Call *call, Selection *selection, const char *array, int index, int member)
{
    if (selection->named_by[member])
        return call_reject(call, MPI_ERR_RANK, "%s[%d] and %s[%d] both name rank %d; none may be repeated",
                           array, selection->named_by[member] - 1, array, index, member);
    selection->named_by[member] = index + 1;
    g_array_append_vals(selection->ranks, &group_ranks(selection->group)[member], 1);
    return true;
}

static bool select_list(Call *call, Selection *selection, int n, const int *members)
{
    if (!arg_array(call, "ranks", members, n))
        return false;
    for (int i = 0; i < n; i++)
        if (!arg_group_member(call, "ranks", members, i, selection->group) ||
            !select_member(call, selection, "ranks", i, members[i]))
            return false;
    return true;
}

/* The last rank of a range need not be a member, as long as the stride steps over it. */
static bool select_range(Call *call, Selection *selection, int index, int first, int last, int stride)
{
    const int size = group_size(selection->group);
    const int64_t distance = (int64_t)last - first;
    if (stride == 0 || distance * stride < 0)
        return call_reject(call, MPI_ERR_ARG, "ranges[%d] is {%d, %d, %d}; its stride must %s", index, first,
                           last, stride, stride ? "lead from the first rank to the last" : "not be 0");
    for (int64_t step = 0; step <= distance / stride; step++) {
        const int member = first + step * stride;
        if (member < 0 || member >= size)
            return call_reject(
                call, MPI_ERR_RANK,
                "ranges[%d] is {%d, %d, %d}, which names rank %d, but the group has %d member%s", index,
                first, last, stride, member, size, plural(size));
        if (!select_member(call, selection, "ranges", index, member))
            return false;
    }
    return true;
}

static bool select_ranges(Call *call, Selection *selection, int n, mpistep_rank_range *ranges)
{
    if (!arg_array(call, "ranges", ranges, n))
        return false;
    for (int i = 0; i < n; i++)
        if (!select_range(call, selection, i, ranges[i][0], ranges[i][1], ranges[i][2]))
            return false;
    return true;
}

static MPI_Group handle_of_unselected(Call *call, const Selection *selection)
{
    g_autoptr(GArray) ranks = ranks_new();
    for (int member = 0; member < group_size(selection->group); member++)
        if (!selection->named_by[member])
            g_array_append_vals(ranks, &group_ranks(selection->group)[member], 1);
    return handle_of_ranks(call, ranks);
}

void mpi_group_incl(Call *call, Group *group, int n, const int *ranks, MPI_Group *newgroup)
{
    Selection selection = selection_of(group);
    if (select_list(call, &selection, n, ranks))
        *newgroup = handle_of_ranks(call, selection.ranks);
    selection_clear(&selection);
}

void mpi_group_excl(Call *call, Group *group, int n, const int *ranks, MPI_Group *newgroup)
{
    Selection selection = selection_of(group);
    if (select_list(call, &selection, n, ranks))
        *newgroup = handle_of_unselected(call, &selection);
    selection_clear(&selection);
}

void mpi_group_range_incl(Call *call, Group *group, int n, mpistep_rank_range *ranges, MPI_Group *newgroup)
{
    Selection selection = selection_of(group);
    if (select_ranges(call, &selection, n, ranges))
        *newgroup = handle_of_ranks(call, selection.ranks);
    selection_clear(&selection);
}

void mpi_group_range_excl(Call *call, Group *group, int n, mpistep_rank_range *ranges, MPI_Group *newgroup)
{
    Selection selection = selection_of(group);
    if (select_ranges(call, &selection, n, ranges))
        *newgroup = handle_of_unselected(call, &selection);
    selection_clear(&selection);
}
