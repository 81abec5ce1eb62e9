/*
 * Collectives on an intercommunicator. Arguments that do not count on a rank are null there.
 * ranks: 2 7
 */
#include "two_groups.h"

static int rank_of_peer(int peer)
{
    return 2 * peer + 1 - rank % 2;
}

static int sum_of_peers(Groups groups)
{
    return groups.peers * (groups.peers - rank % 2);
}

/* Every rank is the root in turn. */
static void with_each_root(void (*check)(Groups groups, int root))
{
    Groups groups = join_evens_and_odds();
    for (int root = 0; root < ranks; root++)
        check(groups, root == rank ? MPI_ROOT : root % 2 == rank % 2 ? MPI_PROC_NULL : root / 2);
    MPI_Comm_free(&groups.comm);
}

static void check_bcast(Groups groups, int root)
{
    static int values[LARGE];
    fill_sequence(values, LARGE, rank);
    COLLECTIVE(MPI_Bcast, MPI_Ibcast, values, LARGE, MPI_INT, root, groups.comm);
    EXPECT_SEQUENCE(values, LARGE, root == MPI_ROOT || root == MPI_PROC_NULL ? rank : rank_of_peer(root));
}

static void check_gather_and_scatter(Groups groups, int root)
{
    const bool is_root = root == MPI_ROOT, is_served = !is_root && root != MPI_PROC_NULL;
    int all[MAX_RANKS], own = rank;
    MPI_Datatype own_type = is_served ? MPI_INT : MPI_DATATYPE_NULL;
    MPI_Datatype root_type = is_root ? MPI_INT : MPI_DATATYPE_NULL;
    COLLECTIVE(MPI_Gather, MPI_Igather, is_served ? &own : NULL, 1, own_type, is_root ? all : NULL, 1,
               root_type, root, groups.comm);
    for (int peer = 0; is_root && peer < groups.peers; peer++)
        EXPECT_EQ(all[peer], rank_of_peer(peer));
    COLLECTIVE(MPI_Scatterv, MPI_Iscatterv, is_root ? all : NULL, is_root ? INTS(1, 1, 1, 1) : NULL,
               is_root ? INTS(0, 0, 1, 2) : NULL, root_type, is_served ? &own : NULL, 1, own_type, root,
               groups.comm);
    EXPECT_EQ(own, is_served && groups.member ? rank - 2 : rank);
}

static void check_reduce(Groups groups, int root)
{
    int sum = UNTOUCHED;
    const bool is_root = root == MPI_ROOT;
    const bool needs_input = UNDER_MPICH || (!is_root && root != MPI_PROC_NULL); /* it wants one everywhere */
    COLLECTIVE(MPI_Reduce, MPI_Ireduce, needs_input ? &rank : NULL, is_root ? &sum : NULL, 1, MPI_INT,
               MPI_SUM, root, groups.comm);
    EXPECT_EQ(sum, is_root ? sum_of_peers(groups) : UNTOUCHED);
}

static void a_root_serves_the_other_group(void)
{
    with_each_root(check_bcast);
    with_each_root(check_gather_and_scatter);
    with_each_root(check_reduce);
}

static void the_two_directions_may_differ(void)
{
    Groups groups = join_evens_and_odds();
    const int sent = 1 + rank % 2, received = 2 - rank % 2;
    int all[2 * MAX_RANKS];
    COLLECTIVE(MPI_Allgather, MPI_Iallgather, INTS(rank, rank), sent, MPI_INT, all, received, MPI_INT,
               groups.comm);
    for (int i = 0; i < received * groups.peers; i++)
        EXPECT_EQ(all[i], rank_of_peer(i / received));
    COLLECTIVE(MPI_Barrier, MPI_Ibarrier, groups.comm);
    MPI_Comm_free(&groups.comm);
}

static void each_pair_has_its_block(void)
{
    Groups groups = join_evens_and_odds();
    int sent[MAX_RANKS], received[MAX_RANKS];
    fill_sequence(sent, groups.peers, 100 * rank);
    COLLECTIVE(MPI_Alltoall, MPI_Ialltoall, sent, 1, MPI_INT, received, 1, MPI_INT, groups.comm);
    for (int peer = 0; peer < groups.peers; peer++)
        EXPECT_EQ(received[peer], 100 * rank_of_peer(peer) + groups.member);

    fill_untouched(received, MAX_RANKS);
    COLLECTIVE(MPI_Allgatherv, MPI_Iallgatherv, &rank, groups.member == 0, MPI_INT, received,
               INTS(1, 0, 0, 0), INTS(1, 0, 0, 0), MPI_INT, groups.comm);
    EXPECT_INTS(received, UNTOUCHED, rank_of_peer(0), UNTOUCHED);
    MPI_Comm_free(&groups.comm);
}

static void each_group_gets_the_sum_of_the_other(void)
{
    Groups groups = join_evens_and_odds();
    int sum, vector[MAX_RANKS * MAX_RANKS], share[MAX_RANKS];
    COLLECTIVE(MPI_Allreduce, MPI_Iallreduce, &rank, &sum, 1, MPI_INT, MPI_SUM, groups.comm);
    EXPECT_EQ(sum, sum_of_peers(groups));

    fill_sequence(vector, groups.size * groups.peers, rank);
    COLLECTIVE(MPI_Reduce_scatter_block, MPI_Ireduce_scatter_block, vector, share, groups.peers, MPI_INT,
               MPI_MAX, groups.comm);
    EXPECT_SEQUENCE(share, groups.peers, rank_of_peer(groups.peers - 1) + groups.member * groups.peers);
    MPI_Comm_free(&groups.comm);
}

int main(void)
{
    return RUN_COLLECTIVE_TESTS(a_root_serves_the_other_group, the_two_directions_may_differ,
                                each_pair_has_its_block, each_group_gets_the_sum_of_the_other);
}
