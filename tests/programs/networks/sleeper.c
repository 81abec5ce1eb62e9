/* sleeper SECONDS: rank 0 sends one message before both ranks sleep and one after, for which rank 1 polls. */
#include <mpi.h>
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    int rank, ball = 0, has_arrived = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank == 0)
        MPI_Send(&ball, 1, MPI_INT, 1, 0, MPI_COMM_WORLD);
    sleep((unsigned)atoi(argv[1]));
    if (rank == 0) {
        MPI_Send(&ball, 1, MPI_INT, 1, 1, MPI_COMM_WORLD);
    } else {
        while (!has_arrived)
            MPI_Iprobe(0, 1, MPI_COMM_WORLD, &has_arrived, MPI_STATUS_IGNORE);
        MPI_Recv(&ball, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        MPI_Recv(&ball, 1, MPI_INT, 0, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
    MPI_Finalize();
    return 0;
}
