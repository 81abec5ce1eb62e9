/*
 * The reducing collectives, blocking and nonblocking. Each runs with empty, small and large operands,
 * with and without MPI_IN_PLACE.
 * ranks: 1 2 5
 */
#include "expect.h"

static int operands[MAX_RANKS * LARGE], result[MAX_RANKS * LARGE + 1];

/* The variant under test. */
static int count, root;
static bool in_place;

/* Element i of rank r is 100 r + i. Returns the send buffer argument. */
static const void *contribute(int elements, bool stays_in_place)
{
    fill_untouched(result, elements + 1);
    fill_sequence(stays_in_place ? result : operands, elements, 100 * rank);
    return stays_in_place ? MPI_IN_PLACE : operands;
}

static void expect_sums(int contributors, int first, int elements)
{
    for (int i = 0; i < elements; i++)
        EXPECT_EQ(result[i], 100 * contributors * (contributors - 1) / 2 + contributors * (first + i));
    if (!in_place)
        EXPECT_EQ(result[elements], UNTOUCHED);
}

static void check_reduce(void)
{
    if (UNDER_MPICH && in_place && collective_form == BLOCKING && root > 0 && count == LARGE) /* it crashes */
        return;
    const void *source = contribute(count, in_place && rank == root);
    COLLECTIVE(MPI_Reduce, MPI_Ireduce, source, rank == root ? result : NULL, count, MPI_INT, MPI_SUM, root,
               MPI_COMM_WORLD);
    expect_sums(ranks, 0, rank == root ? count : 0);
}

static void check_allreduce(void)
{
    COLLECTIVE(MPI_Allreduce, MPI_Iallreduce, contribute(count, in_place), result, count, MPI_INT, MPI_SUM,
               MPI_COMM_WORLD);
    expect_sums(ranks, 0, count);
}

static void check_scans(void)
{
    COLLECTIVE(MPI_Scan, MPI_Iscan, contribute(count, in_place), result, count, MPI_INT, MPI_SUM,
               MPI_COMM_WORLD);
    expect_sums(rank + 1, 0, count);
    COLLECTIVE(MPI_Exscan, MPI_Iexscan, contribute(count, in_place), result, count, MPI_INT, MPI_SUM,
               MPI_COMM_WORLD);
    if (rank > 0)
        expect_sums(rank, 0, count);
    else if (in_place)
        EXPECT_SEQUENCE(result, count, 0);
}

static void check_reduce_scatter_block(void)
{
    const void *source = contribute(ranks * count, in_place);
    COLLECTIVE(MPI_Reduce_scatter_block, MPI_Ireduce_scatter_block, source, result, count, MPI_INT, MPI_SUM,
               MPI_COMM_WORLD);
    expect_sums(ranks, rank * count, count);
}

static void check_reduce_scatter(void)
{
    int counts[MAX_RANKS] = {0}, total = 0, first = 0;
    for (int peer = 0; peer < ranks; peer++) {
        counts[peer] = count * ((peer + 1) % 3) / 2;
        total += counts[peer];
        first += peer < rank ? counts[peer] : 0;
    }
    COLLECTIVE(MPI_Reduce_scatter, MPI_Ireduce_scatter, contribute(total, in_place), result, counts, MPI_INT,
               MPI_SUM, MPI_COMM_WORLD);
    expect_sums(ranks, first, counts[rank]);
}

static void every_variant(void)
{
    const int counts[] = {3, 0, LARGE};
    for (int variant = 0; variant < 2 * LENGTH(counts); variant++) {
        count = counts[variant / 2];
        in_place = variant % 2;
        root = (variant + 1) % ranks;
        check_reduce();
        check_allreduce();
        check_scans();
        check_reduce_scatter_block();
        check_reduce_scatter();
    }
}

int main(void)
{
    return RUN_COLLECTIVE_TESTS(every_variant);
}
