#include "grid.h"

#include <stdbool.h>

enum { TAG = 0 };

Grid grid_create(void)
{
    Grid grid = {.blocks = {0}};
    const int periodic[DIMS] = {false};
    MPI_Comm_size(MPI_COMM_WORLD, &grid.ranks);
    MPI_Dims_create(grid.ranks, DIMS, grid.blocks);
    MPI_Cart_create(MPI_COMM_WORLD, DIMS, grid.blocks, periodic, false, &grid.comm);
    MPI_Comm_rank(grid.comm, &grid.rank);
    MPI_Cart_coords(grid.comm, grid.rank, DIMS, grid.coords);
    return grid;
}

void grid_free(Grid *grid)
{
    MPI_Comm_free(&grid->comm);
}

static double *face_cell(Block *block, int axis, int layer, int cell)
{
    int index[DIMS];
    index[axis] = layer;
    index[(axis + 1) % DIMS] = cell / SIDE;
    index[(axis + 2) % DIMS] = cell % SIDE;
    return &block->at[index[0]][index[1]][index[2]];
}

void update_halo(const Grid *grid, Block *block)
{
    const int halo_layer[] = {0, SIDE - 1}, border_layer[] = {1, SIDE - 2};
    for (int axis = DIMS - 1; axis >= 0; axis--) {
        double outgoing[2][FACE_CELLS], incoming[2][FACE_CELLS];
        MPI_Request requests[4];
        MPI_Status statuses[4];
        int neighbours[2], pending = 0;
        MPI_Cart_shift(grid->comm, axis, 1, &neighbours[0], &neighbours[1]);

        for (int side = 0; side < 2; side++) {
            int peer = neighbours[side];
            if (peer == MPI_PROC_NULL)
                continue;
            for (int cell = 0; cell < FACE_CELLS; cell++)
                outgoing[side][cell] = *face_cell(block, axis, border_layer[side], cell);
            MPI_Irecv(incoming[side], FACE_CELLS, MPI_DOUBLE, peer, TAG, grid->comm, &requests[pending++]);
            MPI_Isend(outgoing[side], FACE_CELLS, MPI_DOUBLE, peer, TAG, grid->comm, &requests[pending++]);
        }
        MPI_Waitall(pending, requests, statuses);

        for (int side = 0; side < 2; side++)
            for (int cell = 0; neighbours[side] != MPI_PROC_NULL && cell < FACE_CELLS; cell++)
                *face_cell(block, axis, halo_layer[side], cell) = incoming[side][cell];
    }
}

static void copy_interior(const Block *block, double *cells)
{
    for (int x = 1; x <= INNER_SIDE; x++)
        for (int y = 1; y <= INNER_SIDE; y++)
            for (int z = 1; z <= INNER_SIDE; z++)
                *cells++ = block->at[x][y][z];
}

void gather(const Grid *grid, const Block *block, double *global)
{
    if (grid->rank == ROOT) {
        copy_interior(block, global);
        for (int peer = 1; peer < grid->ranks; peer++)
            MPI_Recv(&global[peer * INNER_CELLS], INNER_CELLS, MPI_DOUBLE, peer, TAG, grid->comm,
                     MPI_STATUS_IGNORE);
    } else {
        static double interior[INNER_CELLS];
        MPI_Request request;
        copy_interior(block, interior);
        MPI_Isend(interior, INNER_CELLS, MPI_DOUBLE, ROOT, TAG, grid->comm, &request);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
    }
}
