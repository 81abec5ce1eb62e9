// A vector is read through the standard library while its receive is pending.
#include <memory>
#include <mpi.h>
#include <numeric>
#include <vector>

struct Summer {
    virtual ~Summer() = default;
    virtual double sum(const std::vector<double> &values) const
    {
        return std::accumulate(values.begin(), values.end(), 0.0);
    }
};

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    const auto summer = std::make_shared<Summer>();
    std::vector<double> halo(4), edge(2);
    MPI_Request request;
    MPI_Irecv(&halo[2], 2, MPI_DOUBLE, 0, 0, MPI_COMM_SELF, &request);
    edge[0] = summer->sum(edge) + halo[1];
    edge[1] = summer->sum(halo);
    MPI_Send(edge.data(), 2, MPI_DOUBLE, 0, 0, MPI_COMM_SELF);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    return MPI_Finalize();
}
