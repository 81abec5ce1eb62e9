/* Workers report to rank 0, which takes them as they come and answers the first with a long message.
 * With "endless" they never stop; with "rude" rank 0 prints what would steer a terminal. */
#include <mpi.h>
#include <stdio.h>
#include <string.h>

enum { REPORT_TAG = 7, ANSWER_TAG = 8, LONG = 4096 };

static int answer[LONG];

static int collect(int workers)
{
    int first = 0;
    for (int i = 0; i < workers; i++) {
        int worker;
        MPI_Recv(&worker, 1, MPI_INT, MPI_ANY_SOURCE, REPORT_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        first = i ? first : worker;
    }
    return first;
}

int main(int argc, char **argv)
{
    int rank, size, first = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    const char *mode = argc > 1 ? argv[1] : "";
    do {
        if (rank == 0)
            first = collect(size - 1);
        else
            MPI_Send(&rank, 1, MPI_INT, 0, REPORT_TAG, MPI_COMM_WORLD);
        MPI_Barrier(MPI_COMM_WORLD);
    } while (strcmp(mode, "endless") == 0);

    if (rank == 0) {
        printf(strcmp(mode, "rude") == 0 ? "\033[2J\a\xff \xe6\xbc\xa2 %d\n" : "%d came first\n", first);
        MPI_Send(answer, LONG, MPI_INT, first, ANSWER_TAG, MPI_COMM_WORLD);
    } else if (rank == 1) { /* the bug: it need not have come first */
        MPI_Recv(answer, LONG, MPI_INT, 0, ANSWER_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
    MPI_Finalize();
    return 0;
}
