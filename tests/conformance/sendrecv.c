/*
 * MPI_Sendrecv and MPI_Sendrecv_replace, which must shift round a ring without buffering.
 * ranks: 1 2 5
 */
#include "expect.h"

static int outgoing[LARGE], incoming[LARGE];

static void the_halves_differ_in_count_and_tag(void)
{
    MPI_Status status;
    fill_sequence(outgoing, LARGE, rank);
    MPI_Sendrecv(outgoing, LARGE - rank, MPI_INT, next, rank, incoming, LARGE, MPI_INT, MPI_ANY_SOURCE,
                 MPI_ANY_TAG, MPI_COMM_WORLD, &status);
    EXPECT_STATUS(status, previous, previous, LARGE - previous);
    EXPECT_SEQUENCE(incoming, LARGE - previous, previous);
}

static void the_halves_interleave_in_one_array(void)
{
    int values[] = {rank, UNTOUCHED, 10 + rank, UNTOUCHED};
    MPI_Datatype alternate = every_other_int(2);
    MPI_Sendrecv(values, 1, alternate, next, 0, values + 1, 1, alternate, previous, 0, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
    EXPECT_INTS(values, rank, previous, 10 + rank, 10 + previous);
    MPI_Type_free(&alternate);
}

static void it_matches_ordinary_calls(void)
{
    int value = rank;
    if (rank == 0 && ranks > 1) {
        MPI_Sendrecv_replace(&value, 1, MPI_INT, 1, 0, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        EXPECT_EQ(value, 1);
    } else if (rank == 1) {
        MPI_Ssend(&rank, 1, MPI_INT, 0, 0, MPI_COMM_WORLD); /* lands before rank 0 can send */
        MPI_Recv(&value, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        EXPECT_EQ(value, 0);
    }
}

static void replace_goes_full_circle(void)
{
    fill_sequence(incoming, LARGE, rank);
    for (int hops = 1; hops <= ranks; hops++) {
        MPI_Status status;
        MPI_Sendrecv_replace(incoming, LARGE, MPI_INT, previous, hops, next, hops, MPI_COMM_WORLD, &status);
        EXPECT_STATUS(status, next, hops, LARGE);
        EXPECT_SEQUENCE(incoming, LARGE, (rank + hops) % ranks);
    }
}

static void replace_keeps_the_gaps(void)
{
    int values[] = {rank, -rank, 10 + rank, -rank};
    MPI_Datatype spaced = every_other_int(1);
    MPI_Sendrecv_replace(values, 2, spaced, next, 0, previous, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    EXPECT_INTS(values, previous, -rank, 10 + previous, -rank);
    MPI_Type_free(&spaced);
}

static void the_nonblocking_forms_go_round_together(void)
{
    MPI_Request requests[2];
    MPI_Status statuses[2];
    int replaced[] = {rank, 10 + rank};
    fill_sequence(outgoing, LARGE, rank);
    MPI_Isendrecv(outgoing, LARGE, MPI_INT, next, 1, incoming, LARGE, MPI_INT, previous, 1, MPI_COMM_WORLD,
                  &requests[0]);
    MPI_Isendrecv_replace(replaced, 2, MPI_INT, previous, 2, next, 2, MPI_COMM_WORLD, &requests[1]);
    MPI_Waitall(2, requests, statuses);
    EXPECT_SEQUENCE(incoming, LARGE, previous);
    EXPECT_INTS(replaced, next, 10 + next);
    if (!UNDER_MPICH) { /* it leaves the status empty */
        EXPECT_STATUS(statuses[0], previous, 1, LARGE);
        EXPECT_STATUS(statuses[1], next, 2, 2);
    }
}

static void a_nonblocking_shift_has_open_ends(void)
{
    MPI_Request request;
    int value = rank;
    MPI_Isendrecv_replace(&value, 1, MPI_INT, next ? next : MPI_PROC_NULL, 0, rank ? previous : MPI_PROC_NULL,
                          0, MPI_COMM_WORLD, &request);
    for (int done = false; !done;)
        MPI_Test(&request, &done, MPI_STATUS_IGNORE);
    EXPECT_EQ(value, rank ? previous : 0);
}

static void a_freed_exchange_goes_on(void)
{
    static int received;
    MPI_Request request;
    if (UNDER_MPICH) /* it cannot free such a request */
        return;
    MPI_Isendrecv(&rank, 1, MPI_INT, next, 0, &received, 1, MPI_INT, previous, 0, MPI_COMM_WORLD, &request);
    MPI_Request_free(&request);
    MPI_Sendrecv(NULL, 0, MPI_INT, next, 0, NULL, 0, MPI_INT, previous, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

int main(void)
{
    return RUN_TESTS(the_halves_differ_in_count_and_tag, the_halves_interleave_in_one_array,
                     it_matches_ordinary_calls, replace_goes_full_circle, replace_keeps_the_gaps,
                     the_nonblocking_forms_go_round_together, a_nonblocking_shift_has_open_ends,
                     a_freed_exchange_goes_on);
}
