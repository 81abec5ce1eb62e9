/*
 * Nonblocking collectives in flight together, and among other communication.
 * ranks: 1 2 5
 */
#include "expect.h"

static int sum_of_ranks(void)
{
    return ranks * (ranks - 1) / 2;
}

static void like_collectives_do_not_mix(void)
{
    enum { IN_FLIGHT = 6 };
    static int values[IN_FLIGHT][LARGE];
    MPI_Request requests[IN_FLIGHT];
    for (int i = 0; i < IN_FLIGHT; i++) {
        fill_sequence(values[i], LARGE, 10 * i + rank);
        MPI_Ibcast(values[i], i % 2 ? 1 : LARGE, MPI_INT, i / 2 % ranks, MPI_COMM_WORLD, &requests[i]);
    }
    for (int waited = 0; waited < IN_FLIGHT; waited++) {
        int i = (IN_FLIGHT - 1 - waited + rank) % IN_FLIGHT; /* each rank has its own order */
        MPI_Wait(&requests[i], MPI_STATUS_IGNORE);
        EXPECT_SEQUENCE(values[i], i % 2 ? 1 : LARGE, 10 * i + i / 2 % ranks);
    }
}

static void collectives_and_messages_interleave(void)
{
    MPI_Request requests[4];
    int received, sum, prefix, gathered[MAX_RANKS], highest;
    MPI_Irecv(&received, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &requests[0]);
    MPI_Iallreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD, &requests[1]);
    MPI_Iallgather(&rank, 1, MPI_INT, gathered, 1, MPI_INT, MPI_COMM_WORLD, &requests[2]);
    MPI_Ssend(&rank, 1, MPI_INT, next, 0, MPI_COMM_WORLD);
    MPI_Allreduce(&rank, &highest, 1, MPI_INT, MPI_MAX, MPI_COMM_WORLD);
    MPI_Iscan(&rank, &prefix, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD, &requests[3]);
    for (int i = 0, index; i < LENGTH(requests); i++)
        MPI_Waitany(LENGTH(requests), requests, &index, MPI_STATUS_IGNORE);
    EXPECT_INTS(INTS(received, sum, highest, prefix), previous, sum_of_ranks(), ranks - 1,
                rank * (rank + 1) / 2);
    EXPECT_SEQUENCE(gathered, ranks, 0);
}

/* Each rank sits in a receive until the one before it is through the collective. */
static void a_collective_progresses_during_a_receive(void)
{
    MPI_Request request;
    int sum;
    MPI_Iallreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD, &request);
    if (rank > 0)
        MPI_Recv(NULL, 0, MPI_INT, previous, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    if (next > 0)
        MPI_Send(NULL, 0, MPI_INT, next, 0, MPI_COMM_WORLD);
    EXPECT_EQ(sum, sum_of_ranks());
}

static void communicators_need_no_common_order(void)
{
    MPI_Comm comms[2] = {MPI_COMM_WORLD};
    MPI_Request requests[2];
    MPI_Status statuses[2];
    int sums[] = {rank, 1};
    MPI_Comm_dup(MPI_COMM_WORLD, &comms[1]);
    for (int turn = 0; turn < 2; turn++) {
        int i = (turn + rank) % 2;
        MPI_Iallreduce(MPI_IN_PLACE, &sums[i], 1, MPI_INT, MPI_SUM, comms[i], &requests[i]);
    }
    MPI_Comm_free(&comms[1]);
    MPI_Waitall(2, requests, statuses);
    EXPECT_INTS(sums, sum_of_ranks(), ranks);
}

static void a_barrier_waits_for_the_last_rank(void)
{
    MPI_Request barrier;
    int done = 0, last = ranks - 1;
    for (int i = 0; rank == last && i < last; i++)
        MPI_Recv(NULL, 0, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Ibarrier(MPI_COMM_WORLD, &barrier);
    if (rank != last) {
        MPI_Test(&barrier, &done, MPI_STATUS_IGNORE);
        EXPECT(!done);
        MPI_Send(NULL, 0, MPI_INT, last, 0, MPI_COMM_WORLD);
    }
    while (!done)
        MPI_Test(&barrier, &done, MPI_STATUS_IGNORE);
}

/* Sparse exchange: a rank joins the barrier once its message is taken, so the barrier ends when all are. */
static void a_barrier_detects_termination(void)
{
    MPI_Request send, barrier = MPI_REQUEST_NULL;
    int sent = 0, finished = 0, sum = 0;
    MPI_Issend(&rank, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, &send);
    while (!finished) {
        int found, value = 0;
        MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &found, MPI_STATUS_IGNORE);
        if (found)
            MPI_Recv(&value, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        sum += value;
        if (sent) {
            MPI_Test(&barrier, &finished, MPI_STATUS_IGNORE);
            continue;
        }
        MPI_Test(&send, &sent, MPI_STATUS_IGNORE);
        if (sent)
            MPI_Ibarrier(MPI_COMM_WORLD, &barrier);
    }
    EXPECT_EQ(sum, rank == 0 ? sum_of_ranks() : 0);
}

int main(void)
{
    return RUN_TESTS(like_collectives_do_not_mix, collectives_and_messages_interleave,
                     a_collective_progresses_during_a_receive, communicators_need_no_common_order,
                     a_barrier_waits_for_the_last_rank, a_barrier_detects_termination);
}
