/* Prints its arguments. It refers to nothing of SMPI's but weak symbols. */
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    for (int i = 0; i < argc; i++)
        printf("[%s]", argv[i]);
    puts("");
    return MPI_Finalize();
}
