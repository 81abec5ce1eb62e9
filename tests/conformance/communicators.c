/*
 * Making, comparing, naming and freeing intracommunicators.
 * ranks: 1 2 5
 */
#include "expect.h"

static int rank_in(MPI_Comm comm)
{
    int result;
    MPI_Comm_rank(comm, &result);
    return result;
}

static int size_of(MPI_Comm comm)
{
    int result;
    MPI_Comm_size(comm, &result);
    return result;
}

static int compare_to_world(MPI_Comm comm)
{
    int result;
    MPI_Comm_compare(MPI_COMM_WORLD, comm, &result);
    return result;
}

/* Checks that the members are `count` world ranks in arithmetic progression, then frees the communicator. */
static void expect_progression(MPI_Comm comm, int count, int first, int stride)
{
    int members[MAX_RANKS];
    EXPECT_EQ(size_of(comm), count);
    EXPECT_EQ(first + stride * rank_in(comm), rank);
    MPI_Allgather(&rank, 1, MPI_INT, members, 1, MPI_INT, comm);
    for (int i = 0; i < count; i++)
        EXPECT_EQ(members[i], first + stride * i);
    MPI_Comm_free(&comm);
    EXPECT(comm == MPI_COMM_NULL);
}

static int ranks_of_own_parity(void)
{
    return (ranks + 1 - rank % 2) / 2;
}

static void duplicates_are_congruent(void)
{
    MPI_Comm comm;
    int is_inter;
    EXPECT_EQ(compare_to_world(MPI_COMM_WORLD), MPI_IDENT);
    EXPECT_EQ(compare_to_world(MPI_COMM_SELF), ranks == 1 ? MPI_CONGRUENT : MPI_UNEQUAL);
    MPI_Comm_dup(MPI_COMM_WORLD, &comm);
    EXPECT_EQ(compare_to_world(comm), MPI_CONGRUENT);
    MPI_Comm_test_inter(comm, &is_inter);
    EXPECT(!is_inter);
    expect_progression(comm, ranks, 0, 1);
    MPI_Comm_dup_with_info(MPI_COMM_SELF, MPI_INFO_NULL, &comm);
    expect_progression(comm, 1, rank, 1);
}

static void split_orders_by_key_then_by_parent_rank(void)
{
    MPI_Comm reversed, comm;
    MPI_Comm_split(MPI_COMM_WORLD, 1000000 * (rank % 2), 0, &comm);
    expect_progression(comm, ranks_of_own_parity(), rank % 2, 2);
    MPI_Comm_split(MPI_COMM_WORLD, 0, -rank, &reversed);
    EXPECT_EQ(compare_to_world(reversed), ranks == 1 ? MPI_CONGRUENT : MPI_SIMILAR);
    MPI_Comm_split(reversed, 3, 0, &comm);
    MPI_Comm_free(&reversed);
    expect_progression(comm, ranks, ranks - 1, -1);
}

static void undefined_colour_opts_out(void)
{
    MPI_Comm comm;
    MPI_Comm_split(MPI_COMM_WORLD, rank == 0 ? MPI_UNDEFINED : 1, rank, &comm);
    if (rank == 0)
        EXPECT(comm == MPI_COMM_NULL);
    else
        expect_progression(comm, ranks - 1, 1, 1);
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_UNDEFINED, 0, MPI_INFO_NULL, &comm);
    EXPECT(comm == MPI_COMM_NULL);
}

/* Who shares a host depends on placement, so only the order is certain. */
static void split_by_host_orders_by_key(void)
{
    MPI_Comm host;
    int members[MAX_RANKS];
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, -rank, MPI_INFO_NULL, &host);
    MPI_Allgather(&rank, 1, MPI_INT, members, 1, MPI_INT, host);
    EXPECT_EQ(members[rank_in(host)], rank);
    for (int i = 1; i < size_of(host); i++)
        EXPECT(members[i] < members[i - 1]);
    MPI_Comm_free(&host);
}

static MPI_Comm create_from_range(int first, int last, int stride)
{
    int range[][3] = {{first, last, stride}};
    MPI_Group world, group;
    MPI_Comm comm;
    MPI_Comm_group(MPI_COMM_WORLD, &world);
    MPI_Group_range_incl(world, 1, range, &group);
    MPI_Comm_create(MPI_COMM_WORLD, group, &comm);
    MPI_Group_free(&group);
    MPI_Group_free(&world);
    return comm;
}

