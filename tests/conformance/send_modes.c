/*
 * The four send modes, each blocking, nonblocking and persistent.
 * ranks: 1 2 3
 */
#include "expect.h"

typedef struct {
    int (*blocking)(const void *, int, MPI_Datatype, int, int, MPI_Comm);
    int (*nonblocking)(const void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Request *);
    int (*persistent)(const void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Request *);
} Mode;

enum { TAG = 4, RESTARTS = 3 };

static int outgoing[LARGE], incoming[LARGE + 1];

static void send_to_next(Mode mode, Form form, int count)
{
    MPI_Request request;
    if (form == BLOCKING) {
        mode.blocking(outgoing, count, MPI_INT, next, TAG, MPI_COMM_WORLD);
    } else if (form == NONBLOCKING) {
        mode.nonblocking(outgoing, count, MPI_INT, next, TAG, MPI_COMM_WORLD, &request);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
    } else {
        mode.persistent(outgoing, count, MPI_INT, next, TAG, MPI_COMM_WORLD, &request);
        MPI_Start(&request);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        MPI_Request_free(&request);
    }
    EXPECT(form == BLOCKING || request == MPI_REQUEST_NULL);
}

static void pass_round_ring(Mode mode, Form form, int count)
{
    MPI_Request receive;
    MPI_Status status;
    fill_sequence(outgoing, count, 100 * rank);
    fill_untouched(incoming, LENGTH(incoming));
    MPI_Irecv(incoming, LENGTH(incoming), MPI_INT, previous, TAG, MPI_COMM_WORLD, &receive);
    MPI_Barrier(MPI_COMM_WORLD); /* a ready send needs the receive posted */
    send_to_next(mode, form, count);
    fill_untouched(outgoing, count); /* a completed send has let go of its buffer */
    MPI_Wait(&receive, &status);
    EXPECT_STATUS(status, previous, TAG, count);
    EXPECT_SEQUENCE(incoming, count, 100 * previous);
    EXPECT_EQ(incoming[count], UNTOUCHED);
}

static void check_mode(Mode mode)
{
    for (Form form = 0; form < FORMS; form++) {
        pass_round_ring(mode, form, 0);
        pass_round_ring(mode, form, 3);
        pass_round_ring(mode, form, LARGE);
    }
}

static void standard_mode(void)
{
    check_mode((Mode){MPI_Send, MPI_Isend, MPI_Send_init});
}

static void synchronous_mode(void)
{
    check_mode((Mode){MPI_Ssend, MPI_Issend, MPI_Ssend_init});
}

static void ready_mode(void)
{
    check_mode((Mode){MPI_Rsend, MPI_Irsend, MPI_Rsend_init});
}

static void buffered_mode(void)
{
    static char space[4 * FORMS * (sizeof outgoing + MPI_BSEND_OVERHEAD)];
    void *detached;
    int size;
    MPI_Buffer_attach(space, sizeof space);
    check_mode((Mode){MPI_Bsend, MPI_Ibsend, MPI_Bsend_init});
    MPI_Buffer_detach(&detached, &size);
}

static void synchronous_send_waits_for_its_receive(void)
{
    MPI_Request send;
    int received, done;
    MPI_Issend(&rank, 1, MPI_INT, next, TAG, MPI_COMM_WORLD, &send);
    MPI_Test(&send, &done, MPI_STATUS_IGNORE);
    EXPECT(!done);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Recv(&received, 1, MPI_INT, previous, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    EXPECT_EQ(received, previous);
}

static void persistent_requests_carry_fresh_data(void)
{
    MPI_Request requests[2];
    MPI_Status statuses[2];
    MPI_Recv_init(incoming, LARGE, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &requests[0]);
    MPI_Send_init(outgoing, LARGE, MPI_INT, next, TAG, MPI_COMM_WORLD, &requests[1]);
    for (int round = 0; round < RESTARTS; round++) {
        fill_sequence(outgoing, LARGE, 10 * round + rank);
        MPI_Startall(2, requests);
        MPI_Waitall(2, requests, statuses);
        EXPECT_STATUS(statuses[0], previous, TAG, LARGE);
        EXPECT_SEQUENCE(incoming, LARGE, 10 * round + previous);
    }
    MPI_Request_free(&requests[0]);
    MPI_Request_free(&requests[1]);
}

int main(void)
{
    return RUN_TESTS(standard_mode, synchronous_mode, ready_mode, buffered_mode,
                     synchronous_send_waits_for_its_receive, persistent_requests_carry_fresh_data);
}
