/* A case for each view of the debugger, chosen by the first argument. */
#include <mpi.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char name[3];
    double mass;
    int id;
} Particle;

static int rank, size;

/* Rank 0 waits with the wrong tag for rank 1, and on the wrong communicator for rank 2. */
static void misses(void)
{
    static int large[4096];
    int small = 0;
    MPI_Comm side;
    MPI_Request requests[2];
    MPI_Comm_dup(MPI_COMM_WORLD, &side);
    MPI_Comm_set_name(side, "side\033[2J");
    if (rank == 0) {
        MPI_Irecv(&small, 1, MPI_INT, 1, 7, MPI_COMM_WORLD, &requests[0]);
        MPI_Irecv(large, 4096, MPI_INT, 2, 5, MPI_COMM_WORLD, &requests[1]);
        MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    } else if (rank == 1) {
        MPI_Send(&small, 1, MPI_INT, 0, 8, MPI_COMM_WORLD);
    } else {
        MPI_Send(large, 4096, MPI_INT, 0, 5, side);
    }
}

static void race(void)
{
    static char bytes[4000];
    for (int i = 1; rank == 0 && i < size; i++)
        MPI_Recv(bytes, sizeof bytes, MPI_CHAR, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    if (rank > 0)
        MPI_Send(bytes, (size - rank) * 1000, MPI_CHAR, 0, 0, MPI_COMM_WORLD);
}

static void payloads(void)
{
    const Particle particles[2] = {{"a\033\n", 1.5, 7}, {"xyz", -2.25, 8}};
    const int matrix[3][2] = {{1, 2}, {3, 4}, {5, 6}};
    const int lengths[] = {3, 1, 1};
    const MPI_Aint places[] = {offsetof(Particle, name), offsetof(Particle, mass), offsetof(Particle, id)};
    const MPI_Datatype fields[] = {MPI_CHAR, MPI_DOUBLE, MPI_INT};
    MPI_Datatype particle, column;
    MPI_Type_create_struct(3, lengths, places, fields, &particle);
    MPI_Type_vector(3, 1, 2, MPI_INT, &column);
    MPI_Type_commit(&particle);
    MPI_Type_commit(&column);
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    Particle room[3];
    if (rank == 0) {
        MPI_Send(particles, 2, particle, 1, 1, MPI_COMM_WORLD);
        MPI_Send(&matrix[0][1], 1, column, 1, 2, MPI_COMM_WORLD);
        MPI_Send(matrix, 4, MPI_INT, 1, 3, MPI_COMM_WORLD);
    } else {
        MPI_Recv(room, 3, particle, 0, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        MPI_Recv(room, 2, MPI_INT, 0, 2, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        MPI_Recv(room, 2, MPI_DOUBLE, 0, 3, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
    MPI_Type_free(&particle);
    MPI_Type_free(&column);
}

static void gather(void)
{
    int all[8];
    MPI_Allgather(&rank, 1, MPI_INT, all, 1, MPI_INT, MPI_COMM_WORLD);
}

static void absent(void)
{
    if (rank != 2)
        MPI_Barrier(MPI_COMM_WORLD);
}

static void ring(void)
{
    MPI_Ssend(&rank, 1, MPI_INT, (rank + 1) % size, 0, MPI_COMM_WORLD);
}

static void chatter(void)
{
    printf("ready\n");
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == 1)
        fprintf(stderr, "\033]0;title\007a\tb \xff 100%% %c.\n", 0);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } CASES[] = {{"misses", misses}, {"race", race}, {"payloads", payloads}, {"gather", gather},
                 {"absent", absent}, {"ring", ring}, {"chatter", chatter}};
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        if (argc > 1 && strcmp(argv[1], CASES[i].name) == 0)
            CASES[i].run();
    MPI_Finalize();
    return 0;
}
