/* Each rank adds up the kinetic energy of its tile, and all learn the total. Nothing here is wrong. */
#include <mpi.h>
#include <stdio.h>

enum { CELLS = 1000 };

static double tile_energy(int tile)
{
    double energy = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        const double speed = 1.0 / (1 + (cell + 7 * tile) % 97) + 0.1 * tile;
        energy += speed * speed / 2;
    }
    return energy;
}

int main(int argc, char **argv)
{
    int rank;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    double own = tile_energy(rank), total;
    MPI_Allreduce(&own, &total, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    if (rank == 0)
        printf("energy %.17g\n", total);
    return MPI_Finalize();
}
