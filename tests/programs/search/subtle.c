/* Faults that a search might meet and then lose, and a correct program that it might wrongly blame. */
#include "../cases.h"

#include <assert.h>

static void send_to(int peer, int tag)
{
    MPI_Send(&rank, 1, MPI_INT, peer, tag, MPI_COMM_WORLD);
}

static int receive_from(int peer, int tag)
{
    int sender;
    MPI_Recv(&sender, 1, MPI_INT, peer, tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return sender;
}

static int has_message(int peer, int tag)
{
    int flag;
    MPI_Iprobe(peer, tag, MPI_COMM_WORLD, &flag, MPI_STATUS_IGNORE);
    return flag;
}

static void gives_up_in_one_round(void)
{
    for (int round = 0; round < 12; round++) {
        if (rank == 1)
            send_to(0, round);
        MPI_Barrier(MPI_COMM_WORLD);
        MPI_Barrier(MPI_COMM_WORLD);
        while (rank == 0 && !has_message(1, round))
            assert(round != 9);
        if (rank == 0)
            receive_from(1, round);
    }
}

/* In a binomial tree, rank 3 gets the broadcast through rank 2. */
static void trusts_the_tree(void)
{
    int value = 0;
    if (rank == 0)
        send_to(2, 0);
    if (rank == 2)
        assert(receive_from(MPI_ANY_SOURCE, 0) == 0);
    MPI_Bcast(&value, 1, MPI_INT, 0, MPI_COMM_WORLD);
    if (rank == 3)
        send_to(2, 0);
    if (rank == 2)
        receive_from(MPI_ANY_SOURCE, 0);
}

static void fails_after_long_polling(void)
{
    if (rank > 0) {
        send_to(0, 0);
        return;
    }
    const int first = receive_from(MPI_ANY_SOURCE, 0);
    receive_from(MPI_ANY_SOURCE, 0);
    for (int i = 0; i < 60000; i++)
        has_message(1, 9);
    assert(first == 1);
}

static void hangs_in_two_ways(void)
{
    if (rank > 0)
        send_to(0, 0);
    else if (receive_from(MPI_ANY_SOURCE, 0) == 1)
        receive_from(1, 7);
    else
        receive_from(2, 8);
}

static void races_through_a_file(void)
{
    int value = 0;
    MPI_Bcast(&value, 1, MPI_INT, 1, MPI_COMM_WORLD);
    if (rank == 0) {
        fclose(fopen("mesh", "w"));
    } else if (rank == 1) {
        send_to(2, receive_from(2, 0));
    } else {
        send_to(1, 0);
        receive_from(1, 2);
        assert(remove("mesh") == 0);
    }
}

/* Rank 2's message looks like a rival for the wildcard, but cannot come before that is matched. */
static void has_a_watchdog(void)
{
    if (rank == 0) {
        int sender;
        MPI_Request request;
        MPI_Irecv(&sender, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &request);
        receive_from(1, 0);
        send_to(2, 1);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        send_to(3, receive_from(2, 0));
    } else if (rank == 1) {
        send_to(0, 0);
        send_to(0, 0);
    } else if (rank == 2) {
        send_to(receive_from(0, 1), 0);
    } else {
        for (const double start = MPI_Wtime(); !has_message(0, 2);)
            assert(MPI_Wtime() - start < 600);
        receive_from(0, 2);
    }
}

static void leaks_and_may_hang(void)
{
    MPI_Request request;
    if (rank > 0) {
        MPI_Isend(&rank, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, &request);
    } else {
        receive_from(MPI_ANY_SOURCE, 0);
        receive_from(2, 0);
    }
}

RUN_CASES(CASE(leaks_and_may_hang), CASE(gives_up_in_one_round), CASE(trusts_the_tree),
          CASE(fails_after_long_polling), CASE(hangs_in_two_ways), CASE(races_through_a_file),
          CASE(has_a_watchdog))
