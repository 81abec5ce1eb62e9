/* Loads and stores around pending operations. The argument picks the faults, or their legal neighbours. */
#include <mpi.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SELF MPI_COMM_SELF

static MPI_Request receive(void *data, int count, MPI_Datatype type)
{
    MPI_Request request;
    MPI_Irecv(data, count, type, 0, 0, SELF, &request);
    return request;
}

static void answer(MPI_Request request)
{
    const int numbers[2] = {7, 8};
    MPI_Send(numbers, 2, MPI_INT, 0, 0, SELF);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static int faults(void)
{
    int halo[4] = {0}, copy[4], *list = calloc(4, sizeof *list);
    MPI_Request request = receive(halo + 2, 2, MPI_INT);
    const int early = halo[3];
    answer(request);

    request = receive(list, 2, MPI_INT);
    memcpy(copy, list + 1, sizeof *list);
    answer(request);

    MPI_Isend(list, 4, MPI_INT, 0, 0, SELF, &request);
    list[2] = 5;
    MPI_Recv(copy, 4, MPI_INT, 0, 0, SELF, MPI_STATUS_IGNORE);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    free(list);
    return early;
}

static int legal(void)
{
    int grid[2][3] = {{0}}, sent[2] = {1, 2};
    MPI_Datatype column;
    MPI_Type_vector(2, 1, 3, MPI_INT, &column);
    MPI_Type_commit(&column);
    MPI_Request sending, request = receive(&grid[0][2], 1, column);
    MPI_Isend(sent, 2, MPI_INT, 0, 0, SELF, &sending);
    memcpy(grid[1], sent, sizeof sent);
    grid[0][1] = sent[1];
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Wait(&sending, MPI_STATUS_IGNORE);
    MPI_Type_free(&column);

    atomic_long total = 0;
    request = receive(sent, 2, MPI_INT);
#pragma omp parallel for num_threads(4)
    for (int i = 0; i < 1000; i++)
        atomic_fetch_add(&total, grid[1][2]);
    answer(request);
    return (int)total + sent[0];
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    printf("%d\n", strcmp(argv[1], "legal") == 0 ? legal() : faults());
    return MPI_Finalize();
}
