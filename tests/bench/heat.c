/* Heat flow on a grid that is split by columns. The interior is computed while the halos, one element of each
 * row, are on their way: so nearly all of the work is done among pending buffers. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROWS = 256, COLUMNS = 1024, LAST = COLUMNS - 1 };

typedef double Row[COLUMNS];

static void relax(Row *next, Row *grid, int first, int end)
{
    for (int i = 1; i < ROWS - 1; i++)
        for (int j = first; j < end; j++)
            next[i][j] = (grid[i - 1][j] + grid[i + 1][j] + grid[i][j - 1] + grid[i][j + 1]) / 4 + 1;
}

static void step(Row *next, Row *grid, MPI_Datatype column, int left, int right)
{
    MPI_Request requests[4];
    MPI_Irecv(&grid[0][0], 1, column, left, 0, MPI_COMM_WORLD, &requests[0]);
    MPI_Irecv(&grid[0][LAST], 1, column, right, 1, MPI_COMM_WORLD, &requests[1]);
    MPI_Isend(&grid[0][LAST - 1], 1, column, right, 0, MPI_COMM_WORLD, &requests[2]);
    MPI_Isend(&grid[0][1], 1, column, left, 1, MPI_COMM_WORLD, &requests[3]);
    relax(next, grid, 2, LAST - 1);
    MPI_Waitall(4, requests, MPI_STATUSES_IGNORE);
    relax(next, grid, 1, 2);
    relax(next, grid, LAST - 1, LAST);
}

int main(int argc, char **argv)
{
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_Datatype column;
    MPI_Type_vector(ROWS, 1, COLUMNS, MPI_DOUBLE, &column);
    MPI_Type_commit(&column);
    Row *grids[] = {calloc(ROWS, sizeof(Row)), calloc(ROWS, sizeof(Row))};

    const long steps = strtol(argv[1], NULL, 10);
    for (long i = 0; i < steps; i++)
        step(grids[(i + 1) % 2], grids[i % 2], column, (rank + size - 1) % size, (rank + 1) % size);
    if (rank == 0)
        printf("checksum %.17g\n", grids[steps % 2][2][1]);
    free(grids[0]);
    free(grids[1]);
    MPI_Type_free(&column);
    return MPI_Finalize();
}
