/* Each rank draws a ticket from a counter and signs for it under a lock. With an argument, two locks
 * deadlock. */
#include "table.h"

int main(int argc, char **argv)
{
    const int one = 1;
    int ticket;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    open_table(MPI_Win_allocate);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, argc > 1 ? rank : 0, 0, window);
    if (argc > 1)
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, (rank + 1) % size, 0, window);
    MPI_Fetch_and_op(&one, &ticket, MPI_INT, 0, 0, MPI_SUM, window);
    MPI_Win_flush(0, window);
    const int signature = 100 + rank;
    MPI_Put(&signature, 1, MPI_INT, 0, 1 + ticket, 1, MPI_INT, window);
    MPI_Win_unlock(0, window);
    MPI_Win_free(&window);
    printf("ticket %d\n", ticket);
    return MPI_Finalize();
}
