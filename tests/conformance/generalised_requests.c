/*
 * Generalised requests: when each callback runs, and what becomes of its result.
 * ranks: 2
 */
#include "expect.h"

typedef struct {
    char calls[8]; /* q for query, f for free; c and C for cancel, before and after completion */
    int query_error, free_error;
} Task;

static void note(Task *task, char call)
{
    task->calls[strlen(task->calls)] = call;
}

static int query_task(void *state, MPI_Status *status)
{
    Task *task = state;
    note(task, 'q');
    status->MPI_SOURCE = 5;
    status->MPI_TAG = 6;
    MPI_Status_set_elements(status, MPI_INT, 7);
    MPI_Status_set_cancelled(status, task->calls[0] == 'c');
    return task->query_error;
}

static int free_task(void *task)
{
    note(task, 'f');
    return ((Task *)task)->free_error;
}

static int cancel_task(void *task, int is_complete)
{
    note(task, is_complete ? 'C' : 'c');
    return MPI_SUCCESS;
}

static MPI_Request start(Task *task)
{
    MPI_Request request;
    MPI_Grequest_start(query_task, free_task, cancel_task, task, &request);
    return request;
}

static void a_test_fails_until_completion(void)
{
    Task task = {0};
    MPI_Request request = start(&task);
    MPI_Status status;
    int done;
    MPI_Test(&request, &done, &status);
    EXPECT(!done);
    MPI_Grequest_complete(request);
    EXPECT_STRING(task.calls, "");
    for (done = false; !done;)
        MPI_Request_get_status(request, &done, &status);
    EXPECT_STATUS(status, 5, 6, 7);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    EXPECT_STRING(task.calls, "qqf");
    EXPECT(request == MPI_REQUEST_NULL);
}

static void the_later_of_freeing_and_completing_releases_it(void)
{
    Task early = {0}, late = {0};
    MPI_Request request = start(&early), copy = request;
    MPI_Request_free(&request);
    EXPECT_STRING(early.calls, UNDER_MPICH ? "f" : "");
    MPI_Grequest_complete(copy);
    EXPECT_STRING(early.calls, "f");

    request = start(&late);
    MPI_Grequest_complete(request);
    MPI_Request_free(&request);
    EXPECT_STRING(late.calls, "f");
}

static void cancelling_is_up_to_the_program(void)
{
    Task task = {0};
    MPI_Request request = start(&task);
    MPI_Status status;
    int cancelled;
    MPI_Cancel(&request);
    MPI_Grequest_complete(request);
    MPI_Cancel(&request);
    MPI_Wait(&request, &status);
    MPI_Test_cancelled(&status, &cancelled);
    EXPECT(cancelled);
    EXPECT_STRING(task.calls, "cCqf");
}

static void it_mixes_with_messages(void)
{
    Task task = {0};
    MPI_Request requests[2] = {start(&task)};
    int received, index, done;
    MPI_Irecv(&received, 1, MPI_INT, previous, 0, MPI_COMM_WORLD, &requests[1]);
    MPI_Send(&rank, 1, MPI_INT, next, 0, MPI_COMM_WORLD);
    MPI_Testall(2, requests, &done, MPI_STATUSES_IGNORE);
    EXPECT(!done);
    MPI_Waitany(2, requests, &index, MPI_STATUS_IGNORE);
    EXPECT(index == 1 && received == previous);
    MPI_Testany(2, requests, &index, &done, MPI_STATUS_IGNORE);
    EXPECT(!done && index == MPI_UNDEFINED);
    MPI_Testsome(2, requests, &done, (int[2]){0}, MPI_STATUSES_IGNORE);
    EXPECT_EQ(done, 0);
    MPI_Grequest_complete(requests[0]);
    MPI_Waitany(2, requests, &index, MPI_STATUS_IGNORE);
    EXPECT_EQ(index, 0);
}

static void errors_of_callbacks_reach_the_wait(void)
{
    Task tasks[4] = {[1].query_error = MPI_ERR_IO, [3].free_error = MPI_ERR_NO_MEM};
    MPI_Request requests[4];
    MPI_Status statuses[3] = {{.MPI_ERROR = UNTOUCHED}, {.MPI_ERROR = UNTOUCHED}, {.MPI_ERROR = UNTOUCHED}};
    for (int i = 0; i < 4; i++)
        MPI_Grequest_complete(requests[i] = start(&tasks[i]));
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    EXPECT_EQ(MPI_Waitall(3, requests, statuses), MPI_ERR_IN_STATUS);
    EXPECT_EQ(MPI_Wait(&requests[3], MPI_STATUS_IGNORE), MPI_ERR_NO_MEM);
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_ARE_FATAL);
    for (int i = 0; i < 3 && !UNDER_MPICH; i++) /* it wraps a callback's code in one of its own */
        EXPECT_EQ(statuses[i].MPI_ERROR, tasks[i].query_error);
}

int main(void)
{
    return RUN_TESTS(a_test_fails_until_completion, the_later_of_freeing_and_completing_releases_it,
                     cancelling_is_up_to_the_program, it_mixes_with_messages,
                     errors_of_callbacks_reach_the_wait);
}
