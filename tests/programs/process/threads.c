/* Sums over threads and ranks, calling MPI after the parallel region or, with an argument, inside it. */
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    int provided, sum = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
#pragma omp parallel num_threads(2)
    {
#pragma omp atomic
        sum++;
#pragma omp barrier
#pragma omp master
        if (argc > 1)
            MPI_Barrier(MPI_COMM_WORLD);
    }
    MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    printf("%d\n", sum);
    return MPI_Finalize();
}
