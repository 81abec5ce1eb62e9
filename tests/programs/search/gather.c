/* n senders into n wildcard receives. The arguments are orders of arrival that rank 0 cannot stand, such as
 * 321; it aborts at the first and crashes at the second. */
#include <mpi.h>
#include <signal.h>
#include <string.h>

int main(int argc, char **argv)
{
    int rank, size;
    char order[10] = "";
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    const char digit = (char)('0' + rank);
    if (rank)
        MPI_Send(&digit, 1, MPI_CHAR, 0, 0, MPI_COMM_WORLD);
    for (int i = 0; !rank && i < size - 1; i++)
        MPI_Recv(&order[i], 1, MPI_CHAR, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    if (argc > 1 && strcmp(order, argv[1]) == 0)
        MPI_Abort(MPI_COMM_WORLD, 1);
    if (argc > 2 && strcmp(order, argv[2]) == 0)
        raise(SIGSEGV);
    return MPI_Finalize();
}
