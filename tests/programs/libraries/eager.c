/* Two ranks both send first, so it ends only if that many bytes are buffered. Usage: eager BYTES */
#include <mpi.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    int rank;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    const int bytes = (int)strtol(argv[1], NULL, 10);
    char *data = calloc(bytes, 1);
    MPI_Send(data, bytes, MPI_BYTE, 1 - rank, 0, MPI_COMM_WORLD);
    MPI_Recv(data, bytes, MPI_BYTE, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    free(data);
    MPI_Finalize();
    return 0;
}
