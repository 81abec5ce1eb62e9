/*
 * The Wait and Test families on active, inactive and null requests.
 * ranks: 1 2 3
 */
#include "expect.h"

enum { SLOTS = 5, NULL_SLOT = 1, INACTIVE_SLOT = 3, ACTIVE_SLOTS = 3 };

#define EXPECT_EMPTY(status) EXPECT_STATUS(status, MPI_ANY_SOURCE, MPI_ANY_TAG, 0)

/* Each active slot receives its own index, under that tag. */
static MPI_Request requests[SLOTS];
static int received[SLOTS];

static bool is_active(int slot)
{
    return slot != NULL_SLOT && slot != INACTIVE_SLOT;
}

static void post_receives(void)
{
    fill_untouched(received, SLOTS);
    requests[NULL_SLOT] = MPI_REQUEST_NULL;
    MPI_Recv_init(&received[INACTIVE_SLOT], 1, MPI_INT, previous, INACTIVE_SLOT, MPI_COMM_WORLD,
                  &requests[INACTIVE_SLOT]);
    for (int slot = 0; slot < SLOTS; slot++)
        if (is_active(slot))
            MPI_Irecv(&received[slot], 1, MPI_INT, previous, slot, MPI_COMM_WORLD, &requests[slot]);
}

static void send_to_slot(int slot)
{
    MPI_Send(&slot, 1, MPI_INT, next, slot, MPI_COMM_WORLD);
}

static void post_and_send(void)
{
    post_receives();
    for (int slot = 0; slot < SLOTS; slot++)
        if (is_active(slot))
            send_to_slot(slot);
}

static void expect_completed(int slot, MPI_Status status)
{
    if (is_active(slot))
        EXPECT_STATUS(status, previous, slot, 1);
    else
        EXPECT_EMPTY(status);
    EXPECT_EQ(requests[slot] == MPI_REQUEST_NULL, slot != INACTIVE_SLOT);
}

static void expect_all_received(void)
{
    EXPECT_INTS(received, 0, UNTOUCHED, 2, UNTOUCHED, 4);
    MPI_Request_free(&requests[INACTIVE_SLOT]);
}

/* The Test family, polled until it behaves as the Wait family does. */

static int poll_one(MPI_Request *request, MPI_Status *status)
{
    for (int done = 0; !done;)
        MPI_Test(request, &done, status);
    return MPI_SUCCESS;
}

static int poll_all(int count, MPI_Request *list, MPI_Status *statuses)
{
    for (int done = 0; !done;)
        MPI_Testall(count, list, &done, statuses);
    return MPI_SUCCESS;
}

static int poll_any(int count, MPI_Request *list, int *index, MPI_Status *status)
{
    for (int done = 0; !done;)
        MPI_Testany(count, list, index, &done, status);
    return MPI_SUCCESS;
}

static int poll_some(int count, MPI_Request *list, int *completed, int *indices, MPI_Status *statuses)
{
    for (*completed = 0; *completed == 0;)
        MPI_Testsome(count, list, completed, indices, statuses);
    return MPI_SUCCESS;
}

static void check_one(int (*complete)(MPI_Request *, MPI_Status *))
{
    post_and_send();
    for (int slot = 0; slot < SLOTS; slot++) {
        MPI_Status status = {0};
        complete(&requests[slot], &status);
        expect_completed(slot, status);
    }
    expect_all_received();
}

static void check_all(int (*complete)(int, MPI_Request *, MPI_Status *))
{
    MPI_Status statuses[SLOTS] = {0};
    post_and_send();
    complete(0, requests, statuses);
    complete(SLOTS, requests, statuses);
    for (int slot = 0; slot < SLOTS; slot++)
        expect_completed(slot, statuses[slot]);
    expect_all_received();
}

static void check_any(int (*complete)(int, MPI_Request *, int *, MPI_Status *))
{
    MPI_Status status;
    int slot;
    post_and_send();
    for (int i = 0; i < ACTIVE_SLOTS; i++) {
        complete(SLOTS, requests, &slot, &status);
        EXPECT(slot >= 0 && is_active(slot));
        expect_completed(slot, status);
    }
    complete(SLOTS, requests, &slot, &status);
    EXPECT_EQ(slot, MPI_UNDEFINED);
    if (!(UNDER_MPICH && complete == poll_any)) /* its MPI_Testany leaves the status as it was */
        EXPECT_EMPTY(status);
    expect_all_received();
}

