/*
 * The ten neighbour collectives, on grids, graphs and distributed graphs.
 * ranks: 1 2 3 4 6
 */
#include "expect.h"

enum { MOST_EDGES = 8, SLOT = 4, ROOM = MOST_EDGES * SLOT, IN_FLIGHT = 5 };

/* `sent_as` is the block of its source that each incoming block must hold. */
typedef struct {
    MPI_Comm comm;
    int indegree, outdegree;
    int sources[MOST_EDGES], sent_as[MOST_EDGES];
    bool has_repeats;
} Hood;

static int value_of(int sender, int block, int index)
{
    return 1000 * sender + SLOT * block + index;
}

/* In the v and w forms, blocks lie backwards in their buffers and their lengths follow the sender's block. */
static int length_of(int sender, int block)
{
    return (sender + block) % SLOT;
}

static int slot_of(int block)
{
    return (MOST_EDGES - 1 - block) * SLOT;
}

static void expect_blocks(const Hood *hood, const int *received, bool is_gather, bool varies)
{
    int expected[ROOM];
    fill_untouched(expected, ROOM);
    for (int block = 0; block < hood->indegree; block++) {
        const int source = hood->sources[block], sent_as = is_gather ? 0 : hood->sent_as[block];
        if (source != MPI_PROC_NULL)
            fill_sequence(expected + (varies ? slot_of(block) : block * SLOT),
                          varies ? length_of(source, sent_as) : SLOT, value_of(source, sent_as, 0));
    }
    expect_ints(HERE("received"), received, expected, ROOM);
}

static void check_uniform(const Hood *hood)
{
    int sent[ROOM], received[ROOM];
    fill_sequence(sent, ROOM, value_of(rank, 0, 0));
    fill_untouched(received, ROOM);
    COLLECTIVE(MPI_Neighbor_allgather, MPI_Ineighbor_allgather, sent, SLOT, MPI_INT, received, SLOT, MPI_INT,
               hood->comm);
    expect_blocks(hood, received, true, false);
    if (UNDER_MPICH && hood->has_repeats)
        return;

    MPI_Datatype block;
    MPI_Type_contiguous(SLOT, MPI_INT, &block);
    MPI_Type_commit(&block);
    fill_untouched(received, ROOM);
    COLLECTIVE(MPI_Neighbor_alltoall, MPI_Ineighbor_alltoall, sent, SLOT, MPI_INT, received, 1, block,
               hood->comm);
    expect_blocks(hood, received, false, false);
    MPI_Type_free(&block);
}

static void check_varied(const Hood *hood)
{
    int sent[ROOM], received[ROOM], slots[MOST_EDGES];
    int lengths[MOST_EDGES], gathered[MOST_EDGES], exchanged[MOST_EDGES];
    MPI_Aint offsets[MOST_EDGES];
    MPI_Datatype types[MOST_EDGES];
    for (int block = 0; block < MOST_EDGES; block++) {
        const bool has_source = block < hood->indegree && hood->sources[block] != MPI_PROC_NULL;
        slots[block] = slot_of(block);
        offsets[block] = slot_of(block) * (MPI_Aint)sizeof(int);
        types[block] = MPI_INT;
        lengths[block] = length_of(rank, block);
        gathered[block] = has_source ? length_of(hood->sources[block], 0) : SLOT;
        exchanged[block] = has_source ? length_of(hood->sources[block], hood->sent_as[block]) : SLOT;
        fill_sequence(sent + slots[block], SLOT, value_of(rank, block, 0));
    }
    fill_untouched(received, ROOM);
    COLLECTIVE(MPI_Neighbor_allgatherv, MPI_Ineighbor_allgatherv, sent + slots[0], lengths[0], MPI_INT,
               received, gathered, slots, MPI_INT, hood->comm);
    expect_blocks(hood, received, true, true);
    if (UNDER_MPICH && hood->has_repeats)
        return;

    fill_untouched(received, ROOM);
    COLLECTIVE(MPI_Neighbor_alltoallv, MPI_Ineighbor_alltoallv, sent, lengths, slots, MPI_INT, received,
               exchanged, slots, MPI_INT, hood->comm);
    expect_blocks(hood, received, false, true);
    fill_untouched(received, ROOM);
    COLLECTIVE(MPI_Neighbor_alltoallw, MPI_Ineighbor_alltoallw, sent, lengths, offsets, types, received,
               exchanged, offsets, types, hood->comm);
    expect_blocks(hood, received, false, true);
}

