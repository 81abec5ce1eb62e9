/* Sends a local array and a heap block of which it has written one byte each, where earlier calls have left
 * their traces. */
#include <mpi.h>
#include <stdlib.h>

enum { SIZE = 2048 };

static void exchange(char *data, int peer)
{
    MPI_Sendrecv_replace(data, SIZE, MPI_BYTE, peer, 0, peer, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void exchange_fresh_memory(int peer)
{
    char local[SIZE], *block = malloc(SIZE);
    local[0] = block[0] = 1;
    exchange(local, peer);
    exchange(block, peer);
    free(block);
}

int main(int argc, char **argv)
{
    int rank;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    for (int round = 0; round < 3; round++) {
        MPI_Barrier(MPI_COMM_WORLD);
        exchange_fresh_memory(1 - rank);
    }
    return MPI_Finalize();
}
