/* Mistakes with graph topologies and neighbour collectives. */
#include "../cases.h"

static int sent[8], received[8];
static MPI_Comm comm;

static void make_ring(void)
{
    MPI_Cart_create(MPI_COMM_WORLD, 1, &size, (int[]){1}, 0, &comm);
}

static void no_topology(void)
{
    MPI_Neighbor_allgather(sent, 1, MPI_INT, received, 1, MPI_INT, MPI_COMM_WORLD);
}

static void in_place(void)
{
    make_ring();
    MPI_Neighbor_alltoall(MPI_IN_PLACE, 1, MPI_INT, received, 1, MPI_INT, comm);
}

/* Block 0 arrives as block 1, so the counts should be crossed. */
static void uncrossed_counts(void)
{
    const int counts[] = {1, 2}, displacements[] = {0, 4};
    make_ring();
    MPI_Neighbor_alltoallv(sent, counts, displacements, MPI_INT, received, counts, displacements, MPI_INT,
                           comm);
}

/* This one is legal: only the two ends of an edge need agree. */
static void growing_counts(void)
{
    const int from = rank - 1, to = rank + 1;
    MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, from >= 0, &from, MPI_UNWEIGHTED, to < size, &to,
                                   MPI_UNWEIGHTED, MPI_INFO_NULL, 0, &comm);
    MPI_Neighbor_allgather(sent, rank + 1, MPI_INT, received, rank, MPI_INT, comm);
    MPI_Comm_free(&comm);
}

static void one_way_graph(void)
{
    MPI_Graph_create(MPI_COMM_WORLD, 2, (int[]){0, 1}, (int[]){0}, 0, &comm);
    MPI_Neighbor_allgather(sent, 1, MPI_INT, received, 1, MPI_INT, comm);
}

static void different_graphs(void)
{
    MPI_Graph_create(MPI_COMM_WORLD, 2, (int[]){1, 2}, (int[]){rank, 1 - rank}, 0, &comm);
}

static void degrees_for_index(void)
{
    MPI_Graph_create(MPI_COMM_WORLD, 2, (int[]){2, 1}, (int[]){1, 1, 0}, 0, &comm);
}

static void forgotten_source(void)
{
    MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, 0, NULL, MPI_UNWEIGHTED, rank == 0, (int[]){1},
                                   MPI_UNWEIGHTED, MPI_INFO_NULL, 0, &comm);
}

static void edge_to_nobody(void)
{
    MPI_Dist_graph_create(MPI_COMM_WORLD, 1, &rank, (int[]){1}, (int[]){rank + 1}, MPI_UNWEIGHTED,
                          MPI_INFO_NULL, 0, &comm);
}

static void some_weights(void)
{
    MPI_Dist_graph_create(MPI_COMM_WORLD, 1, &rank, (int[]){1}, (int[]){0}, rank ? MPI_UNWEIGHTED : &size,
                          MPI_INFO_NULL, 0, &comm);
}

static void wrong_kind(void)
{
    make_ring();
    MPI_Graph_neighbors_count(comm, rank, received);
}

RUN_CASES(CASE(no_topology), CASE(in_place), CASE(uncrossed_counts), CASE(growing_counts),
          CASE(one_way_graph), CASE(different_graphs), CASE(degrees_for_index), CASE(forgotten_source),
          CASE(edge_to_nobody), CASE(some_weights), CASE(wrong_kind))
