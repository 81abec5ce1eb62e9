// A call site below a template, a lambda, the standard library and an operator.
#include <algorithm>
#include <functional>
#include <mpi.h>
#include <vector>

namespace mesh
{

template <typename T> class Grid
{
  public:
    template <int Tag> void send(int peer)
    {
        MPI_Send(&cell, sizeof cell, MPI_BYTE, peer, Tag, MPI_COMM_WORLD);
    }

    void operator<<(const std::vector<int> &peers)
    {
        const std::function<void(int)> to_each = [this](int peer) { send<7>(peer); };
        std::for_each(peers.begin(), peers.end(), to_each);
    }

  private:
    T cell{};
};

} // namespace mesh

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    mesh::Grid<double>() << std::vector<int>{9};
    MPI_Finalize();
}
