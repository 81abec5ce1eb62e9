/* All ranks send to a wildcard of rank 0 in each round: more matchings than a search can finish. */
#include <mpi.h>
#include <stdio.h>

enum { ROUNDS = 6 };

int main(int argc, char **argv)
{
    int rank, size, sum = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    for (int round = 0; round < ROUNDS; round++) {
        if (rank > 0)
            MPI_Send(&rank, 1, MPI_INT, 0, round, MPI_COMM_WORLD);
        for (int sender = 1, value; rank == 0 && sender < size; sender++, sum += value)
            MPI_Recv(&value, 1, MPI_INT, MPI_ANY_SOURCE, round, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
    if (rank == 0)
        printf("sum %d\n", sum);
    MPI_Finalize();
}
