/* Each case misuses the memory of a pending operation in one way. Two ranks or more. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { MOST_RANKS = 8, WORDS = 4 };
#define WORLD MPI_COMM_WORLD

static int rank, size, next, previous;
static int in[MOST_RANKS], out[MOST_RANKS] = {1, 2, 3, 4, 5, 6, 7, 8};
static MPI_Request request, other;

static void send_words(void)
{
    MPI_Send(out, WORDS, MPI_INT, next, 0, WORLD);
}

static void receive_words(void)
{
    MPI_Recv(in, WORDS, MPI_INT, previous, 0, WORLD, MPI_STATUS_IGNORE);
}

static void freed(void)
{
    int *buffer = malloc(1 << 20);
    MPI_Irecv(buffer, WORDS, MPI_INT, previous, 0, WORLD, &request);
    free(buffer);
    send_words();
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void reallocated(void)
{
    int *buffer = calloc(WORDS, sizeof *buffer);
    MPI_Isend(buffer, WORDS, MPI_INT, next, 0, WORLD, &request);
    buffer = realloc(buffer, (WORDS + 1) * sizeof *buffer);
    receive_words();
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    free(buffer);
}

static void unmapped(void)
{
    void *buffer = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    MPI_Irecv(buffer, WORDS, MPI_INT, previous, 0, WORLD, &request);
    munmap(buffer, 4096);
    send_words();
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static inline void post_receive(void)
{
    int words[WORDS];
    MPI_Irecv(words, WORDS, MPI_INT, previous, 0, WORLD, &request);
}

static void returned(void)
{
    post_receive();
    send_words();
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void block(void)
{
    if (size > 1) {
        int words[WORDS] = {rank};
        MPI_Isend(words, WORDS, MPI_INT, next, 0, WORLD, &request);
    }
    receive_words();
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void modified(void)
{
    MPI_Isend(out, WORDS, MPI_INT, next, 0, WORLD, &request);
    out[2] = 30;
    receive_words();
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void overwritten(void)
{
    MPI_Irecv(in, WORDS, MPI_INT, previous, 0, WORLD, &request);
    send_words();
    MPI_Barrier(WORLD);
    in[1] = 20;
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void given_up(void)
{
    MPI_Isend(out, WORDS, MPI_INT, next, 0, WORLD, &request);
    MPI_Request_free(&request);
    MPI_Barrier(WORLD);
    out[0] = 10;
    receive_words();
}

static void crossed(void)
{
    MPI_Datatype even;
    MPI_Type_vector(WORDS, 1, 2, MPI_INT, &even);
    MPI_Type_commit(&even);
    MPI_Irecv(in, 1, even, previous, 0, WORLD, &request);
    MPI_Irecv(&in[6], 1, MPI_INT, previous, 1, WORLD, &other);
    MPI_Type_free(&even);
    send_words();
    MPI_Send(out, 1, MPI_INT, next, 1, WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Wait(&other, MPI_STATUS_IGNORE);
}

static void aliased(void)
{
    const int counts[MOST_RANKS] = {2, 2, 2, 2}, places[MOST_RANKS] = {0, 1, 2, 3};
    MPI_Sendrecv(in, 2, MPI_INT, next, 0, &in[1], 2, MPI_INT, previous, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Allreduce(in, in, 1, MPI_INT, MPI_SUM, WORLD);
    MPI_Gatherv(out, 2, MPI_INT, in, counts, places, MPI_INT, 0, WORLD);
}

static void recounted(void)
{
    int counts[MOST_RANKS] = {1, 1, 1, 1}, places[MOST_RANKS] = {0, 1, 2, 3};
    MPI_Iallgatherv(&out[rank], 1, MPI_INT, in, counts, places, MPI_INT, WORLD, &request);
    places[0] = 1;
    places[1] = 0;
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void retyped(void)
{
    const int one = 1;
    const MPI_Aint zero = 0;
    MPI_Datatype types[] = {MPI_INT};
    MPI_Comm ring;
    MPI_Dist_graph_create_adjacent(WORLD, 1, &previous, &one, 1, &next, &one, MPI_INFO_NULL, 0, &ring);
    MPI_Ineighbor_alltoallw(out, &one, &zero, types, in, &one, &zero, types, ring, &request);
    types[0] = MPI_FLOAT;
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Comm_free(&ring);
}

static void leaked(void)
{
    post_receive();
    send_words();
    MPI_Barrier(WORLD);
}

int main(int argc, char **argv)
{
#define CASE(name)  \
    {               \
#name, name \
    }
    static const struct {
        const char *name;
        void (*run)(void);
    } CASES[] = {CASE(freed),     CASE(reallocated), CASE(unmapped), CASE(returned), CASE(block),
                 CASE(modified),  CASE(overwritten), CASE(given_up), CASE(crossed),  CASE(aliased),
                 CASE(recounted), CASE(retyped),     CASE(leaked)};
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    next = (rank + 1) % size;
    previous = (rank + size - 1) % size;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        if (strcmp(argv[1], CASES[i].name) == 0)
            CASES[i].run();
    if (rank == 0 && argc > 2)
        printf("%d %d %d %d\n", in[0], in[1], in[2], in[3]);
    MPI_Finalize();
    return 0;
}
