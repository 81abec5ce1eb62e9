/*
 * Probes and matched probes.
 * ranks: 1 2 5
 */
#include "expect.h"

enum { TAG = 6 };

static int outgoing[LARGE], incoming[LARGE];

static MPI_Request start_send(int count, int destination)
{
    MPI_Request send;
    MPI_Isend(outgoing, count, MPI_INT, destination, TAG, MPI_COMM_WORLD, &send);
    return send;
}

static void prepare_buffers(void)
{
    fill_sequence(outgoing, LARGE, rank);
    fill_untouched(incoming, LARGE);
}

static void expect_to_receive(int count, int source)
{
    MPI_Status status;
    MPI_Recv(incoming, count, MPI_INT, source, TAG, MPI_COMM_WORLD, &status);
    EXPECT_STATUS(status, source, TAG, count);
    EXPECT_SEQUENCE(incoming, count, source);
}

static void expect_no_message(int tag)
{
    MPI_Message message;
    int found;
    MPI_Iprobe(MPI_ANY_SOURCE, tag, MPI_COMM_WORLD, &found, MPI_STATUS_IGNORE);
    EXPECT(!found);
    MPI_Improbe(MPI_ANY_SOURCE, tag, MPI_COMM_WORLD, &found, &message, MPI_STATUS_IGNORE);
    EXPECT(!found);
}

static void probes_leave_the_first_message_in_place(void)
{
    MPI_Status probed, polled;
    prepare_buffers();
    MPI_Request large = start_send(LARGE, next), empty = start_send(0, next);
    MPI_Probe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &probed);
    EXPECT_STATUS(probed, previous, TAG, LARGE);
    for (int found = 0; !found;)
        MPI_Iprobe(previous, TAG, MPI_COMM_WORLD, &found, &polled);
    EXPECT_STATUS(polled, previous, TAG, LARGE);
    expect_no_message(TAG + 1);
    expect_to_receive(LARGE, previous);

    MPI_Probe(previous, MPI_ANY_TAG, MPI_COMM_WORLD, &probed);
    EXPECT_STATUS(probed, previous, TAG, 0);
    expect_to_receive(0, previous);
    expect_no_message(MPI_ANY_TAG);
    MPI_Wait(&large, MPI_STATUS_IGNORE);
    MPI_Wait(&empty, MPI_STATUS_IGNORE);
}

static void a_probe_sizes_messages_from_any_sender(void)
{
    prepare_buffers();
    MPI_Request send = start_send(600 * rank, 0);
    for (int i = 0; rank == 0 && i < ranks; i++) {
        MPI_Status status;
        int count;
        MPI_Probe(MPI_ANY_SOURCE, TAG, MPI_COMM_WORLD, &status);
        MPI_Get_count(&status, MPI_INT, &count);
        EXPECT_EQ(count, 600 * status.MPI_SOURCE);
        expect_to_receive(count, status.MPI_SOURCE);
    }
    MPI_Wait(&send, MPI_STATUS_IGNORE);
}

static void a_matched_probe_hides_its_message(void)
{
    MPI_Message message;
    MPI_Status status;
    prepare_buffers();
    MPI_Request first = start_send(LARGE, next), second = start_send(2, next);
    MPI_Mprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &message, &status);
    EXPECT(message != MPI_MESSAGE_NULL && message != MPI_MESSAGE_NO_PROC);
    EXPECT_STATUS(status, previous, TAG, LARGE);
    expect_to_receive(2, previous);
    expect_no_message(TAG);

    MPI_Mrecv(incoming, LARGE, MPI_INT, &message, &status);
    EXPECT(message == MPI_MESSAGE_NULL);
    EXPECT_STATUS(status, previous, TAG, LARGE);
    EXPECT_SEQUENCE(incoming, LARGE, previous);
    MPI_Wait(&first, MPI_STATUS_IGNORE);
    MPI_Wait(&second, MPI_STATUS_IGNORE);
}

static void matched_messages_can_be_received_in_any_order(void)
{
    MPI_Message messages[2];
    prepare_buffers();
    MPI_Request sends[2];
    sends[0] = start_send(1, next);
    sends[1] = start_send(2, next);
    for (int i = 0; i < 2; i++)
        for (int found = 0; !found;)
            MPI_Improbe(previous, TAG, MPI_COMM_WORLD, &found, &messages[i], MPI_STATUS_IGNORE);
    for (int i = 1; i >= 0; i--) {
        MPI_Request receive;
        MPI_Status status;
        MPI_Imrecv(incoming, LARGE, MPI_INT, &messages[i], &receive);
        EXPECT(messages[i] == MPI_MESSAGE_NULL);
        MPI_Wait(&receive, &status);
        EXPECT_STATUS(status, previous, TAG, i + 1);
        MPI_Wait(&sends[i], MPI_STATUS_IGNORE);
    }
    EXPECT_INTS(incoming, previous, previous + 1, UNTOUCHED);
}

int main(void)
{
    return RUN_TESTS(probes_leave_the_first_message_in_place, a_probe_sizes_messages_from_any_sender,
                     a_matched_probe_hides_its_message, matched_messages_can_be_received_in_any_order);
}
