/*
 * Communication with MPI_PROC_NULL succeeds at once and moves nothing.
 * ranks: 1 3
 */
#include "expect.h"

enum { TAG = 3 };

#define EXPECT_FROM_NOBODY(status) EXPECT_STATUS(status, MPI_PROC_NULL, MPI_ANY_TAG, 0)

static void expect_idle_receive(MPI_Request *receive)
{
    MPI_Status status = {0};
    MPI_Wait(receive, &status);
    if (!UNDER_MPICH) /* it gets this status right only in blocking calls */
        EXPECT_FROM_NOBODY(status);
}

static void sends(void)
{
    MPI_Request requests[3];
    MPI_Status statuses[3];
    MPI_Send(&rank, 1, MPI_INT, MPI_PROC_NULL, TAG, MPI_COMM_WORLD);
    MPI_Ssend(&rank, 1, MPI_INT, MPI_PROC_NULL, TAG, MPI_COMM_WORLD);
    MPI_Rsend(&rank, 1, MPI_INT, MPI_PROC_NULL, TAG, MPI_COMM_WORLD);
    MPI_Bsend(&rank, 1, MPI_INT, MPI_PROC_NULL, TAG, MPI_COMM_WORLD);
    MPI_Isend(&rank, 1, MPI_INT, MPI_PROC_NULL, TAG, MPI_COMM_WORLD, &requests[0]);
    MPI_Issend(&rank, 1, MPI_INT, MPI_PROC_NULL, TAG, MPI_COMM_WORLD, &requests[1]);
    MPI_Ssend_init(&rank, 1, MPI_INT, MPI_PROC_NULL, TAG, MPI_COMM_WORLD, &requests[2]);
    MPI_Start(&requests[2]);
    MPI_Waitall(3, requests, statuses);
    MPI_Request_free(&requests[2]);
}

static void blocking_receive(void)
{
    MPI_Status status = {0};
    int value = UNTOUCHED;
    MPI_Recv(&value, 1, MPI_INT, MPI_PROC_NULL, TAG, MPI_COMM_WORLD, &status);
    EXPECT_FROM_NOBODY(status);
    EXPECT_EQ(value, UNTOUCHED);
}

static void nonblocking_receives(void)
{
    MPI_Request receive;
    int value = UNTOUCHED;
    MPI_Irecv(&value, 1, MPI_INT, MPI_PROC_NULL, TAG, MPI_COMM_WORLD, &receive);
    expect_idle_receive(&receive);
    MPI_Recv_init(&value, 1, MPI_INT, MPI_PROC_NULL, TAG, MPI_COMM_WORLD, &receive);
    for (int round = 0; round < 2; round++) {
        MPI_Start(&receive);
        expect_idle_receive(&receive);
    }
    MPI_Request_free(&receive);
    EXPECT_EQ(value, UNTOUCHED);
}

static void probes(void)
{
    MPI_Status probed = {0}, polled = {0};
    int found;
    MPI_Probe(MPI_PROC_NULL, TAG, MPI_COMM_WORLD, &probed);
    EXPECT_FROM_NOBODY(probed);
    MPI_Iprobe(MPI_PROC_NULL, TAG, MPI_COMM_WORLD, &found, &polled);
    EXPECT(found);
    EXPECT_FROM_NOBODY(polled);
}

static void matched_probes(void)
{
    MPI_Message message;
    MPI_Request receive;
    MPI_Status probed = {0}, received = {0};
    int value = UNTOUCHED, found;
    MPI_Mprobe(MPI_PROC_NULL, TAG, MPI_COMM_WORLD, &message, &probed);
    EXPECT(message == MPI_MESSAGE_NO_PROC);
    EXPECT_FROM_NOBODY(probed);
    MPI_Mrecv(&value, 1, MPI_INT, &message, &received);
    EXPECT(message == MPI_MESSAGE_NULL);
    EXPECT_FROM_NOBODY(received);

    MPI_Improbe(MPI_PROC_NULL, TAG, MPI_COMM_WORLD, &found, &message, MPI_STATUS_IGNORE);
    EXPECT(found && message == MPI_MESSAGE_NO_PROC);
    MPI_Imrecv(&value, 1, MPI_INT, &message, &receive);
    EXPECT(message == MPI_MESSAGE_NULL);
    expect_idle_receive(&receive);
    EXPECT_EQ(value, UNTOUCHED);
}

static void shift_along_an_open_chain(void)
{
    int destination = rank == ranks - 1 ? MPI_PROC_NULL : next;
    int source = rank == 0 ? MPI_PROC_NULL : previous;
    int received = UNTOUCHED, replaced = rank;
    MPI_Status statuses[2] = {0};
    MPI_Sendrecv(&rank, 1, MPI_INT, destination, TAG, &received, 1, MPI_INT, source, TAG, MPI_COMM_WORLD,
                 &statuses[0]);
    MPI_Sendrecv_replace(&replaced, 1, MPI_INT, destination, TAG, source, TAG, MPI_COMM_WORLD, &statuses[1]);
    EXPECT_EQ(received, rank == 0 ? UNTOUCHED : previous);
    EXPECT_EQ(replaced, rank == 0 ? rank : previous);
    for (int i = 0; rank == 0 && i < 2; i++)
        EXPECT_FROM_NOBODY(statuses[i]);
}

int main(void)
{
    return RUN_TESTS(sends, blocking_receive, nonblocking_receives, probes, matched_probes,
                     shift_along_an_open_chain);
}
