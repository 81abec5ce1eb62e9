/*
 * A hot spot cools by diffusion in 3-D, until its peak has halved.
 * It works on one rank and dies in update_halo on eight. Compile with -DFIXED for the mended program.
 */
#include "grid.h"

#include <stdio.h>
#include <stdlib.h>

enum { MIN_STEPS = 3 };

static const double initial_peak = 100, cool_enough = 50; /* degrees Celsius */
static const double spot_radius_squared = 6;
static const double diffusion_number = 0.125; /* stable up to 1/6 */

static double squared_distance_from_centre(const Grid *grid, int axis, int index)
{
    double distance = grid->coords[axis] * INNER_SIDE + index - grid->blocks[axis] * INNER_SIDE / 2.0;
    return distance * distance;
}

static void place_hot_spot(const Grid *grid, Block *block)
{
    for (int x = 1; x <= INNER_SIDE; x++)
        for (int y = 1; y <= INNER_SIDE; y++)
            for (int z = 1; z <= INNER_SIDE; z++) {
                double squared = squared_distance_from_centre(grid, 0, x) +
                                 squared_distance_from_centre(grid, 1, y) +
                                 squared_distance_from_centre(grid, 2, z);
                block->at[x][y][z] = squared <= spot_radius_squared ? initial_peak : 0;
            }
}

static void diffuse(Block *block)
{
    static Block old;
    old = *block;
    for (int x = 1; x <= INNER_SIDE; x++)
        for (int y = 1; y <= INNER_SIDE; y++)
            for (int z = 1; z <= INNER_SIDE; z++) {
                double around = old.at[x - 1][y][z] + old.at[x + 1][y][z] + old.at[x][y - 1][z] +
                                old.at[x][y + 1][z] + old.at[x][y][z - 1] + old.at[x][y][z + 1];
                block->at[x][y][z] += diffusion_number * (around - 6 * old.at[x][y][z]);
            }
}

static void convert_to_kelvin(Block *block)
{
    for (int cell = 0; cell < SIDE * FACE_CELLS; cell++)
        block->at[cell / FACE_CELLS][cell / SIDE % SIDE][cell % SIDE] += 273.15;
}

static double maximum(const double *values, int count)
{
    double result = values[0];
    for (int i = 1; i < count; i++)
        if (values[i] > result)
            result = values[i];
    return result;
}

int main(int argc, char **argv)
{
    static Block temperature;
    MPI_Init(&argc, &argv);
    Grid grid = grid_create();
    int global_cells = grid.ranks * INNER_CELLS;
    double *global = calloc(global_cells, sizeof *global);
    if (!global)
        abort();
    place_hot_spot(&grid, &temperature);

    int steps = 0;
    double peak = initial_peak;
    while (steps < MIN_STEPS || peak > cool_enough) {
        update_halo(&grid, &temperature);
        diffuse(&temperature);
        gather(&grid, &temperature, global);
        peak = maximum(global, global_cells); /* the bug: away from the root, `global` is all zeros */
#ifdef FIXED
        MPI_Bcast(&peak, 1, MPI_DOUBLE, ROOT, grid.comm);
#endif
        steps++;
    }

    convert_to_kelvin(&temperature);
    gather(&grid, &temperature, global);
    if (grid.rank == ROOT)
        printf("peak temperature %.6f K after %d steps\n", maximum(global, global_cells), steps);
    free(global);
    grid_free(&grid);
    MPI_Finalize();
    return EXIT_SUCCESS;
}
