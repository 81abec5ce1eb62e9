/* Jobs that are large in one way each: extremes JOB SIZE. A job checks its own data, and aborts if they are
 * wrong. */
#include <mpi.h>
#include <stdlib.h>
#include <string.h>

static int rank, ranks;

static void require(int condition)
{
    if (!condition)
        exit(MPI_Abort(MPI_COMM_WORLD, 1));
}

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    require(memory != NULL);
    return memory;
}

static void send_tags(int count)
{
    for (int tag = 0; tag < count; tag++)
        MPI_Send(&tag, 1, MPI_INT, 0, tag, MPI_COMM_WORLD);
}

/* Received last first, so that a search of the queue would be a long one. */
static void unexpected(int count)
{
    if (rank == 1)
        send_tags(count);
    MPI_Barrier(MPI_COMM_WORLD);
    for (int tag = count, value; rank == 0 && tag--;) {
        MPI_Recv(&value, 1, MPI_INT, MPI_ANY_SOURCE, tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        require(value == tag);
    }
}

static void receive_tags(int count, int one_by_one)
{
    int *values = allocate(count, sizeof *values);
    MPI_Request *requests = allocate(count, sizeof(MPI_Request));
    for (int tag = count; rank == 0 && tag--;)
        MPI_Irecv(&values[tag], 1, MPI_INT, 1, tag, MPI_COMM_WORLD, &requests[tag]);
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == 1)
        send_tags(count);
    for (int done = 0, index; rank == 0 && one_by_one && done < count; done++)
        MPI_Waitany(count, requests, &index, MPI_STATUS_IGNORE);
    if (rank == 0)
        MPI_Waitall(count, requests, MPI_STATUSES_IGNORE);
    for (int tag = 0; rank == 0 && tag < count; tag++)
        require(values[tag] == tag);
    free(requests);
    free(values);
}

static void posted(int count)
{
    receive_tags(count, 0);
}

static void waitany(int count)
{
    receive_tags(count, 1);
}

static void communicators(int count)
{
    MPI_Comm *comms = allocate(count, sizeof(MPI_Comm));
    for (int i = 0; i < count; i++)
        MPI_Comm_split(MPI_COMM_WORLD, 0, -rank, &comms[i]);
    for (int i = 0, sum; i < count; i++) {
        MPI_Allreduce(&i, &sum, 1, MPI_INT, MPI_SUM, comms[i]);
        require(sum == i * ranks);
        MPI_Comm_free(&comms[i]);
    }
    free(comms);
}

/* The gaps vary, so that no stride describes them. */
static void blocks(int count)
{
    int *displacements = allocate(count, sizeof *displacements),
        *values = allocate(count, 4 * sizeof *values);
    for (int i = 0; i < count; i++) {
        displacements[i] = 4 * i + (int)((i * 2654435761U) >> 16) % 3;
        values[displacements[i]] = rank == 1 ? i : 0;
    }
    MPI_Datatype type;
    MPI_Type_create_indexed_block(count, 1, displacements, MPI_INT, &type);
    MPI_Type_commit(&type);
    MPI_Request request;
    if (rank == 1)
        MPI_Isend(values, 1, type, 0, 0, MPI_COMM_WORLD, &request);
    else
        MPI_Irecv(values, 1, type, 1, 0, MPI_COMM_WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    for (int i = 0; i < count; i++)
        require(values[displacements[i]] == i);
    MPI_Type_free(&type);
    free(values);
    free(displacements);
}

static void message(int mebibytes)
{
    const int bytes = mebibytes << 20;
    char *buffer = allocate(bytes, 1);
    if (rank == 1)
        MPI_Send(memset(buffer, 1, bytes), bytes, MPI_CHAR, 0, 0, MPI_COMM_WORLD);
    else
        MPI_Recv(buffer, bytes, MPI_CHAR, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    require(buffer[0] == 1 && buffer[bytes - 1] == 1);
    free(buffer);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(int size);
    } JOBS[] = {{"unexpected", unexpected},       {"posted", posted}, {"waitany", waitany},
                {"communicators", communicators}, {"blocks", blocks}, {"message", message}};
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    void (*job)(int size) = NULL;
    for (size_t i = 0; argc == 3 && i < sizeof JOBS / sizeof *JOBS; i++)
        if (strcmp(argv[1], JOBS[i].name) == 0)
            job = JOBS[i].run;
    require(job != NULL);
    job(atoi(argv[2]));
    MPI_Finalize();
    return 0;
}
