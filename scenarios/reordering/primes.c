/*
 * Each worker counts the primes in its own range, and rank 0 prints the running totals.
 * It is right while the counts arrive in rank order. Compile with -DFIXED for the mended program.
 */
#include <mpi.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { RANGE = 1000, ROOT = 0, TAG = 0 };

static bool is_prime(int number)
{
    for (int divisor = 2; divisor * divisor <= number; divisor++)
        if (number % divisor == 0)
            return false;
    return number > 1;
}

static void count_range(int worker)
{
    int primes = 0;
    for (int number = (worker - 1) * RANGE; number < worker * RANGE; number++)
        primes += is_prime(number);
    MPI_Send(&primes, 1, MPI_INT, ROOT, TAG, MPI_COMM_WORLD);
}

static void print_totals(int workers)
{
    int total = 0;
    for (int worker = 1; worker <= workers; worker++) {
#ifdef FIXED
        int source = worker;
#else
        int source = MPI_ANY_SOURCE; /* the bug: whoever comes next is taken for `worker` */
#endif
        int primes;
        MPI_Recv(&primes, 1, MPI_INT, source, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        total += primes;
        printf("%d primes below %d\n", total, worker * RANGE);
    }
}

int main(int argc, char **argv)
{
    int rank, ranks;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    if (rank == ROOT)
        print_totals(ranks - 1);
    else
        count_range(rank);
    MPI_Finalize();
    return EXIT_SUCCESS;
}
