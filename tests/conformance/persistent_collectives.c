/*
 * What only a persistent collective can do. The other programs on collectives run each call in that form too.
 * ranks: 1 4
 */
#include "expect.h"

enum { ROUNDS = 3 };

static void each_start_reads_the_buffers_anew(void)
{
    int own, sum;
    MPI_Request request;
    MPI_Allreduce_init(&own, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD, MPI_INFO_NULL, &request);
    for (own = 0; own < ROUNDS; own++) {
        MPI_Start(&request);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        EXPECT_EQ(sum, own * ranks);
        EXPECT(request != MPI_REQUEST_NULL);
    }
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Request_free(&request);
}

static void starts_may_come_in_any_order(void)
{
    int values[] = {rank, rank + 100};
    MPI_Request requests[2];
    for (int i = 0; i < 2; i++)
        MPI_Bcast_init(&values[i], 1, MPI_INT, 0, MPI_COMM_WORLD, MPI_INFO_NULL, &requests[i]);
    MPI_Start(&requests[rank % 2]);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Start(&requests[1 - rank % 2]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    EXPECT_INTS(values, 0, 100);

    values[0] = values[1] = rank + 5;
    MPI_Startall(2, requests);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    EXPECT_INTS(values, 5, 5);
    for (int i = 0; i < 2; i++)
        MPI_Request_free(&requests[i]);
}

static void a_request_outlives_its_handles_and_need_never_start(void)
{
    int sent[] = {rank, 0}, received[2 * MAX_RANKS];
    MPI_Comm comm;
    MPI_Request used, unused;
    MPI_Datatype type = every_other_int(1);
    MPI_Comm_dup(MPI_COMM_WORLD, &comm);
    MPI_Barrier_init(comm, MPI_INFO_NULL, &unused);
    MPI_Allgather_init(sent, 1, type, received, 1, MPI_INT, comm, MPI_INFO_NULL, &used);
    MPI_Type_free(&type);
    MPI_Comm_free(&comm);
    MPI_Request_free(&unused);
    MPI_Start(&used);
    MPI_Wait(&used, MPI_STATUS_IGNORE);
    EXPECT_SEQUENCE(received, ranks, 0);
    MPI_Request_free(&used);
}

int main(void)
{
    return RUN_TESTS(each_start_reads_the_buffers_anew, starts_may_come_in_any_order,
                     a_request_outlives_its_handles_and_need_never_start);
}
