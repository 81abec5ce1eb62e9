/*
 * MPI_Cancel. Either the cancel or the communication succeeds, never both.
 * ranks: 1 2 3
 */
#include "expect.h"

enum { DATA_TAG = 1, OUTCOME_TAG };

static bool try_to_cancel(MPI_Request *request)
{
    MPI_Status status;
    int cancelled;
    MPI_Cancel(request);
    MPI_Wait(request, &status);
    MPI_Test_cancelled(&status, &cancelled);
    return cancelled;
}

static int receive_from_previous(void)
{
    int value;
    MPI_Recv(&value, 1, MPI_INT, previous, DATA_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return value;
}

static void a_cancelled_receive_yields_to_the_next(void)
{
    MPI_Request abandoned, kept;
    int received[] = {UNTOUCHED, UNTOUCHED};
    MPI_Irecv(&received[0], 1, MPI_INT, MPI_ANY_SOURCE, DATA_TAG, MPI_COMM_WORLD, &abandoned);
    MPI_Irecv(&received[1], 1, MPI_INT, previous, DATA_TAG, MPI_COMM_WORLD, &kept);
    EXPECT(try_to_cancel(&abandoned));
    EXPECT(abandoned == MPI_REQUEST_NULL);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Send(&rank, 1, MPI_INT, next, DATA_TAG, MPI_COMM_WORLD);
    MPI_Wait(&kept, MPI_STATUS_IGNORE);
    EXPECT_INTS(received, UNTOUCHED, previous);
}

static void a_persistent_receive_outlives_its_cancel(void)
{
    MPI_Request receive;
    int received = UNTOUCHED;
    MPI_Recv_init(&received, 1, MPI_INT, previous, DATA_TAG, MPI_COMM_WORLD, &receive);
    MPI_Start(&receive);
    EXPECT(try_to_cancel(&receive));
    MPI_Start(&receive);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Ssend(&rank, 1, MPI_INT, next, DATA_TAG, MPI_COMM_WORLD);
    MPI_Barrier(MPI_COMM_WORLD);
    EXPECT(!try_to_cancel(&receive)); /* too late: its sender has seen it match */
    EXPECT_EQ(received, previous);
    MPI_Request_free(&receive);
}

static void a_cancel_races_with_the_message(void)
{
    MPI_Request send, receive;
    int received = UNTOUCHED;
    MPI_Isend(&rank, 1, MPI_INT, next, DATA_TAG, MPI_COMM_WORLD, &send);
    MPI_Irecv(&received, 1, MPI_INT, previous, DATA_TAG, MPI_COMM_WORLD, &receive);
    if (try_to_cancel(&receive)) {
        EXPECT_EQ(received, UNTOUCHED);
        received = receive_from_previous();
    }
    EXPECT_EQ(received, previous);
    MPI_Wait(&send, MPI_STATUS_IGNORE);
}

/* A wait after a cancel is local, so it returns although no receive is posted. */
static void a_send_is_either_cancelled_or_delivered(void)
{
    MPI_Request send;
    int found;
    MPI_Isend(&rank, 1, MPI_INT, next, DATA_TAG, MPI_COMM_WORLD, &send);
    int cancelled = try_to_cancel(&send);
    MPI_Sendrecv_replace(&cancelled, 1, MPI_INT, next, OUTCOME_TAG, previous, OUTCOME_TAG, MPI_COMM_WORLD,
                         MPI_STATUS_IGNORE);
    if (!cancelled)
        EXPECT_EQ(receive_from_previous(), previous);
    MPI_Iprobe(previous, DATA_TAG, MPI_COMM_WORLD, &found, MPI_STATUS_IGNORE);
    EXPECT(!found);
}

static void a_received_send_cannot_be_cancelled(void)
{
    MPI_Request send;
    MPI_Issend(&rank, 1, MPI_INT, next, DATA_TAG, MPI_COMM_WORLD, &send);
    EXPECT_EQ(receive_from_previous(), previous);
    MPI_Barrier(MPI_COMM_WORLD);
    EXPECT(!try_to_cancel(&send));
}

static void a_cancelled_buffered_send_gives_back_its_space(void)
{
    static int data[LARGE];
    static char space[sizeof data + MPI_BSEND_OVERHEAD];
    if (UNDER_MPICH) /* it cancels no send */
        return;
    MPI_Buffer_attach(space, sizeof space);
    for (int round = 0; round < 2; round++) {
        MPI_Request send;
        MPI_Ibsend(data, LARGE, MPI_INT, next, DATA_TAG, MPI_COMM_WORLD, &send);
        EXPECT(try_to_cancel(&send));
    }
    MPI_Buffer_detach(&(void *){NULL}, &(int){0});
}

int main(void)
{
    return RUN_TESTS(a_cancelled_receive_yields_to_the_next, a_persistent_receive_outlives_its_cancel,
                     a_cancel_races_with_the_message, a_send_is_either_cancelled_or_delivered,
                     a_received_send_cannot_be_cancelled, a_cancelled_buffered_send_gives_back_its_space);
}
