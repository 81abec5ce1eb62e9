/*
 * Making intercommunicators, sending over them, and the constructors that not all members wait for.
 * ranks: 2 5
 */
#include "two_groups.h"

static void expect_ranks(MPI_Group group, int count, int first, int stride)
{
    MPI_Group world;
    int size, translated[MAX_RANKS];
    MPI_Comm_group(MPI_COMM_WORLD, &world);
    MPI_Group_size(group, &size);
    EXPECT_EQ(size, count);
    MPI_Group_translate_ranks(group, count, INTS(0, 1, 2, 3, 4, 5, 6, 7), world, translated);
    for (int i = 0; i < count; i++)
        EXPECT_EQ(translated[i], first + stride * i);
    MPI_Group_free(&group);
    MPI_Group_free(&world);
}

static MPI_Group local_group(MPI_Comm comm)
{
    MPI_Group group;
    MPI_Comm_group(comm, &group);
    return group;
}

static MPI_Group remote_group(MPI_Comm comm)
{
    MPI_Group group;
    MPI_Comm_remote_group(comm, &group);
    return group;
}

static int comparison(MPI_Comm left, MPI_Comm right)
{
    int result;
    MPI_Comm_compare(left, right, &result);
    return result;
}

static void each_group_sees_the_other(void)
{
    Groups groups = join_evens_and_odds();
    int is_inter;
    MPI_Comm_test_inter(groups.comm, &is_inter);
    EXPECT(is_inter);
    EXPECT_EQ(groups.member, rank / 2);
    expect_ranks(local_group(groups.comm), (ranks + 1 - rank % 2) / 2, rank % 2, 2);
    expect_ranks(remote_group(groups.comm), (ranks + rank % 2) / 2, 1 - rank % 2, 2);
    EXPECT_EQ(comparison(groups.comm, MPI_COMM_WORLD), MPI_UNEQUAL);
    MPI_Comm_free(&groups.comm);
}

static void messages_name_ranks_of_the_other_group(void)
{
    Groups groups = join_evens_and_odds();
    MPI_Request sends[MAX_RANKS];
    for (int peer = 0; peer < groups.peers; peer++)
        MPI_Isend(&rank, 1, MPI_INT, peer, groups.member, groups.comm, &sends[peer]);
    for (int i = 0; i < groups.peers; i++) {
        MPI_Message message;
        MPI_Status status;
        int sender;
        MPI_Mprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, groups.comm, &message, &status);
        MPI_Mrecv(&sender, 1, MPI_INT, &message, &status);
        EXPECT(sender % 2 != rank % 2);
        EXPECT_STATUS(status, sender / 2, sender / 2, 1);
    }
    MPI_Waitall(groups.peers, sends, MPI_STATUSES_IGNORE);
    MPI_Comm_free(&groups.comm);
}

static void the_low_group_comes_first_in_a_merger(void)
{
    Groups groups = join_evens_and_odds();
    MPI_Comm merged;
    int member, is_inter;
    MPI_Intercomm_merge(groups.comm, rank % 2 ? false : 7, &merged);
    MPI_Comm_rank(merged, &member);
    MPI_Comm_test_inter(merged, &is_inter);
    EXPECT(!is_inter);
    EXPECT_EQ(member, groups.member + (rank % 2 ? 0 : groups.peers));
    MPI_Comm_free(&merged);
    MPI_Comm_free(&groups.comm);
}

static void copies_and_splits_keep_both_groups(void)
{
    Groups groups = join_evens_and_odds();
    MPI_Comm copy, reversed, pair;
    MPI_Comm_dup(groups.comm, &copy);
    EXPECT_EQ(comparison(groups.comm, copy), MPI_CONGRUENT);
    MPI_Comm_split(copy, 0, rank % 2 ? rank : -rank, &reversed);
    EXPECT_EQ(comparison(copy, reversed), ranks > 2 ? MPI_SIMILAR : MPI_CONGRUENT);

    MPI_Comm_split(copy, groups.member, 0, &pair);
    EXPECT_EQ(pair == MPI_COMM_NULL, groups.member >= groups.peers);
    if (pair != MPI_COMM_NULL) {
        expect_ranks(remote_group(pair), 1, rank ^ 1, 0);
        MPI_Comm_free(&pair);
    }
    MPI_Comm_free(&reversed);
    MPI_Comm_free(&copy);
    MPI_Comm_free(&groups.comm);
}

static void each_group_chooses_its_own_subgroup(void)
{
    Groups groups = join_evens_and_odds();
    MPI_Group local = local_group(groups.comm), last;
    MPI_Comm created;
    MPI_Group_incl(local, 1, INTS(groups.size - 1), &last);
    MPI_Comm_create(groups.comm, rank % 2 ? local : last, &created);
    EXPECT_EQ(created == MPI_COMM_NULL, rank % 2 == 0 && groups.member < groups.size - 1);
    if (rank % 2)
        expect_ranks(remote_group(created), 1, 2 * (groups.peers - 1), 0);
    if (created != MPI_COMM_NULL)
        MPI_Comm_free(&created);

    MPI_Comm_create(groups.comm, rank % 2 ? local : MPI_GROUP_EMPTY, &created);
    EXPECT(created == MPI_COMM_NULL);
    MPI_Group_free(&last);
    MPI_Group_free(&local);
    MPI_Comm_free(&groups.comm);
}

static void a_group_needs_no_outsiders(void)
{
    MPI_Group world = local_group(MPI_COMM_WORLD), others;
    MPI_Comm created;
    MPI_Group_range_incl(world, 1, (int[][3]){{ranks - 1, 1, -1}}, &others);
    for (int round = 0; round < 2 && rank > 0; round++) {
        MPI_Comm_create_group(MPI_COMM_WORLD, others, 5, &created);
        expect_ranks(local_group(created), ranks - 1, ranks - 1, -1);
        MPI_Barrier(created);
        MPI_Comm_free(&created);
    }
    MPI_Comm_create_group(MPI_COMM_WORLD, MPI_GROUP_EMPTY, 5, &created);
    EXPECT(created == MPI_COMM_NULL);
    MPI_Group_free(&others);
    MPI_Group_free(&world);
}

static void a_nonblocking_copy_has_the_attributes_of_its_start(void)
{
    MPI_Comm copy;
    MPI_Request request;
    int key, is_set, *value;
    MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, &key, NULL);
    MPI_Comm_set_attr(MPI_COMM_WORLD, key, &rank);
    if (rank == 1)
        MPI_Recv(NULL, 0, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Comm_idup(MPI_COMM_WORLD, &copy, &request);
    if (rank == 0)
        MPI_Ssend(NULL, 0, MPI_INT, 1, 0, MPI_COMM_WORLD);
    MPI_Comm_delete_attr(MPI_COMM_WORLD, key);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Comm_get_attr(copy, key, &value, &is_set);
    EXPECT(is_set && value == &rank);
    EXPECT_EQ(comparison(copy, MPI_COMM_WORLD), MPI_CONGRUENT);
    MPI_Comm_free(&copy);
    MPI_Comm_free_keyval(&key);
}

int main(void)
{
    return RUN_TESTS(each_group_sees_the_other, messages_name_ranks_of_the_other_group,
                     the_low_group_comes_first_in_a_merger, copies_and_splits_keep_both_groups,
                     each_group_chooses_its_own_subgroup, a_group_needs_no_outsiders,
                     a_nonblocking_copy_has_the_attributes_of_its_start);
}
