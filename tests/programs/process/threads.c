/* OpenMP, with MPI calls between its parallel regions and inside them. */
#include "../cases.h"

#include <omp.h>

static void between(void)
{
    int sum = 0;
#pragma omp parallel reduction(+ : sum)
    sum++;
    MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    printf("%d threads in all\n", sum);
}

static void own_settings(void)
{
    omp_set_num_threads(rank + 1);
    MPI_Barrier(MPI_COMM_WORLD);
    between();
}

static void inside(void)
{
    int sum = 0;
#pragma omp parallel for schedule(dynamic)
    for (int i = 1; i <= 4; i++) {
#pragma omp critical
        {
            int part = i * (rank + 1);
            if (omp_get_thread_num() == 0)
                MPI_Allreduce(MPI_IN_PLACE, &part, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
            sum += part;
        }
    }
    printf("%d\n", sum);
}

static void master_waits(void)
{
#pragma omp parallel
#pragma omp master
    MPI_Barrier(MPI_COMM_WORLD);
}

static void timed(void)
{
    int early = 0;
#pragma omp parallel reduction(+ : early)
    for (int i = 0; i < 1000; i++)
        early += omp_get_wtime() < 1;
    printf("%d readings in the first second\n", early);
}

RUN_CASES(CASE(between), CASE(own_settings), CASE(inside), CASE(master_waits), CASE(timed))
