/* One rank sends itself payloads of many types. */
#include <complex.h>
#include <limits.h>
#include <math.h>
#include <mpi.h>
#include <stddef.h>

enum { LARGE = 1 << 20 };

typedef struct {
    char name[3];
    double mass;
    short cell[2];
} Particle;

static char large[LARGE], inbox[LARGE];

static void send(const void *values, int count, MPI_Datatype type, int tag)
{
    MPI_Sendrecv(values, count, type, 0, tag, inbox, count, type, 0, tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void send_derived(const void *values, int count, MPI_Datatype type)
{
    MPI_Type_commit(&type);
    send(values, count, type, 0);
    MPI_Type_free(&type);
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    send((long long[]){LLONG_MIN, -1, LLONG_MAX}, 3, MPI_LONG_LONG, 0);
    send((unsigned char[]){0, 255}, 2, MPI_UNSIGNED_CHAR, 0);
    send((double[]){0.1, 0.1 + 0.2, -0.0, 1e300, INFINITY}, 5, MPI_DOUBLE, 0);
    send((float[]){0.1F, 16777216}, 2, MPI_FLOAT, 0);
    send((double complex[]){1 + 2 * I, 0.5 - I}, 2, MPI_C_DOUBLE_COMPLEX, 0);
    send("red\033[31m\n", 9, MPI_CHAR, 0);
    send("bytes", 5, MPI_BYTE, 0);
    send(NULL, 0, MPI_INT, 0);

    MPI_Datatype type;
    MPI_Type_vector(3, 1, 2, MPI_INT, &type);
    send_derived((int[]){1, 2, 3, 4, 5}, 1, type);
    const MPI_Aint offsets[] = {offsetof(Particle, name), offsetof(Particle, mass), offsetof(Particle, cell)};
    MPI_Type_create_struct(3, (int[]){2, 1, 2}, offsets, (MPI_Datatype[]){MPI_CHAR, MPI_DOUBLE, MPI_SHORT},
                           &type);
    send_derived((Particle[]){{"He", 4.0026, {1, -1}}, {"Ne", 20.18, {2, 0}}}, 2, type);

    send(large, LARGE / sizeof(long), MPI_LONG, 1);
    MPI_Finalize();
    return 0;
}
