/* The run in version-2.trace: a collective, a strided message, output and a deadlock. */
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    int rank, matrix[2][2] = {{1, 2}, {3, 4}}, row[2] = {5, 6};
    MPI_Datatype column;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Type_vector(2, 1, 2, MPI_INT, &column);
    MPI_Type_commit(&column);
    MPI_Bcast(row, 2, MPI_INT, 0, MPI_COMM_WORLD);
    if (rank == 0)
        MPI_Send(matrix, 1, column, 1, 1, MPI_COMM_WORLD);
    MPI_Recv(row, 2, MPI_INT, 1 - rank, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    printf("%d %d\n", row[0], row[1]);
    MPI_Finalize();
    return 0;
}
