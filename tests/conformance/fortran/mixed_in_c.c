/* The other half of mixed.F90. */
#include <mpi.h>

MPI_Fint start_send_in_c(MPI_Fint comm, MPI_Fint type, int destination)
{
    static const int answer = 42;
    MPI_Request request;
    MPI_Isend(&answer, 1, MPI_Type_f2c(type), destination, 9, MPI_Comm_f2c(comm), &request);
    return MPI_Request_c2f(request);
}

int tag_in_c(void *status)
{
    MPI_Status converted;
#ifdef USE_MPI_F08
    if (status == MPI_F08_STATUS_IGNORE)
        return -1;
    MPI_Status_f082c(status, &converted);
#else
    if (status == MPI_F_STATUS_IGNORE)
        return -1;
    MPI_Status_f2c(status, &converted);
#endif
    return converted.MPI_TAG;
}

void increment_in_c(MPI_Fint comm, int keyval)
{
    MPI_Aint *value;
    int found;
    MPI_Comm_get_attr(MPI_Comm_f2c(comm), keyval, &value, &found);
    MPI_Comm_set_attr(MPI_Comm_f2c(comm), keyval, (void *)(*value + 1));
}
