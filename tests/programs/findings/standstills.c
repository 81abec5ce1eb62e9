/* Deadlocks and livelocks, and the legal programs nearest to them. */
#include "../cases.h"

#include <unistd.h>

static int value, flag;
static double large[4096];

static void receive_first(void)
{
    MPI_Recv(&value, 1, MPI_INT, (rank + 1) % size, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Send(&value, 1, MPI_INT, (rank + size - 1) % size, 0, MPI_COMM_WORLD);
}

static void send_first(void)
{
    MPI_Send(large, 4096, MPI_DOUBLE, 1 - rank, 0, MPI_COMM_WORLD);
    MPI_Recv(large, 4096, MPI_DOUBLE, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void wrong_tag(void)
{
    if (rank == 0)
        MPI_Recv(&value, 1, MPI_INT, 1, 7, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    else if (rank == 1)
        MPI_Send(&value, 1, MPI_INT, 0, 8, MPI_COMM_WORLD);
    MPI_Barrier(MPI_COMM_WORLD);
}

static void wrong_communicator(void)
{
    MPI_Comm solver;
    MPI_Comm_dup(MPI_COMM_WORLD, &solver);
    if (rank == 0)
        MPI_Probe(MPI_ANY_SOURCE, 0, solver, MPI_STATUS_IGNORE);
    else
        MPI_Send(&value, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
}

static void forgotten_neighbour(void)
{
    MPI_Request requests[2] = {MPI_REQUEST_NULL, MPI_REQUEST_NULL};
    MPI_Irecv(&value, 1, MPI_INT, (rank + size - 1) % size, 0, MPI_COMM_WORLD, &requests[0]);
    if (rank + 1 < size)
        MPI_Isend(&rank, 1, MPI_INT, rank + 1, 0, MPI_COMM_WORLD, &requests[1]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
}

static void extra_round(void)
{
    for (int round = 0; round < (rank == 0 ? 4 : 3); round++)
        MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
}

static void to_self(void)
{
    MPI_Ssend(&value, 1, MPI_INT, rank, 0, MPI_COMM_WORLD);
}

static void endless_test(void)
{
    MPI_Request request;
    MPI_Irecv(&value, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
    while (!flag)
        MPI_Test(&request, &flag, MPI_STATUS_IGNORE);
}

static void endless_probe_with_sleeps(void)
{
    while (rank == 0 && !flag) {
        MPI_Iprobe(1, 3, MPI_COMM_WORLD, &flag, MPI_STATUS_IGNORE);
        sleep(1);
    }
}

static void never_receives_what_it_probes(void)
{
    MPI_Status status = {0};
    if (rank == 1)
        MPI_Send(&value, 1, MPI_INT, 0, 1, MPI_COMM_WORLD);
    while (rank == 0 && status.MPI_TAG != 2)
        MPI_Probe(1, MPI_ANY_TAG, MPI_COMM_WORLD, &status);
}

static void bounded_polling(void)
{
    for (int item = 0; item < 200000; item++) {
        MPI_Wtime();
        MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &flag, MPI_STATUS_IGNORE);
    }
}

static void polling_until_timeout(void)
{
    const double start = MPI_Wtime();
    while (MPI_Wtime() - start < 60)
        MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &flag, MPI_STATUS_IGNORE);
}

static void polling_for_a_sleeper(void)
{
    MPI_Request request;
    if (rank == 0)
        sleep(600);
    MPI_Ibarrier(MPI_COMM_WORLD, &request);
    while (!flag)
        MPI_Test(&request, &flag, MPI_STATUS_IGNORE);
    if (rank == 1)
        printf("waited %.0f s\n", MPI_Wtime());
}

RUN_CASES(CASE(receive_first), CASE(send_first), CASE(wrong_tag), CASE(wrong_communicator),
          CASE(forgotten_neighbour), CASE(extra_round), CASE(to_self), CASE(endless_test),
          CASE(endless_probe_with_sleeps), CASE(never_receives_what_it_probes), CASE(bounded_polling),
          CASE(polling_until_timeout), CASE(polling_for_a_sleeper))
