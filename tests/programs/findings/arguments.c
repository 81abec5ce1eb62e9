/* Invalid arguments. With errors returned, one run meets them all. */
#include "../cases.h"

static int value;

static void fatal(void)
{
    MPI_Send(&value, 1, MPI_INT, rank + size, 0, MPI_COMM_WORLD);
    puts("not reached");
}

static void expect(int code, int class)
{
    if (code != class)
        printf("got error %d, not %d\n", code, class);
}

static void values(void)
{
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    expect(MPI_Send(&value, -1, MPI_INT, 0, 0, MPI_COMM_WORLD), MPI_ERR_COUNT);
    expect(MPI_Send(&value, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD), MPI_ERR_RANK);
    expect(MPI_Send(&value, 1, MPI_INT, 0, -5, MPI_COMM_WORLD), MPI_ERR_TAG);
    expect(MPI_Send(NULL, 1, MPI_INT, 0, 0, MPI_COMM_WORLD), MPI_ERR_BUFFER);
    expect(MPI_Bsend(&value, 1, MPI_INT, 0, 0, MPI_COMM_WORLD), MPI_ERR_BUFFER);
    expect(MPI_Bcast(&value, 1, MPI_INT, 1, MPI_COMM_WORLD), MPI_ERR_ROOT);
    expect(MPI_Bcast(MPI_IN_PLACE, 1, MPI_INT, 0, MPI_COMM_WORLD), MPI_ERR_BUFFER);
    expect(MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_FLOAT, MPI_BAND, MPI_COMM_WORLD), MPI_ERR_OP);
    expect(MPI_Gatherv(&value, 1, MPI_INT, &rank, (int[]){-2}, (int[]){0}, MPI_INT, 0, MPI_COMM_WORLD),
           MPI_ERR_COUNT);
    expect(MPI_Comm_rank(MPI_COMM_WORLD, NULL), MPI_ERR_ARG);
}

static void handles(void)
{
    MPI_Datatype pair;
    MPI_Comm copy, world = MPI_COMM_WORLD;
    MPI_Request requests[2];
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    expect(MPI_Barrier(MPI_COMM_NULL), MPI_ERR_COMM);
    expect(MPI_Barrier((MPI_Comm)&value), MPI_ERR_COMM);
    expect(MPI_Barrier((MPI_Comm)MPI_INT), MPI_ERR_COMM);
    expect(MPI_Comm_free(&world), MPI_ERR_COMM);
    expect(MPI_Bcast(&value, 1, MPI_DATATYPE_NULL, 0, MPI_COMM_WORLD), MPI_ERR_TYPE);
    MPI_Type_contiguous(2, MPI_SHORT, &pair);
    expect(MPI_Bcast(&value, 1, pair, 0, MPI_COMM_WORLD), MPI_ERR_TYPE);

    MPI_Comm_dup(MPI_COMM_WORLD, &copy);
    MPI_Comm stale = copy;
    MPI_Comm_free(&copy);
    expect(MPI_Barrier(stale), MPI_ERR_COMM);

    MPI_Ibarrier(MPI_COMM_WORLD, &requests[0]);
    requests[1] = requests[0];
    expect(MPI_Waitall(2, requests, MPI_STATUSES_IGNORE), MPI_ERR_REQUEST);
    expect(MPI_Start(&requests[0]), MPI_ERR_REQUEST);
    expect(MPI_Request_free(&requests[0]), MPI_ERR_REQUEST);
    expect(MPI_Wait(&requests[0], MPI_STATUS_IGNORE), MPI_SUCCESS);
    expect(MPI_Wait(&requests[1], MPI_STATUS_IGNORE), MPI_ERR_REQUEST);
}

static void init_twice(void)
{
    MPI_Init(NULL, NULL);
}

static void after_finalize(void)
{
    MPI_Finalize();
    MPI_Barrier(MPI_COMM_WORLD);
}

static void unsupported(void)
{
    char port[MPI_MAX_PORT_NAME];
    puts("so far so good");
    MPI_Open_port(MPI_INFO_NULL, port);
    MPI_Close_port(port);
}

RUN_CASES(CASE(fatal), CASE(values), CASE(handles), CASE(init_twice), CASE(after_finalize), CASE(unsupported))
