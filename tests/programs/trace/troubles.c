/* Three ranks make many kinds of event and end in a deadlock. The traces in tests/samples are of this. */
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    int rank, pairs[4] = {1, 2, 3, 4};
    MPI_Comm reversed;
    MPI_Request request;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_split(MPI_COMM_WORLD, 0, -rank, &reversed);
    MPI_Comm_set_name(reversed, "reversed");
    MPI_Comm_set_errhandler(reversed, MPI_ERRORS_RETURN);
    if (rank == 0) {
        MPI_Irecv(pairs, 1, MPI_INT, 1, 9, MPI_COMM_WORLD, &request);
        MPI_Cancel(&request);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        MPI_Recv(pairs, 2, MPI_2INT, MPI_ANY_SOURCE, MPI_ANY_TAG, reversed, MPI_STATUS_IGNORE);
        printf("received %d\n", pairs[3]);
        MPI_Send(pairs, -1, MPI_INT, 0, 0, reversed);
        MPI_Isend(pairs, 1, MPI_INT, 1, 5, MPI_COMM_WORLD, &request);
    } else if (rank == 1) {
        MPI_Ssend(pairs, 2, MPI_2INT, 2, 7, reversed);
        MPI_Recv(pairs, 1, MPI_INT, 0, 6, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
    MPI_Finalize();
    return 0;
}
