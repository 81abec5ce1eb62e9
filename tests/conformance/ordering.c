/*
 * Matching: the non-overtaking rule, tags, communicators and wildcards.
 * ranks: 1 2 5
 */
#include "expect.h"

enum { MESSAGES = 4 };

static const int payloads[MESSAGES] = {10, 11, 12, 13};

/* Message i carries payloads[i] under tag i. */
static void start_tagged_sends(MPI_Request *sends)
{
    for (int i = 0; i < MESSAGES; i++)
        MPI_Isend(&payloads[i], 1, MPI_INT, next, i, MPI_COMM_WORLD, &sends[i]);
}

static void wait_for_each(MPI_Request *requests)
{
    for (int i = 0; i < MESSAGES; i++)
        MPI_Wait(&requests[i], MPI_STATUS_IGNORE);
}

static int receive_int(int source, int tag, MPI_Comm comm)
{
    int value;
    MPI_Recv(&value, 1, MPI_INT, source, tag, comm, MPI_STATUS_IGNORE);
    return value;
}

static void small_messages_do_not_overtake_large_ones(void)
{
    static int outgoing[LARGE + MESSAGES], incoming[LARGE];
    const int counts[MESSAGES] = {LARGE, 1, LARGE, 0};
    MPI_Request sends[MESSAGES];
    fill_sequence(outgoing, LENGTH(outgoing), 0);
    for (int i = 0; i < MESSAGES; i++)
        MPI_Isend(outgoing + i, counts[i], MPI_INT, next, 0, MPI_COMM_WORLD, &sends[i]);
    for (int i = 0; i < MESSAGES; i++) {
        MPI_Status status;
        MPI_Recv(incoming, LARGE, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &status);
        EXPECT_STATUS(status, previous, 0, counts[i]);
        EXPECT_SEQUENCE(incoming, counts[i], i);
    }
    wait_for_each(sends);
}

static void a_tag_picks_a_later_message(void)
{
    MPI_Request sends[MESSAGES];
    start_tagged_sends(sends);
    EXPECT_EQ(receive_int(previous, 3, MPI_COMM_WORLD), 13);
    EXPECT_EQ(receive_int(MPI_ANY_SOURCE, 1, MPI_COMM_WORLD), 11);
    EXPECT_EQ(receive_int(previous, MPI_ANY_TAG, MPI_COMM_WORLD), 10);
    EXPECT_EQ(receive_int(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD), 12);
    wait_for_each(sends);
}

/* A wildcard posted first has the first claim, even against a later exact receive. */
static void receives_match_in_posting_order(void)
{
    const int sources[MESSAGES] = {MPI_ANY_SOURCE, previous, previous, MPI_ANY_SOURCE};
    const int tags[MESSAGES] = {MPI_ANY_TAG, 0, MPI_ANY_TAG, 0};
    int received[MESSAGES];
    MPI_Request receives[MESSAGES];
    for (int i = 0; i < MESSAGES; i++)
        MPI_Irecv(&received[i], 1, MPI_INT, sources[i], tags[i], MPI_COMM_WORLD, &receives[i]);
    for (int i = 0; i < MESSAGES; i++)
        MPI_Send(&payloads[i], 1, MPI_INT, next, 0, MPI_COMM_WORLD);
    for (int i = MESSAGES - 1; i >= 0; i--)
        MPI_Wait(&receives[i], MPI_STATUS_IGNORE);
    EXPECT_INTS(received, 10, 11, 12, 13);
}

static void each_sender_stays_in_order_at_a_wildcard(void)
{
    MPI_Request sends[MESSAGES];
    int seen[MAX_RANKS] = {0};
    for (int i = 0; i < MESSAGES; i++)
        MPI_Issend(&rank, 1, MPI_INT, 0, i, MPI_COMM_WORLD, &sends[i]);
    for (int i = 0; rank == 0 && i < MESSAGES * ranks; i++) {
        MPI_Status status;
        int sender;
        MPI_Recv(&sender, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &status);
        EXPECT_STATUS(status, sender, seen[sender], 1);
        seen[sender]++;
    }
    wait_for_each(sends);
}

static void wildcards_see_neither_other_communicators_nor_collectives(void)
{
    MPI_Comm twin;
    MPI_Request receive, send;
    int received, sum;
    MPI_Comm_dup(MPI_COMM_WORLD, &twin);
    MPI_Irecv(&received, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &receive);
    MPI_Isend(&payloads[0], 1, MPI_INT, next, 0, twin, &send);
    MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    MPI_Send(&payloads[1], 1, MPI_INT, next, 0, MPI_COMM_WORLD);
    MPI_Wait(&receive, MPI_STATUS_IGNORE);
    EXPECT_EQ(received, payloads[1]);
    EXPECT_EQ(receive_int(MPI_ANY_SOURCE, MPI_ANY_TAG, twin), payloads[0]);
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    MPI_Comm_free(&twin);
}

int main(void)
{
    return RUN_TESTS(small_messages_do_not_overtake_large_ones, a_tag_picks_a_later_message,
                     receives_match_in_posting_order, each_sender_stays_in_order_at_a_wildcard,
                     wildcards_see_neither_other_communicators_nor_collectives);
}