/* Each call's values are its own, and they are waited for backwards. */
static void check_in_flight(const Hood *hood)
{
    int sent[IN_FLIGHT][MOST_EDGES], received[IN_FLIGHT][MOST_EDGES];
    MPI_Request requests[IN_FLIGHT];
    for (int call = 0; call < IN_FLIGHT; call++) {
        fill_sequence(sent[call], MOST_EDGES, 1000 * rank + 100 * call);
        MPI_Ineighbor_alltoall(sent[call], 1, MPI_INT, received[call], 1, MPI_INT, hood->comm,
                               &requests[call]);
    }
    for (int call = IN_FLIGHT - 1; call >= 0; call--) {
        MPI_Wait(&requests[call], MPI_STATUS_IGNORE);
        for (int block = 0; block < hood->indegree; block++)
            if (hood->sources[block] != MPI_PROC_NULL && !(UNDER_MPICH && hood->has_repeats))
                EXPECT_EQ(received[call][block],
                          1000 * hood->sources[block] + 100 * call + hood->sent_as[block]);
    }
}

static void check_and_free(Hood *hood)
{
    MPI_Info hints;
    MPI_Info_create(&hints);
    MPI_Info_set(hints, "mpi_assert_allow_overtaking", "true");
    MPI_Comm_set_info(hood->comm, hints);
    MPI_Info_free(&hints);
    check_uniform(hood);
    check_varied(hood);
    check_in_flight(hood);
    MPI_Comm_free(&hood->comm);
}

static void check_grid(int dimensions, const int *periodic)
{
    int sizes[3] = {0};
    MPI_Dims_create(ranks, dimensions, sizes);
    Hood hood = {.indegree = 2 * dimensions, .outdegree = 2 * dimensions};
    MPI_Cart_create(MPI_COMM_WORLD, dimensions, sizes, periodic, false, &hood.comm);
    for (int block = 0; block < 2 * dimensions; block += 2) {
        MPI_Cart_shift(hood.comm, block / 2, 1, &hood.sources[block], &hood.sources[block + 1]);
        hood.sent_as[block] = block + 1;
        hood.sent_as[block + 1] = block;
        hood.has_repeats |= periodic[block / 2] && sizes[block / 2] <= 2;
    }
    check_and_free(&hood);
}

static void grids(void)
{
    check_grid(1, INTS(true));
    check_grid(1, INTS(false));
    check_grid(2, INTS(false, true));
    check_grid(3, INTS(true, true, true));
}

/* Each rank lists its next, its previous, its next and its previous. On a ring of one or two those are the
 * same. */
static void graph_with_repeated_edges(void)
{
    int index[MAX_RANKS], edges[4 * MAX_RANKS];
    for (int node = 0; node < ranks; node++) {
        index[node] = 4 * (node + 1);
        for (int block = 0; block < 4; block++)
            edges[4 * node + block] = (node + (block % 2 ? ranks - 1 : 1)) % ranks;
    }
    Hood hood = {
        .indegree = 4, .outdegree = 4, .sources = {next, previous, next, previous}, .has_repeats = true};
    for (int block = 0; block < 4; block++)
        hood.sent_as[block] = ranks <= 2 ? block : block ^ 1;
    MPI_Graph_create(MPI_COMM_WORLD, ranks, index, edges, false, &hood.comm);
    check_and_free(&hood);
}

/* Edges run one way: two to the next rank, around one to nowhere. The last rank sends nothing. */
static void one_way_chain(void)
{
    Hood hood = {.indegree = rank ? 3 : 0,
                 .outdegree = next ? 3 : 0,
                 .sources = {MPI_PROC_NULL, previous, previous},
                 .sent_as = {0, 0, 2},
                 .has_repeats = true};
    MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, hood.indegree, hood.sources, MPI_UNWEIGHTED,
                                   hood.outdegree, INTS(next, MPI_PROC_NULL, next), MPI_UNWEIGHTED,
                                   MPI_INFO_NULL, false, &hood.comm);
    check_and_free(&hood);
}

static void no_edges_need_no_buffers(void)
{
    MPI_Comm lonely;
    MPI_Dist_graph_create(MPI_COMM_WORLD, 0, NULL, NULL, NULL, MPI_UNWEIGHTED, MPI_INFO_NULL, false, &lonely);
    if (!UNDER_MPICH)
        COLLECTIVE(MPI_Neighbor_alltoallv, MPI_Ineighbor_alltoallv, NULL, NULL, NULL, MPI_INT, NULL, NULL,
                   NULL, MPI_INT, lonely);
    MPI_Comm_free(&lonely);
}

int main(void)
{
    return RUN_COLLECTIVE_TESTS(grids, graph_with_repeated_edges, one_way_chain, no_edges_need_no_buffers);
}
