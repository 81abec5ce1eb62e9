// Buffers in containers and members: two legal calls, two wrong types, and an overrun.
#include <array>
#include <complex>
#include <mpi.h>
#include <vector>

struct Field {
    std::vector<double> values = std::vector<double>(6);
    long steps = 0;

    void share(MPI_Datatype type)
    {
        MPI_Bcast(values.data() + 2, 2, type, 0, MPI_COMM_SELF);
    }
};

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    Field field;
    std::array<std::complex<float>, 2> waves{};
    field.share(MPI_DOUBLE);
    MPI_Bcast(waves.data(), 4, MPI_FLOAT, 0, MPI_COMM_SELF);

    field.share(MPI_FLOAT);
    MPI_Bcast(&field.steps, 1, MPI_INT, 0, MPI_COMM_SELF);
    MPI_Bcast(&field.values[1], 6, MPI_DOUBLE, 0, MPI_COMM_SELF);
    return MPI_Finalize();
}