static void create_from_one_group(void)
{
    MPI_Comm comm = create_from_range(ranks - 1, 0, -2);
    if ((ranks - 1 - rank) % 2)
        EXPECT(comm == MPI_COMM_NULL);
    else
        expect_progression(comm, (ranks + 1) / 2, ranks - 1, -2);
    MPI_Comm_create(MPI_COMM_WORLD, MPI_GROUP_EMPTY, &comm);
    EXPECT(comm == MPI_COMM_NULL);
}

static void create_from_disjoint_groups(void)
{
    expect_progression(create_from_range(rank % 2, ranks - 1, 2), ranks_of_own_parity(), rank % 2, 2);
}

static void pending_messages_outlive_their_communicator(void)
{
    MPI_Comm reversed = create_from_range(ranks - 1, 0, -1);
    MPI_Request requests[2];
    MPI_Status statuses[2];
    int received;
    MPI_Irecv(&received, 1, MPI_INT, MPI_ANY_SOURCE, 0, reversed, &requests[0]);
    MPI_Isend(&rank, 1, MPI_INT, ranks - 1 - next, 0, reversed, &requests[1]);
    MPI_Comm_free(&reversed);
    MPI_Waitall(2, requests, statuses);
    EXPECT_STATUS(statuses[0], ranks - 1 - previous, 0, 1);
    EXPECT_EQ(received, previous);
}

static void expect_name(MPI_Comm comm, const char *expected)
{
    char name[MPI_MAX_OBJECT_NAME];
    int length;
    MPI_Comm_get_name(comm, name, &length);
    EXPECT_EQ(length, strlen(name));
    EXPECT_STRING(name, expected);
}

static void names_are_local_and_not_inherited(void)
{
    const char *own_name = rank % 2 ? "odd" : "even";
    MPI_Comm parent, child;
    expect_name(MPI_COMM_WORLD, "MPI_COMM_WORLD");
    expect_name(MPI_COMM_SELF, "MPI_COMM_SELF");
    MPI_Comm_dup(MPI_COMM_WORLD, &parent);
    MPI_Comm_set_name(parent, own_name);
    MPI_Comm_dup(parent, &child);
    expect_name(parent, own_name);
    expect_name(child, "");
    MPI_Comm_free(&child);
    MPI_Comm_free(&parent);
}

static void expect_hint(MPI_Comm comm, const char *key, const char *expected)
{
    MPI_Info used;
    char value[8];
    int is_set;
    MPI_Comm_get_info(comm, &used);
    MPI_Info_get(used, key, sizeof value - 1, value, &is_set);
    EXPECT(is_set);
    EXPECT_STRING(value, expected);
    MPI_Info_free(&used);
}

static void assertions_hold_until_they_are_withdrawn(void)
{
    static const char *const KEYS[] = {"mpi_assert_no_any_tag", "mpi_assert_no_any_source",
                                       "mpi_assert_exact_length", "mpi_assert_allow_overtaking"};
    for (int i = 0; i < LENGTH(KEYS); i++) {
        MPI_Info hints;
        MPI_Comm strict, copy;
        MPI_Info_create(&hints);
        MPI_Info_set(hints, KEYS[i], "true");
        MPI_Comm_dup_with_info(MPI_COMM_WORLD, hints, &strict);
        MPI_Comm_dup(strict, &copy);
        expect_hint(strict, KEYS[i], "true");
        expect_hint(strict, KEYS[(i + 1) % LENGTH(KEYS)], "false");
        expect_hint(copy, KEYS[i], "false");

        MPI_Info_set(hints, KEYS[i], "false");
        MPI_Comm_set_info(strict, hints);
        MPI_Sendrecv(NULL, 0, MPI_INT, next, 0, (int[1]){0}, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, strict,
                     MPI_STATUS_IGNORE);
        MPI_Info_free(&hints);
        MPI_Comm_free(&copy);
        MPI_Comm_free(&strict);
    }
}

int main(void)
{
    return RUN_TESTS(assertions_hold_until_they_are_withdrawn, duplicates_are_congruent,
                     split_orders_by_key_then_by_parent_rank, undefined_colour_opts_out,
                     split_by_host_orders_by_key, create_from_one_group, create_from_disjoint_groups,
                     pending_messages_outlive_their_communicator, names_are_local_and_not_inherited);
}
