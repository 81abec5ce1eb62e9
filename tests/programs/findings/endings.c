/* Ranks that crash, abort or leave early. */
#include "../cases.h"

#include <assert.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static volatile int zero, forever = 1;

static void null_pointer(void)
{
    int *volatile nowhere = NULL;
    printf("rank %d was here", rank);
    *nowhere = 1; // NOLINT(clang-analyzer-core.NullDereference)
}

static void division(void)
{
    if (rank == 1)
        printf("%d\n", size / zero);
}

static void assertion(void)
{
    assert(rank < 1);
}

static int descend(int depth)
{
    volatile char frame[256] = {0};
    return forever ? descend(depth + 1) + frame[0] : depth;
}

static void recursion(void)
{
    descend(0);
}

static void large_array(void)
{
    volatile char array[20 << 20];
    array[0] = 1;
}

static void wild_buffer(void)
{
    MPI_Send((void *)0x100000, 100, MPI_INT, rank, 0, MPI_COMM_WORLD);
}

static void killed(void)
{
    MPI_Barrier(MPI_COMM_WORLD);
    raise(SIGKILL);
}

static void aborts(void)
{
    if (rank == 1)
        MPI_Abort(MPI_COMM_WORLD, 0);
    MPI_Barrier(MPI_COMM_WORLD);
}

static void exits_early(void)
{
    if (rank == 1)
        exit(4);
    MPI_Barrier(MPI_COMM_WORLD);
}

static void skips_finalize(void)
{
    exit(0);
}

static void fails_at_the_end(void)
{
    MPI_Finalize();
    exit(rank ? 0 : 9);
}

static void spins(void)
{
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == size - 1) {
        sleep(1);
        puts("spinning");
        for (;;) {
        }
    }
    MPI_Barrier(MPI_COMM_WORLD);
}

RUN_CASES(CASE(null_pointer), CASE(division), CASE(assertion), CASE(recursion), CASE(large_array),
          CASE(wild_buffer), CASE(killed), CASE(aborts), CASE(exits_early), CASE(skips_finalize),
          CASE(fails_at_the_end), CASE(spins))
