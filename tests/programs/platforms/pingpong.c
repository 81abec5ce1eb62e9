/* Prints the latency and bandwidth between rank 0 and each other rank. */
#include <mpi.h>
#include <stdio.h>

enum { ROUNDS = 100, LARGE = 1 << 20 };

static void bounce(int rank, int peer, int bytes)
{
    static char buffer[LARGE];
    if (rank == 0)
        MPI_Send(buffer, bytes, MPI_BYTE, peer, 0, MPI_COMM_WORLD);
    MPI_Recv(buffer, bytes, MPI_BYTE, rank ? 0 : peer, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    if (rank != 0)
        MPI_Send(buffer, bytes, MPI_BYTE, 0, 0, MPI_COMM_WORLD);
}

static double one_way(int rank, int peer, int bytes)
{
    bounce(rank, peer, 0);
    const double start = MPI_Wtime();
    for (int round = 0; round < ROUNDS; round++)
        bounce(rank, peer, bytes);
    return (MPI_Wtime() - start) / (2 * ROUNDS);
}

int main(int argc, char **argv)
{
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    for (int peer = 1; peer < size; peer++) {
        if (rank != 0 && rank != peer)
            continue;
        const double latency = one_way(rank, peer, 0), transfer = one_way(rank, peer, LARGE);
        if (rank == 0)
            printf("rank %d: %.2fus, %.1fGB/s\n", peer, latency * 1e6, LARGE / transfer / 1e9);
    }
    MPI_Finalize();
    return 0;
}
