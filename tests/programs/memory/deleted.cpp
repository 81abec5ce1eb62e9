// A vector that is destroyed while its data are being sent, unless there is an argument.
#include <mpi.h>
#include <vector>

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    MPI_Request request;
    {
        std::vector<double> values(3, 1.5);
        MPI_Isend(values.data(), 3, MPI_DOUBLE, 0, 0, MPI_COMM_SELF, &request);
        double copy[3];
        MPI_Recv(copy, 3, MPI_DOUBLE, 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE);
        if (argc > 1)
            MPI_Wait(&request, MPI_STATUS_IGNORE);
    }
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Finalize();
    return 0;
}
