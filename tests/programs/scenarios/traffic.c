/* Small patterns of traffic, whose output shows what a scenario has done to them. */
#include "../cases.h"

#include <stdlib.h>
#include <unistd.h>

static void print_arrivals(int count, MPI_Comm comm)
{
    for (int i = 0; i < count; i++) {
        int value;
        MPI_Recv(&value, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, comm, MPI_STATUS_IGNORE);
        printf("%d%s", value, i + 1 < count ? " " : "\n");
    }
}

static void race(void)
{
    if (rank == 0)
        print_arrivals(size - 1, MPI_COMM_WORLD);
    else
        MPI_Send(&rank, 1, MPI_INT, 0, rank, MPI_COMM_WORLD);
}

static void count_up(MPI_Comm comm)
{
    for (int value = 1; rank == 1 && value <= 5; value++)
        MPI_Send(&value, 1, MPI_INT, 0, 0, comm);
    if (rank == 0)
        print_arrivals(5, comm);
}

static void stream(void)
{
    count_up(MPI_COMM_WORLD);
}

static void unordered_stream(void)
{
    MPI_Info hints;
    MPI_Comm unordered;
    MPI_Info_create(&hints);
    MPI_Info_set(hints, "mpi_assert_allow_overtaking", "true");
    MPI_Comm_dup_with_info(MPI_COMM_WORLD, hints, &unordered);
    MPI_Comm_set_name(unordered, "unordered");
    MPI_Info_free(&hints);
    count_up(unordered);
    MPI_Comm_free(&unordered);
}

static void swap(void)
{
    double mine[2] = {rank + 0.5, -1}, theirs[2];
    MPI_Send(mine, 2, MPI_DOUBLE, rank ^ 1, 7, MPI_COMM_WORLD);
    MPI_Recv(theirs, 2, MPI_DOUBLE, rank ^ 1, 7, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void completions(void)
{
    int values[3], index;
    MPI_Request requests[3];
    if (rank > 0) {
        MPI_Send(&rank, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
        return;
    }
    for (int i = 0; i < 3; i++)
        MPI_Irecv(&values[i], 1, MPI_INT, i + 1, 0, MPI_COMM_WORLD, &requests[i]);
    for (int i = 0; i < 3; i++) {
        MPI_Waitany(3, requests, &index, MPI_STATUS_IGNORE);
        printf("%d%s", index, i < 2 ? " " : "\n");
    }
}

static void polled(void)
{
    int value = rank, is_there = 0, polls = 0;
    if (rank == 1) {
        MPI_Send(&value, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
        return;
    }
    sleep(1);
    for (; !is_there; polls++)
        MPI_Iprobe(1, 0, MPI_COMM_WORLD, &is_there, MPI_STATUS_IGNORE);
    MPI_Recv(&value, 1, MPI_INT, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    printf("%s\n", polls == 1 ? "at once" : polls < 10 ? "soon" : "late");
}

/* It hangs if the broadcast synchronises. */
static void broadcast_then_send(void)
{
    int value = 5;
    if (rank == 1)
        MPI_Recv(&value, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Bcast(&value, 1, MPI_INT, 0, MPI_COMM_WORLD);
    if (rank == 0)
        MPI_Send(&value, 1, MPI_INT, 1, 0, MPI_COMM_WORLD);
}

static void timed_sum(void)
{
    int sum = rank + 1;
    MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    if (rank == 0)
        printf("%d after %.0f ms\n", sum, 1e3 * MPI_Wtime());
}

static void surroundings(void)
{
    char line[32];
    if (rank == 0 && fgets(line, sizeof line, stdin))
        printf("%s %s %s", getenv("GREETING"), access("marker", F_OK) == 0 ? "here" : "elsewhere", line);
}

static void endless(void)
{
    for (;;)
        MPI_Barrier(MPI_COMM_WORLD);
}

static void termination_loop(void)
{
    int value = 0, is_done = 0;
    MPI_Request request = MPI_REQUEST_NULL;
    if (rank == 1)
        MPI_Send(&value, 1, MPI_INT, 0, 7, MPI_COMM_WORLD);
    else
        MPI_Irecv(&value, 1, MPI_INT, 1, 7, MPI_COMM_WORLD, &request);
    while (!is_done) {
        MPI_Test(&request, &is_done, MPI_STATUS_IGNORE);
        MPI_Allreduce(MPI_IN_PLACE, &is_done, 1, MPI_INT, MPI_LAND, MPI_COMM_WORLD);
    }
}

RUN_CASES(CASE(termination_loop), CASE(race), CASE(stream), CASE(unordered_stream), CASE(swap),
          CASE(completions), CASE(polled), CASE(broadcast_then_send), CASE(timed_sum), CASE(surroundings),
          CASE(endless))
