/* Mistakes with generalised requests, nonblocking exchanges, error codes and external32. */
#include "../cases.h"

static int query(void *state, MPI_Status *status)
{
    return state || !status;
}

static int release(void *state)
{
    return state != NULL;
}

static int cancel(void *state, int is_complete)
{
    return state && is_complete;
}

static MPI_Request start(void)
{
    MPI_Request request;
    MPI_Grequest_start(query, release, cancel, NULL, &request);
    return request;
}

static void waited_for(void)
{
    MPI_Request request = start();
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void polled_for(void)
{
    MPI_Request request = start();
    for (int done = 0; !done;)
        MPI_Test(&request, &done, MPI_STATUS_IGNORE);
}

static void forgotten(void)
{
    MPI_Request request = start();
    MPI_Request_free(&request);
}

/* Correct: no schedule can make the first test succeed, or the first wait take the generalised request. */
static void completed_late(void)
{
    int mine = rank, theirs, done, index;
    MPI_Request requests[2] = {start()};
    MPI_Isendrecv(&mine, 1, MPI_INT, 1 - rank, 0, &theirs, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD,
                  &requests[1]);
    MPI_Test(&requests[0], &done, MPI_STATUS_IGNORE);
    MPI_Waitany(2, requests, &index, MPI_STATUS_IGNORE);
    MPI_Grequest_complete(requests[0]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
}

/* Correct: rank 0's exchange has its message early, but its own is received only after the other request's.
 */
static void half_done(void)
{
    int values[3] = {0}, index;
    MPI_Request requests[2];
    if (rank == 0) {
        MPI_Isendrecv(&values[0], 1, MPI_INT, 1, 0, &values[1], 1, MPI_INT, 1, 0, MPI_COMM_WORLD,
                      &requests[0]);
        MPI_Irecv(&values[2], 1, MPI_INT, 1, 1, MPI_COMM_WORLD, &requests[1]);
        MPI_Waitany(2, requests, &index, MPI_STATUS_IGNORE);
        MPI_Barrier(MPI_COMM_WORLD);
        MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    } else {
        MPI_Send(values, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
        MPI_Send(values, 1, MPI_INT, 0, 1, MPI_COMM_WORLD);
        MPI_Barrier(MPI_COMM_WORLD);
        MPI_Recv(values, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
}

static void exchange_modified(void)
{
    int mine = 1, theirs;
    MPI_Request request;
    MPI_Isendrecv(&mine, 1, MPI_INT, rank, 0, &theirs, 1, MPI_INT, rank, 0, MPI_COMM_WORLD, &request);
    mine++;
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void exchange_stuck(void)
{
    int value = 0;
    MPI_Request request;
    MPI_Isendrecv_replace(&value, 1, MPI_INT, 1 - rank, 0, 1 - rank, 1, MPI_COMM_WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void ignore_error(MPI_Win *window, int *code, ...)
{
    printf("%d %d\n", window != NULL, *code);
}

static void arguments(void)
{
    char packed[4];
    int code;
    MPI_Errhandler for_windows;
    MPI_Request request = start();
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    MPI_Grequest_complete(request);
    MPI_Grequest_complete(request);
    MPI_Request_free(&request);
    MPI_Add_error_code(1000, &code);
    MPI_Add_error_string(MPI_ERR_ARG, "mine now");
    MPI_Pack_external("native", &rank, 1, MPI_INT, packed, sizeof packed, &(MPI_Aint){0});
    MPI_Pack_external("external32", &rank, 1, MPI_INT, packed, sizeof packed, &(MPI_Aint){1});
    MPI_Win_create_errhandler(ignore_error, &for_windows);
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, for_windows);
}

RUN_CASES(CASE(waited_for), CASE(polled_for), CASE(forgotten), CASE(completed_late), CASE(half_done),
          CASE(exchange_modified), CASE(exchange_stuck), CASE(arguments))
