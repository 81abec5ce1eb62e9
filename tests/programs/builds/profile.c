/* A profiling layer that counts sends. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

static int sends;

int MPI_Send(const void *buf, int count, MPI_Datatype datatype, int dest, int tag, MPI_Comm comm)
{
    if (getenv("PROFILE_FAILS"))
        abort();
    sends++;
    return PMPI_Send(buf, count, datatype, dest, tag, comm);
}

int MPI_Finalize(void)
{
    int rank;
    PMPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank == 0)
        printf("sends of rank 0: %d\n", sends);
    return PMPI_Finalize();
}
