/* tour [CASE]: on three ranks or more, one of each thing that an export has a record for, under awkward
 * names. A CASE adds a fault in the first of several rounds. */
#include <mpi.h>
#include <stdio.h>
#include <string.h>

#define AWKWARD "a\"b'c<d>&]]>\\ \033[1m\xff\xef\xbf\xbf \xc3\xa9"

enum { ROUNDS = 3, LONG_MESSAGE = 4096 };

static void exchange(MPI_Comm comm, int member)
{
    static int data[LONG_MESSAGE];
    MPI_Request request;
    if (member == 0) {
        MPI_Send(data, 1, MPI_INT, 2, 1, comm);
        MPI_Isend(data, LONG_MESSAGE, MPI_INT, 2, 2, comm, &request);
    } else if (member == 2) {
        MPI_Recv(data, 1, MPI_INT, MPI_ANY_SOURCE, 1, comm, MPI_STATUS_IGNORE);
        MPI_Irecv(data, LONG_MESSAGE, MPI_INT, 0, MPI_ANY_TAG, comm, &request);
    } else {
        MPI_Irecv(data, 1, MPI_INT, 0, 3, comm, &request);
        MPI_Cancel(&request);
    }
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Ibcast(data, 2, MPI_INT, 0, comm, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void go_wrong(const char *fault, int rank, int round)
{
    int data[2] = {0};
    if (strcmp(fault, "mismatch") == 0)
        MPI_Bcast(data, 1, rank == 2 && round == 0 ? MPI_FLOAT : MPI_INT, 0, MPI_COMM_WORLD);
    else if (rank == 0)
        MPI_Send(data, round == 0 ? 2 : 1, MPI_INT, 1, round, MPI_COMM_WORLD);
    else if (rank == 1 && (round > 0 || strcmp(fault, "truncation") == 0))
        MPI_Recv(data, 1, MPI_INT, 0, round, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

int main(int argc, char **argv)
{
    int rank, member;
    MPI_Comm reversed;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_split(MPI_COMM_WORLD, 0, -rank, &reversed);
    MPI_Comm_set_name(reversed, AWKWARD);
    MPI_Comm_rank(reversed, &member);
    exchange(reversed, member);
    if (rank == 0)
        puts(AWKWARD);
    for (int round = 0; argc > 1 && round < ROUNDS; round++)
        go_wrong(argv[1], rank, round);
    MPI_Comm_free(&reversed);
    MPI_Finalize();
    return 0;
}
