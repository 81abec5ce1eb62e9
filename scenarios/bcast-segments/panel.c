/*
 * One step of a blocked matrix product. Rank 0 holds a wide matrix and broadcasts a square panel of it in
 * place, as one strided vector; each other rank receives the panel as plain floats, multiplies it by a vector
 * of ones, and rank 0 compares the results. That is legal MPI, since the type signatures match.
 *
 * With --collect the panel goes the other way: rank 1 has it packed, and rank 0 receives it into the matrix.
 * Compile with -DFIXED for a program that no library's segments can trouble.
 */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 1000, MATRIX_WIDTH = 2 * SIDE, OWNER = 0 };

typedef struct {
    float *first;
    size_t stride; /* from row to row */
} Panel;

static float *row_of(Panel panel, size_t row)
{
    return panel.first + row * panel.stride;
}

#ifdef FIXED
static void copy_panel(Panel from, Panel to)
{
    for (size_t row = 0; row < SIDE; row++)
        memcpy(row_of(to, row), row_of(from, row), SIDE * sizeof(float));
}

static void broadcast_in_matrix(Panel panel, int root)
{
    const Panel packed = {malloc(sizeof(float[SIDE][SIDE])), SIDE};
    copy_panel(panel, packed);
    MPI_Bcast(packed.first, SIDE * SIDE, MPI_FLOAT, root, MPI_COMM_WORLD);
    copy_panel(packed, panel);
    free(packed.first);
}
#else
static void broadcast_in_matrix(Panel panel, int root)
{
    MPI_Datatype rows;
    MPI_Type_vector(SIDE, SIDE, (int)panel.stride, MPI_FLOAT, &rows);
    MPI_Type_commit(&rows);
    MPI_Bcast(panel.first, 1, rows, root, MPI_COMM_WORLD);
    MPI_Type_free(&rows);
}
#endif

static void fill(Panel panel)
{
    for (size_t row = 0; row < SIDE; row++)
        for (size_t column = 0; column < SIDE; column++)
            row_of(panel, row)[column] = (float)(1 + (row + column) % 2);
}

static double product_norm(Panel panel)
{
    double norm = 0;
    for (size_t row = 0; row < SIDE; row++)
        for (size_t column = 0; column < SIDE; column++)
            norm += row_of(panel, row)[column];
    return norm;
}

int main(int argc, char **argv)
{
    int rank;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    const int root = argc > 1 && strcmp(argv[1], "--collect") == 0 ? OWNER + 1 : OWNER;
    const size_t stride = rank == OWNER ? MATRIX_WIDTH : SIDE;
    const Panel panel = {calloc(SIDE * stride, sizeof(float)), stride};
    if (rank == root)
        fill(panel);

    if (rank == OWNER)
        broadcast_in_matrix(panel, root);
    else
        MPI_Bcast(panel.first, SIDE * SIDE, MPI_FLOAT, root, MPI_COMM_WORLD);

    double norm = product_norm(panel), least;
    MPI_Reduce(&norm, &least, 1, MPI_DOUBLE, MPI_MIN, OWNER, MPI_COMM_WORLD);
    if (rank == OWNER)
        printf("the least norm is %.0f\n", least);
    free(panel.first);
    MPI_Finalize();
    return EXIT_SUCCESS;
}
