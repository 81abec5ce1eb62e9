/* The lower half of the ranks send to the upper half, all at once. Prints the slowest pair's bandwidth. */
#include <mpi.h>
#include <stdio.h>

enum { BYTES = 1 << 22 };

int main(int argc, char **argv)
{
    static char buffer[BYTES];
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    const double start = MPI_Wtime();
    if (rank < size / 2)
        MPI_Send(buffer, BYTES, MPI_BYTE, rank + size / 2, 0, MPI_COMM_WORLD);
    else
        MPI_Recv(buffer, BYTES, MPI_BYTE, rank - size / 2, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    const double own = MPI_Wtime() - start;
    double longest;
    MPI_Reduce(&own, &longest, 1, MPI_DOUBLE, MPI_MAX, 0, MPI_COMM_WORLD);
    if (rank == 0)
        printf("%.0fGB/s\n", BYTES / longest / 1e9);
    MPI_Finalize();
    return 0;
}
