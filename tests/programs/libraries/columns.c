/* Broadcasts a million floats, which one rank describes as a single vector and the others one by one.
 * Usage: columns VECTOR_RANK [returns] */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { FLOATS = 1000000, STRIDE = 2 };

int main(int argc, char **argv)
{
    int rank, class = MPI_SUCCESS, arrived = 0;
    MPI_Datatype vector;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (argc > 2)
        MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    MPI_Type_vector(FLOATS, 1, STRIDE, MPI_FLOAT, &vector);
    MPI_Type_commit(&vector);

    const int has_vector = rank == strtol(argv[1], NULL, 10);
    const size_t stride = has_vector ? STRIDE : 1;
    float *data = calloc(FLOATS * stride, sizeof *data);
    for (size_t i = 0; rank == 0 && i < FLOATS; i++)
        data[i * stride] = (float)(i + 1);
    const int error =
        MPI_Bcast(data, has_vector ? 1 : FLOATS, has_vector ? vector : MPI_FLOAT, 0, MPI_COMM_WORLD);
    MPI_Error_class(error, &class);
    for (size_t i = 0; i < FLOATS; i++)
        arrived += data[i * stride] == (float)(i + 1);
    if (rank == 1)
        printf("%s, %d floats\n", class == MPI_ERR_TRUNCATE ? "MPI_ERR_TRUNCATE" : "success", arrived);
    fflush(stdout);

    free(data);
    MPI_Type_free(&vector);
    MPI_Finalize();
    return 0;
}
