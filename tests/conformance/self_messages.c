/*
 * A rank sends to itself, on MPI_COMM_WORLD and on MPI_COMM_SELF.
 * ranks: 1 3
 */
#include "expect.h"

static int outgoing[LARGE], incoming[LARGE];

static void check_both_orders(MPI_Comm comm, int self, int count)
{
    MPI_Request request;
    MPI_Status status;
    fill_sequence(outgoing, count, rank);
    MPI_Irecv(incoming, count, MPI_INT, self, 1, comm, &request);
    MPI_Ssend(outgoing, count, MPI_INT, self, 1, comm);
    MPI_Wait(&request, &status);
    EXPECT_STATUS(status, self, 1, count);
    EXPECT_SEQUENCE(incoming, count, rank);

    fill_sequence(outgoing, count, -rank - 1);
    MPI_Isend(outgoing, count, MPI_INT, self, 2, comm, &request);
    MPI_Recv(incoming, count, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, comm, &status);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    EXPECT_STATUS(status, self, 2, count);
    EXPECT_SEQUENCE(incoming, count, -rank - 1);
}

static void send_first_or_receive_first(void)
{
    const int counts[] = {0, 1, LARGE};
    for (int i = 0; i < LENGTH(counts); i++) {
        check_both_orders(MPI_COMM_WORLD, rank, counts[i]);
        check_both_orders(MPI_COMM_SELF, 0, counts[i]);
    }
}

static void comm_self_is_private_to_each_rank(void)
{
    MPI_Request send;
    int sum, received;
    MPI_Isend(&rank, 1, MPI_INT, 0, 0, MPI_COMM_SELF, &send);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_SELF);
    MPI_Recv(&received, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE);
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    EXPECT_EQ(sum, rank);
    EXPECT_EQ(received, rank);
}

int main(void)
{
    return RUN_TESTS(send_first_or_receive_first, comm_self_is_private_to_each_rank);
}
