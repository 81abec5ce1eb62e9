/* A 3-D grid cut into one block a rank. The outer layer of a block is its halo: a copy of its neighbours'
 * cells. */
#ifndef GRID_H
#define GRID_H

#include <mpi.h>

enum {
    DIMS = 3,
    SIDE = 32,
    INNER_SIDE = SIDE - 2,
    FACE_CELLS = SIDE * SIDE,
    INNER_CELLS = INNER_SIDE * INNER_SIDE * INNER_SIDE,
    ROOT = 0
};

typedef struct {
    double at[SIDE][SIDE][SIDE];
} Block;

typedef struct {
    MPI_Comm comm;
    int rank, ranks;
    int blocks[DIMS], coords[DIMS];
} Grid;

Grid grid_create(void);
void grid_free(Grid *grid);

/* Fills the halo from the neighbouring blocks. At the edge of the grid it stays as it is. */
void update_halo(const Grid *grid, Block *block);

/* Collects INNER_CELLS values from each rank, in rank order. Only the root's `global` is written. */
void gather(const Grid *grid, const Block *block, double *global);

#endif
