/* Faults that few schedules show. The argument names one. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD

static int rank, size;

static void send_to(int peer, int value)
{
    MPI_Send(&value, 1, MPI_INT, peer, 0, WORLD);
}

static int receive_from(int peer)
{
    int value;
    MPI_Recv(&value, 1, MPI_INT, peer, 0, WORLD, MPI_STATUS_IGNORE);
    return value;
}

/* Whether rank 0 hears first from the last rank, which is by far the slowest. */
static int last_comes_first(void)
{
    if (rank == size - 1)
        usleep(100);
    if (rank) {
        send_to(0, rank);
        return 0;
    }
    const int first = receive_from(MPI_ANY_SOURCE);
    for (int i = 2; i < size; i++)
        receive_from(MPI_ANY_SOURCE);
    return first == size - 1;
}

static void crash(void)
{
    if (last_comes_first())
        abort();
}

static void spin(void)
{
    for (volatile int is_stuck = last_comes_first(); is_stuck;)
        continue;
}

static void print(void)
{
    const int is_odd = last_comes_first();
    if (!rank)
        printf("the winner is %s\n", is_odd ? "unusual" : "usual");
}

static void seed(void)
{
    last_comes_first();
    printf("seed %d\n", (int)getpid());
}

/* In each round both others send, and only in one does their order matter. */
static void round_900(void)
{
    for (int round = 1; round <= 1000; round++) {
        if (last_comes_first() && round == 900)
            abort();
        MPI_Barrier(WORLD);
    }
}

/* Rank 1's message can overtake rank 0's only if rank 0's is buffered, and then ranks 0 and 2 both send
 * before they receive. */
static void mixed(void)
{
    if (rank == 0) {
        send_to(2, 0);
        send_to(1, 0);
        send_to(2, 0);
        receive_from(2);
    } else if (rank == 1) {
        send_to(2, receive_from(0) + 1);
    } else {
        const int is_overtaken = receive_from(MPI_ANY_SOURCE);
        receive_from(is_overtaken ? 0 : 1);
        if (is_overtaken)
            send_to(0, 0);
        receive_from(0);
        if (!is_overtaken)
            send_to(0, 0);
    }
}

static void head_to_head(void)
{
    static double mine[2000], theirs[2000];
    MPI_Send(mine, 2000, MPI_DOUBLE, 1 - rank, 0, WORLD);
    MPI_Recv(theirs, 2000, MPI_DOUBLE, 1 - rank, 0, WORLD, MPI_STATUS_IGNORE);
}

/* Rank 1 reports to rank 0 early only if it hears from rank 2 last. Otherwise it waits to
 * be asked, so most runs do not show it as a rival of the others. */
static void late_rival(void)
{
    if (rank == 0) {
        receive_from(MPI_ANY_SOURCE);
        send_to(1, 0);
        for (int i = 2; i < size; i++)
            receive_from(MPI_ANY_SOURCE);
    } else if (rank == 1) {
        int last = 0, value;
        for (int i = 2; i < size; i++)
            MPI_Recv(&last, 1, MPI_INT, MPI_ANY_SOURCE, 1, WORLD, MPI_STATUS_IGNORE);
        MPI_Request question;
        MPI_Irecv(&value, 1, MPI_INT, 0, 0, WORLD, &question);
        if (last != 2)
            MPI_Wait(&question, MPI_STATUS_IGNORE);
        send_to(0, rank);
        MPI_Wait(&question, MPI_STATUS_IGNORE);
    } else {
        MPI_Send(&rank, 1, MPI_INT, 1, 1, WORLD);
        send_to(0, rank);
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } CASES[] = {
        {"crash", crash},
        {"spin", spin},
        {"print", print},
        {"seed", seed},
        {"round-900", round_900},
        {"mixed", mixed},
        {"head-to-head", head_to_head},
        {"late-rival", late_rival},
    };
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        if (strcmp(argv[1], CASES[i].name) == 0)
            CASES[i].run();
    return MPI_Finalize();
}