static void check_some(int (*complete)(int, MPI_Request *, int *, int *, MPI_Status *))
{
    MPI_Status statuses[SLOTS];
    int slots[SLOTS], completed;
    post_and_send();
    for (int left = ACTIVE_SLOTS; left > 0; left -= completed) {
        complete(SLOTS, requests, &completed, slots, statuses);
        EXPECT(completed >= 1 && completed <= left);
        for (int i = 0; i < completed; i++)
            expect_completed(slots[i], statuses[i]);
    }
    complete(SLOTS, requests, &completed, slots, statuses);
    EXPECT_EQ(completed, MPI_UNDEFINED);
    expect_all_received();
}

static void wait_family(void)
{
    check_one(MPI_Wait);
    check_all(MPI_Waitall);
    check_any(MPI_Waitany);
    check_some(MPI_Waitsome);
}

static void test_family(void)
{
    check_one(poll_one);
    check_all(poll_all);
    check_any(poll_any);
    check_some(poll_some);
}

static void statuses_can_be_ignored(void)
{
    MPI_Status *volatile ignore = MPI_STATUSES_IGNORE; /* or gcc warns that it is too small an array */
    int slots[SLOTS], completed;
    post_and_send();
    MPI_Waitsome(SLOTS, requests, &completed, slots, ignore);
    MPI_Waitall(SLOTS, requests, ignore);
    expect_all_received();
}

static void expect_nothing_complete(void)
{
    MPI_Status statuses[SLOTS];
    int slots[SLOTS], done, completed;
    MPI_Test(&requests[0], &done, statuses);
    EXPECT(!done);
    MPI_Request_get_status(requests[0], &done, statuses);
    EXPECT(!done);
    MPI_Testany(SLOTS, requests, slots, &done, statuses);
    EXPECT(!done);
    EXPECT_EQ(slots[0], MPI_UNDEFINED);
    MPI_Testsome(SLOTS, requests, &completed, slots, statuses);
    EXPECT_EQ(completed, 0);
}

static void unfinished_tests_leave_requests_alone(void)
{
    MPI_Status statuses[SLOTS];
    int done = 0;
    post_receives();
    expect_nothing_complete();
    MPI_Barrier(MPI_COMM_WORLD);

    send_to_slot(2);
    while (!done)
        MPI_Request_get_status(requests[2], &done, &statuses[2]);
    EXPECT_STATUS(statuses[2], previous, 2, 1);
    MPI_Testall(SLOTS, requests, &done, statuses);
    EXPECT(!done);
    EXPECT(requests[2] != MPI_REQUEST_NULL);
    MPI_Barrier(MPI_COMM_WORLD);

    send_to_slot(0);
    send_to_slot(4);
    MPI_Waitall(SLOTS, requests, statuses);
    expect_completed(2, statuses[2]);
    expect_all_received();
}

static void status_of_an_idle_request_is_empty(void)
{
    MPI_Request idle[2] = {MPI_REQUEST_NULL};
    MPI_Send_init(&rank, 1, MPI_INT, next, 0, MPI_COMM_WORLD, &idle[1]);
    for (int i = 0; i < LENGTH(idle); i++) {
        MPI_Status status = {0};
        int done, cancelled;
        MPI_Request_get_status(idle[i], &done, &status);
        EXPECT(done);
        EXPECT_EMPTY(status);
        MPI_Test_cancelled(&status, &cancelled);
        EXPECT(!cancelled);
    }
    MPI_Request_free(&idle[1]);
}

/* The barrier after the case tells each sender that its buffer is free again. */
static void freed_sends_still_arrive(void)
{
    static int outgoing[LARGE], incoming[LARGE];
    MPI_Request sends[2];
    fill_sequence(outgoing, LARGE, rank);
    MPI_Isend(outgoing, LARGE, MPI_INT, next, 0, MPI_COMM_WORLD, &sends[0]);
    MPI_Send_init(outgoing, LARGE, MPI_INT, next, 1, MPI_COMM_WORLD, &sends[1]);
    MPI_Start(&sends[1]);
    for (int tag = 0; tag < LENGTH(sends); tag++) {
        MPI_Request_free(&sends[tag]);
        EXPECT(sends[tag] == MPI_REQUEST_NULL);
        fill_untouched(incoming, LARGE);
        MPI_Recv(incoming, LARGE, MPI_INT, previous, tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        EXPECT_SEQUENCE(incoming, LARGE, previous);
    }
}

int main(void)
{
    return RUN_TESTS(wait_family, test_family, statuses_can_be_ignored, unfinished_tests_leave_requests_alone,
                     status_of_an_idle_request_is_empty, freed_sends_still_arrive);
}
