/* Rank 1 sends to a wildcard receive on rank 0, which broadcasts the sum. */
#include <mpi.h>
#include <stdio.h>

static void report(const int *values)
{
    MPI_Send(values, 3, MPI_INT, 0, 7, MPI_COMM_WORLD);
}

int main(int argc, char **argv)
{
    int rank, values[3] = {1, 2, 3}, sum = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank == 1) {
        report(values);
    } else {
        MPI_Recv(values, 3, MPI_INT, MPI_ANY_SOURCE, 7, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        sum = values[0] + values[1] + values[2];
        printf("sum %d\n", sum);
    }
    MPI_Bcast(&sum, 1, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Finalize();
    return 0;
}
