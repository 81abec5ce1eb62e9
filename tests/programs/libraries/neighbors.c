/* Prints what rank 0 receives from each neighbour collective on a periodic grid, when rank r sends
 * 100 (r + 1) + s as its block s. Usage: neighbors SIZE... */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_DIMENSIONS = 3, MOST_BLOCKS = 2 * MOST_DIMENSIONS };

static int rank, blocks, sent[MOST_BLOCKS], got[MOST_BLOCKS];
static MPI_Request request = MPI_REQUEST_NULL;

static void show(const char *call)
{
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    if (rank != 0)
        return;
    printf("%s", call);
    for (int block = 0; block < blocks; block++)
        printf(" %d", got[block]);
    printf("\n");
}

int main(int argc, char **argv)
{
    int sizes[MOST_DIMENSIONS], periodic[MOST_DIMENSIONS] = {1, 1, 1}, ones[MOST_BLOCKS], places[MOST_BLOCKS];
    MPI_Aint offsets[MOST_BLOCKS];
    MPI_Datatype types[MOST_BLOCKS];
    MPI_Comm grid;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    for (int i = 1; i < argc; i++)
        sizes[i - 1] = (int)strtol(argv[i], NULL, 10);
    MPI_Cart_create(MPI_COMM_WORLD, argc - 1, sizes, periodic, 0, &grid);
    blocks = 2 * (argc - 1);
    for (int block = 0; block < blocks; block++) {
        sent[block] = 100 * (rank + 1) + block;
        ones[block] = 1;
        places[block] = block;
        offsets[block] = block * (MPI_Aint)sizeof(int);
        types[block] = MPI_INT;
    }

    MPI_Neighbor_alltoall(sent, 1, MPI_INT, got, 1, MPI_INT, grid);
    show("alltoall");
    MPI_Neighbor_alltoallv(sent, ones, places, MPI_INT, got, ones, places, MPI_INT, grid);
    show("alltoallv");
    MPI_Neighbor_alltoallw(sent, ones, offsets, types, got, ones, offsets, types, grid);
    show("alltoallw");
    MPI_Neighbor_allgather(sent, 1, MPI_INT, got, 1, MPI_INT, grid);
    show("allgather");
    MPI_Ineighbor_alltoall(sent, 1, MPI_INT, got, 1, MPI_INT, grid, &request);
    show("ialltoall");
    MPI_Ineighbor_alltoallv(sent, ones, places, MPI_INT, got, ones, places, MPI_INT, grid, &request);
    show("ialltoallv");
    MPI_Ineighbor_alltoallw(sent, ones, offsets, types, got, ones, offsets, types, grid, &request);
    show("ialltoallw");
    MPI_Ineighbor_allgather(sent, 1, MPI_INT, got, 1, MPI_INT, grid, &request);
    show("iallgather");

    MPI_Comm_free(&grid);
    MPI_Finalize();
    return 0;
}
