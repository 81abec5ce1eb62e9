/*
 * Odd-even transposition sort: in each round, neighbouring ranks swap blocks and keep the lower or upper
 * half. It works while MPI buffers a block. Compile with -DFIXED for the mended program.
 */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KEYS = 512, TAG = 0 };

static int compare(const void *left, const void *right)
{
    int a = *(const int *)left, b = *(const int *)right;
    return (a > b) - (a < b);
}

static void swap_blocks(const int *mine, int *theirs, int partner)
{
#ifdef FIXED
    MPI_Sendrecv(mine, KEYS, MPI_INT, partner, TAG, theirs, KEYS, MPI_INT, partner, TAG, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
#else
    MPI_Send(mine, KEYS, MPI_INT, partner, TAG, MPI_COMM_WORLD); /* the bug: both partners send first */
    MPI_Recv(theirs, KEYS, MPI_INT, partner, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
#endif
}

static void keep_half(int *keys, int rank, int partner)
{
    int both[2 * KEYS];
    memcpy(both, keys, KEYS * sizeof *keys);
    swap_blocks(keys, &both[KEYS], partner);
    qsort(both, sizeof both / sizeof *both, sizeof *both, compare);
    memcpy(keys, &both[rank < partner ? 0 : KEYS], KEYS * sizeof *keys);
}

int main(int argc, char **argv)
{
    int rank, ranks, keys[KEYS];
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    for (int i = 0; i < KEYS; i++)
        keys[i] = (KEYS - i) * ranks - rank;

    for (int round = 0; round < ranks; round++) {
        int partner = (rank + round) % 2 == 0 ? rank + 1 : rank - 1;
        if (partner >= 0 && partner < ranks)
            keep_half(keys, rank, partner);
    }

    if (rank == ranks - 1)
        printf("the last rank holds keys %d to %d\n", keys[0], keys[KEYS - 1]);
    MPI_Finalize();
    return EXIT_SUCCESS;
}
