/* A wrapper starts a v collective with displacements of its own, and leaves the wait to its caller.
 *
 * The argument names the collective. -DHEAP allocates the displacements. There are two fixes: -DFIXED lets
 * the caller keep them, and -DBLOCKING makes the call blocking. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_RANKS = 64 };

typedef struct {
    MPI_Request request;
    int offsets[MOST_RANKS];
} Exchange;

static int rank, size;

static void post(const char *collective, const double *mine, double *all, const int *counts,
                 Exchange *exchange)
{
#if defined FIXED
    int *offsets = exchange->offsets;
#elif defined HEAP
    int *offsets = malloc(MOST_RANKS * sizeof *offsets);
#else
    int offsets[MOST_RANKS];
#endif
    MPI_Request *request = &exchange->request;
    for (int i = 0; i < size; i++)
        offsets[i] = i ? offsets[i - 1] + counts[i - 1] : 0;

#ifdef BLOCKING
    if (strcmp(collective, "alltoallv") == 0)
        MPI_Alltoallv(mine, counts, offsets, MPI_DOUBLE, all, counts, offsets, MPI_DOUBLE, MPI_COMM_WORLD);
    else if (strcmp(collective, "allgatherv") == 0)
        MPI_Allgatherv(mine, 1, MPI_DOUBLE, all, counts, offsets, MPI_DOUBLE, MPI_COMM_WORLD);
    else
        MPI_Gatherv(mine, 1, MPI_DOUBLE, all, counts, offsets, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    *request = MPI_REQUEST_NULL;
#else
    if (strcmp(collective, "alltoallv") == 0)
        MPI_Ialltoallv(mine, counts, offsets, MPI_DOUBLE, all, counts, offsets, MPI_DOUBLE, MPI_COMM_WORLD,
                       request);
    else if (strcmp(collective, "allgatherv") == 0)
        MPI_Iallgatherv(mine, 1, MPI_DOUBLE, all, counts, offsets, MPI_DOUBLE, MPI_COMM_WORLD, request);
    else
        MPI_Igatherv(mine, 1, MPI_DOUBLE, all, counts, offsets, MPI_DOUBLE, 0, MPI_COMM_WORLD, request);
#endif
#if defined HEAP && !defined FIXED
    free(offsets);
#endif
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    if (size > MOST_RANKS)
        MPI_Abort(MPI_COMM_WORLD, 1);

    double mine[MOST_RANKS], all[MOST_RANKS] = {0}, total = 0;
    int counts[MOST_RANKS];
    for (int i = 0; i < size; i++) {
        mine[i] = rank + 1;
        counts[i] = 1;
    }
    Exchange exchange;
    post(argc > 1 ? argv[1] : "alltoallv", mine, all, counts, &exchange);
    MPI_Wait(&exchange.request, MPI_STATUS_IGNORE);

    for (int i = 0; i < size; i++)
        total += all[i];
    if (rank == 0)
        printf("total %.1f\n", total);
    MPI_Finalize();
    return 0;
}
