/* The run in version-3.trace: a window with a race between two fences, and then a deadlock of locks. */
#include <mpi.h>

int main(int argc, char **argv)
{
    int rank, old, cells[2] = {1, 2};
    MPI_Win window;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Win_create(cells, sizeof cells, sizeof *cells, MPI_INFO_NULL, MPI_COMM_WORLD, &window);
    MPI_Win_fence(0, window);
    if (rank == 0)
        MPI_Put(&rank, 1, MPI_INT, 1, 1, 1, MPI_INT, window);
    else
        MPI_Fetch_and_op(&rank, &old, MPI_INT, 1, 1, MPI_SUM, window);
    MPI_Win_fence(MPI_MODE_NOSUCCEED, window);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, rank, 0, window);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 1 - rank, 0, window);
    MPI_Finalize();
    return 0;
}
