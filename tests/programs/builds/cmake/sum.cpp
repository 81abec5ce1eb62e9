#include <iostream>
#include <mpi.h>

int main(int argc, char **argv)
{
    int sum;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &sum);
    const bool is_first = sum == 0;
    MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    if (is_first)
        std::cout << "C++ sum " << sum << '\n';
    MPI_Finalize();
}
