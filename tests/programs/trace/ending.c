/* After one message, rank 1 ends as its argument says: crash, kill, spin or deadlock. */
#include <mpi.h>
#include <signal.h>
#include <string.h>

int main(int argc, char **argv)
{
    int rank, value = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank == 0)
        MPI_Ssend(&value, 1, MPI_INT, 1, 7, MPI_COMM_WORLD);
    else
        MPI_Recv(&value, 1, MPI_INT, 0, 7, MPI_COMM_WORLD, MPI_STATUS_IGNORE);

    if (rank == 1 && strcmp(argv[1], "crash") == 0)
        raise(SIGSEGV);
    if (rank == 1 && strcmp(argv[1], "kill") == 0)
        raise(SIGKILL);
    for (volatile int spins = rank == 1 && strcmp(argv[1], "spin") == 0; spins;)
        continue;
    MPI_Recv(&value, 1, MPI_INT, 1 - rank, 8, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Finalize();
    return 0;
}
