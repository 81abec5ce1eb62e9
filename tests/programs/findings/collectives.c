/* Collectives on whose arguments the ranks disagree. */
#include "../cases.h"

static int mine[8], all[64];

static void call(void)
{
    if (rank == 2)
        MPI_Reduce(mine, all, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
    else
        MPI_Bcast(mine, 1, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Barrier(MPI_COMM_WORLD);
}

static void root(void)
{
    MPI_Bcast(mine, 1, MPI_INT, rank / 2, MPI_COMM_WORLD);
}

static void operation(void)
{
    for (int round = 0; round < 3; round++)
        MPI_Allreduce(mine, all, 1, MPI_INT, rank ? MPI_SUM : MPI_MAX, MPI_COMM_WORLD);
}

static void count(void)
{
    MPI_Bcast(mine, rank ? 2 : 4, MPI_INT, 0, MPI_COMM_WORLD);
}

static void type(void)
{
    MPI_Allgather((char *)mine, 1, rank == 3 ? MPI_FLOAT : MPI_INT, all, 1, MPI_INT, MPI_COMM_WORLD);
}

static void one_pair_of_counts(void)
{
    MPI_Gatherv(mine, rank == 2 ? 1 : 5, MPI_INT, all, (int[]){5, 5, 5, 5}, (int[]){0, 5, 10, 15}, MPI_INT, 0,
                MPI_COMM_WORLD);
}

static void silent_peer(void)
{
    const int places[] = {0, 1, 2, 3}, sent[] = {0, 0, 0, 0}, expected[] = {0, 0, 0, rank == 1};
    MPI_Alltoallv(mine, sent, places, MPI_INT, all, expected, places, MPI_INT, MPI_COMM_WORLD);
}

static void blocking_against_nonblocking(void)
{
    MPI_Request request = MPI_REQUEST_NULL;
    if (rank == 0)
        MPI_Barrier(MPI_COMM_WORLD);
    else
        MPI_Ibarrier(MPI_COMM_WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void only_the_root(void)
{
    if (rank == 0)
        MPI_Bcast(mine, 1, MPI_INT, 0, MPI_COMM_WORLD);
}

static void grid(void)
{
    MPI_Comm cart;
    MPI_Cart_create(MPI_COMM_WORLD, 2, (int[]){rank ? 2 : 4, rank ? 2 : 1}, (int[]){0, 0}, 0, &cart);
}

RUN_CASES(CASE(call), CASE(root), CASE(operation), CASE(count), CASE(type), CASE(one_pair_of_counts),
          CASE(silent_peer), CASE(blocking_against_nonblocking), CASE(only_the_root), CASE(grid))
