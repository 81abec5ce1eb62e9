/* Programs to record; the argument names one. Nothing in their logs depends on timing, but counts of polls.
 */
#include <mpi.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WORKERS = 3, POLLS = 5000 };

static int rank;

/* Under a real MPI the workers go last to first, which a simulator cannot know, as files make them. */
static void give_turn(int stage, int worker)
{
#ifndef MPISTEP
    char name[32];
    snprintf(name, sizeof name, "turn-%d-%d", stage, worker);
    fclose(fopen(name, "w"));
#endif
}

static void await_turn(int stage)
{
#ifndef MPISTEP
    char name[32];
    snprintf(name, sizeof name, "turn-%d-%d", stage, rank);
    while (unlink(name) != 0)
        usleep(1000);
#endif
}

static void gather_by_wildcards(void)
{
    for (int worker = WORKERS, value; worker > 0; worker--) {
        MPI_Request request;
        give_turn(0, worker);
        if (worker % 2) {
            MPI_Recv(&value, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        } else {
            MPI_Irecv(&value, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &request);
            MPI_Wait(&request, MPI_STATUS_IGNORE);
        }
        printf("wildcard %d\n", value);
    }
}

static void gather_by_waitany(void)
{
    int values[WORKERS], index;
    MPI_Request requests[WORKERS];
    for (int i = 0; i < WORKERS; i++)
        MPI_Irecv(&values[i], 1, MPI_INT, i + 1, 1, MPI_COMM_WORLD, &requests[i]);
    for (int worker = WORKERS; worker > 0; worker--) {
        give_turn(1, worker);
        MPI_Waitany(WORKERS, requests, &index, MPI_STATUS_IGNORE);
        printf("waitany %d\n", values[index]);
    }
}

static void gather_by_probes(void)
{
    for (int worker = WORKERS, value; worker > 0; worker--) {
        MPI_Status status;
        long polls = 0;
        give_turn(2, worker);
        for (int found = 0; !found; polls++)
            MPI_Iprobe(MPI_ANY_SOURCE, 2, MPI_COMM_WORLD, &found, &status);
        MPI_Recv(&value, 1, MPI_INT, status.MPI_SOURCE, 2, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        printf("probe %d after %ld polls\n", value, polls);
    }
}

static void race(void)
{
    static void (*const STAGES[])(void) = {gather_by_wildcards, gather_by_waitany, gather_by_probes};
    for (int stage = 0; stage < 3; stage++) {
        if (rank == 0) {
            STAGES[stage]();
        } else {
            await_turn(stage);
            MPI_Send(&rank, 1, MPI_INT, 0, stage, MPI_COMM_WORLD);
        }
    }
}

/* Rank 2 dies once it knows that the others are in their last calls. */
static void wait_until_killed(int source)
{
    int value;
    if (rank < 2)
        MPI_Sendrecv(&rank, 1, MPI_INT, 2, 0, &value, 1, MPI_INT, source, 1, MPI_COMM_WORLD,
                     MPI_STATUS_IGNORE);
    for (int other = 0; other < 2; other++)
        MPI_Recv(&value, 1, MPI_INT, other, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    raise(SIGKILL);
}

static void poll_until_killed(void)
{
    for (int i = 0, found; i < POLLS; i++)
        MPI_Iprobe(0, 7, MPI_COMM_WORLD, &found, MPI_STATUS_IGNORE);
    raise(SIGKILL);
}

static void swap(int value)
{
    MPI_Send(&value, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD);
    MPI_Recv(&value, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

/* Rank 1's message can come first only if its note to rank 2 is buffered. */
static void relay(void)
{
    int value;
    if (rank == 0) {
        MPI_Recv(&value, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        give_turn(0, 2);
        MPI_Recv(&value, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    } else if (rank == 1) {
        MPI_Send(&rank, 1, MPI_INT, 2, 0, MPI_COMM_WORLD);
        MPI_Send(&rank, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
    } else {
        await_turn(0);
        MPI_Send(&rank, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
        MPI_Recv(&value, 1, MPI_INT, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
}

/* The ranks act last to first, and MPICH dies without saying whose message was too large. */
static void overflow(void)
{
    int values[2] = {0};
    if (rank < 2)
        await_turn(0);
    if (rank > 0) {
        MPI_Send(values, rank, MPI_INT, 0, 0, MPI_COMM_WORLD);
        give_turn(0, rank - 1);
    }
    for (int i = 0; rank == 0 && i < 2; i++)
        MPI_Recv(values, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (strcmp(argv[1], "race") == 0)
        race();
    else if (strcmp(argv[1], "cycle") == 0)
        wait_until_killed(1 - rank);
    else if (strcmp(argv[1], "chain") == 0)
        wait_until_killed(rank + 1);
    else if (strcmp(argv[1], "spin") == 0)
        poll_until_killed();
    else if (strcmp(argv[1], "overflow") == 0)
        overflow();
    else if (strcmp(argv[1], "relay") == 0)
        relay();
    else
        swap(atoi(argv[1]));
    MPI_Finalize();
}
