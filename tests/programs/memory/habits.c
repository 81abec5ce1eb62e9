/* Legal habits, each the nearest neighbour of a misuse. It checks its own results, for any number of ranks.
 */
#include <assert.h>
#include <mpi.h>
#include <stdlib.h>

enum { MOST_RANKS = 8, MANY = 100000 };
#define WORLD MPI_COMM_WORLD

static int rank, size, next, previous;

static void reuse_after_reply(void)
{
    int value = rank, got = -1;
    MPI_Request request;
    for (int round = 0; round < 3; round++, value += size) {
        MPI_Isend(&value, 1, MPI_INT, next, 0, WORLD, &request);
        MPI_Request_free(&request);
        MPI_Recv(&got, 1, MPI_INT, previous, 0, WORLD, MPI_STATUS_IGNORE);
        assert(got == previous + round * size);
        if (round == 0)
            MPI_Sendrecv(NULL, 0, MPI_INT, previous, 1, NULL, 0, MPI_INT, next, 1, WORLD, MPI_STATUS_IGNORE);
        else
            MPI_Barrier(WORLD);
    }
}

static void see_completion_by_status(void)
{
    int value = rank, got, is_done = 0;
    MPI_Request requests[2];
    MPI_Irecv(&got, 1, MPI_INT, previous, 0, WORLD, &requests[0]);
    MPI_Isend(&value, 1, MPI_INT, next, 0, WORLD, &requests[1]);
    for (int i = 0; i < 2; i += is_done)
        MPI_Request_get_status(requests[i], &is_done, MPI_STATUS_IGNORE);
    assert(got == previous);
    value = got = -1;
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    assert(got == -1);
}

/* Each receive's bounds overlap all the others'; all sends share a buffer; and the requests move. */
static void interleave(int columns)
{
    int *matrix = calloc(2 * (size_t)columns, sizeof *matrix), pair[] = {rank, rank + 1}, count = 0;
    MPI_Request *requests = NULL;
    MPI_Datatype column;
    MPI_Type_vector(2, 1, columns, MPI_INT, &column);
    MPI_Type_commit(&column);
    for (int i = 0; i < columns; i++) {
        if (!(i & (i - 1)))
            requests = realloc(requests, 4 * (size_t)(i + 1) * sizeof(MPI_Request));
        MPI_Irecv(&matrix[i], 1, column, previous, 0, WORLD, &requests[count++]);
        MPI_Isend(pair, 2, MPI_INT, next, 0, WORLD, &requests[count++]);
    }
    MPI_Type_free(&column);
    MPI_Waitall(count, requests, MPI_STATUSES_IGNORE);
    assert(matrix[columns - 1] == previous && matrix[columns] == previous + 1);
    free(requests);
    free(matrix);
}

static void share_harmlessly(void)
{
    int value = rank;
    MPI_Request requests[4];
    MPI_Irecv(&value, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD, &requests[0]);
    MPI_Irecv(&value, 0, MPI_INT, previous, 1, WORLD, &requests[1]);
    MPI_Isend(&value, 0, MPI_INT, next, 1, WORLD, &requests[2]);
    MPI_Sendrecv_replace(&value, 1, MPI_INT, next, 0, previous, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Sendrecv(&value, 1, MPI_INT, MPI_PROC_NULL, 0, &value, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD,
                 MPI_STATUS_IGNORE);
    MPI_Iallreduce(MPI_IN_PLACE, &value, 1, MPI_INT, MPI_SUM, WORLD, &requests[3]);
    MPI_Waitall(4, requests, MPI_STATUSES_IGNORE);
    assert(value == size * (size - 1) / 2);
}

static void take_turns(void)
{
    int got;
    MPI_Request receives[2];
    for (int tag = 0; tag < 2; tag++)
        MPI_Recv_init(&got, 1, MPI_INT, previous, tag, WORLD, &receives[tag]);
    for (int tag = 0; tag < 2; tag++) {
        MPI_Start(&receives[tag]);
        MPI_Send(&tag, 1, MPI_INT, next, tag, WORLD);
        MPI_Wait(&receives[tag], MPI_STATUS_IGNORE);
        assert(got == tag);
        MPI_Request_free(&receives[tag]);
    }
}

static void send_buffered_from_bottom(void)
{
    static char space[MPI_BSEND_OVERHEAD + 64];
    static int first;
    int last = -1, *unrelated = malloc(sizeof *unrelated), pair[] = {rank, rank}, bytes;
    MPI_Aint places[2];
    MPI_Datatype scattered;
    MPI_Request request;
    MPI_Get_address(&first, &places[0]);
    MPI_Get_address(&last, &places[1]);
    MPI_Type_create_hindexed_block(2, 1, places, MPI_INT, &scattered);
    MPI_Type_commit(&scattered);
    MPI_Irecv(MPI_BOTTOM, 1, scattered, previous, 0, WORLD, &request);
    free(unrelated);
    MPI_Buffer_attach(space, sizeof space);
    MPI_Bsend(pair, 2, MPI_INT, next, 0, WORLD);
    pair[0] = pair[1] = -1;
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    assert(first == previous && last == previous);
    void *detached;
    MPI_Buffer_detach(&detached, &bytes);
    MPI_Type_free(&scattered);
}

static inline void post_exchange(const int *out, int *in, const int *counts, const int *places,
                                 MPI_Datatype *types, MPI_Request *request)
{
    MPI_Comm comm;
    MPI_Comm_dup(WORLD, &comm);
    MPI_Ialltoallw(out, counts, places, types, in, counts, places, types, comm, request);
    for (int i = 0; i < size; i++)
        MPI_Type_free(&types[i]);
    MPI_Comm_free(&comm);
}

static void free_handles_early(void)
{
    int out[MOST_RANKS], in[MOST_RANKS], counts[MOST_RANKS], places[MOST_RANKS];
    MPI_Datatype types[MOST_RANKS];
    MPI_Request request;
    for (int i = 0; i < size; i++) {
        out[i] = 10 * rank + i;
        counts[i] = 1;
        places[i] = (size - 1 - i) * (int)sizeof(int);
        MPI_Type_dup(MPI_INT, &types[i]);
    }
    post_exchange(out, in, counts, places, types, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    assert(in[0] == 10 * (size - 1) + size - 1 - rank);
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    next = (rank + 1) % size;
    previous = (rank + size - 1) % size;
    reuse_after_reply();
    see_completion_by_status();
    interleave(argc > 1 ? MANY : 200);
    share_harmlessly();
    take_turns();
    send_buffered_from_bottom();
    free_handles_early();
    MPI_Finalize();
    return 0;
}
