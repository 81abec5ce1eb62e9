/*
 * Group constructors, and the order in which they leave the members.
 * ranks: 5
 */
#include "expect.h"

/* Checks a group's members, as world ranks in group order, then frees it. */
#define EXPECT_MEMBERS(group, ...) \
    expect_members(HERE(#group), group, INTS(__VA_ARGS__), LENGTH(INTS(__VA_ARGS__)))
#define GROUP_OF(...) group_of(INTS(__VA_ARGS__), LENGTH(INTS(__VA_ARGS__)))

static MPI_Group world;

static void take_world_group(void)
{
    MPI_Comm_group(MPI_COMM_WORLD, &world);
}

static void free_world_group(void)
{
    MPI_Group_free(&world);
    EXPECT(world == MPI_GROUP_NULL);
}

static MPI_Group group_of(const int *members, int count)
{
    MPI_Group group;
    MPI_Group_incl(world, count, members, &group);
    return group;
}

static void expect_members(Site site, MPI_Group group, const int *expected, int count)
{
    int size, own_rank, expected_rank = MPI_UNDEFINED, positions[MAX_RANKS], members[MAX_RANKS];
    MPI_Group_size(group, &size);
    expect_part(site, "'s size", size, count);
    fill_sequence(positions, MAX_RANKS, 0);
    MPI_Group_translate_ranks(group, count, positions, world, members);
    expect_ints(site, members, expected, count);
    for (int i = 0; i < count; i++)
        if (expected[i] == rank)
            expected_rank = i;
    MPI_Group_rank(group, &own_rank);
    expect_part(site, "'s rank", own_rank, expected_rank);
    MPI_Group_free(&group);
}

static int compare_and_free(MPI_Group reference, MPI_Group group)
{
    int result;
    MPI_Group_compare(reference, group, &result);
    MPI_Group_free(&group);
    return result;
}

static void lists(void)
{
    MPI_Group group;
    EXPECT_MEMBERS(GROUP_OF(4, 0, 2), 4, 0, 2);
    MPI_Group_excl(world, 2, INTS(3, 0), &group);
    EXPECT_MEMBERS(group, 1, 2, 4);
    MPI_Group_excl(world, 0, INTS(0), &group);
    EXPECT_EQ(compare_and_free(world, group), MPI_IDENT);
    MPI_Comm_group(MPI_COMM_SELF, &group);
    EXPECT_MEMBERS(group, rank);
}

static void ranges(void)
{
    int down_then_up[][3] = {{4, 0, -3}, {0, 3, 2}}, single[][3] = {{3, 3, 7}};
    MPI_Group group;
    MPI_Group_range_incl(world, 2, down_then_up, &group);
    EXPECT_MEMBERS(group, 4, 1, 0, 2);
    MPI_Group_range_excl(world, 2, down_then_up, &group);
    EXPECT_MEMBERS(group, 3);
    MPI_Group_range_excl(world, 1, single, &group);
    EXPECT_MEMBERS(group, 0, 1, 2, 4);
}

static void set_operations_follow_the_first_group(void)
{
    MPI_Group first = GROUP_OF(3, 1, 4, 0), second = GROUP_OF(0, 2, 3), group;
    MPI_Group_union(second, first, &group);
    EXPECT_MEMBERS(group, 0, 2, 3, 1, 4);
    MPI_Group_intersection(first, second, &group);
    EXPECT_MEMBERS(group, 3, 0);
    MPI_Group_difference(first, second, &group);
    EXPECT_MEMBERS(group, 1, 4);
    MPI_Group_union(MPI_GROUP_EMPTY, second, &group);
    EXPECT_MEMBERS(group, 0, 2, 3);
    MPI_Group_free(&first);
    MPI_Group_free(&second);
}

static void comparison_and_translation(void)
{
    MPI_Group pair = GROUP_OF(3, 1);
    int translated[4];
    EXPECT_EQ(compare_and_free(pair, GROUP_OF(3, 1)), MPI_IDENT);
    EXPECT_EQ(compare_and_free(pair, GROUP_OF(1, 3)), MPI_SIMILAR);
    EXPECT_EQ(compare_and_free(pair, GROUP_OF(3, 2)), MPI_UNEQUAL);
    EXPECT_EQ(compare_and_free(pair, GROUP_OF(3, 1, 0)), MPI_UNEQUAL);
    MPI_Group_translate_ranks(world, 4, INTS(1, 2, MPI_PROC_NULL, 3), pair, translated);
    EXPECT_INTS(translated, 1, MPI_UNDEFINED, MPI_PROC_NULL, 0);
    MPI_Group_free(&pair);
}

static void empty_groups(void)
{
    MPI_Group group;
    int size, own_rank;
    MPI_Group_size(MPI_GROUP_EMPTY, &size);
    MPI_Group_rank(MPI_GROUP_EMPTY, &own_rank);
    EXPECT_EQ(size, 0);
    EXPECT_EQ(own_rank, MPI_UNDEFINED);
    MPI_Group_difference(world, world, &group);
    EXPECT_EQ(compare_and_free(MPI_GROUP_EMPTY, group), MPI_IDENT);
    EXPECT_EQ(compare_and_free(MPI_GROUP_EMPTY, group_of(&rank, 0)), MPI_IDENT);
}

int main(void)
{
    return RUN_TESTS(take_world_group, lists, ranges, set_operations_follow_the_first_group,
                     comparison_and_translation, empty_groups, free_world_group);
}
