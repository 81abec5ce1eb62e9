/*
 * A band of smoke drifts north-east over a grid of tiles, one a rank and four to a row.
 * The result depends on the order of the hosts. Compile with -DFIXED for the mended program, or with
 * -DBARRIER for an attempt at a cure that hangs.
 */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TILES_PER_ROW = 4, WIDTH = 384, HEIGHT = 4 };
enum { STEPS = 4, EAST_SUBSTEPS = 12, POLAR_EAST_SUBSTEPS = 14 }; /* cells narrow towards the pole */
enum { SOUTH_HALO = 0, NORTH_HALO = HEIGHT + 1 };
enum { ROW_TAG = 1, COLUMN_TAG = 2 };

static const double wind = 0.25, diffusion = 0.125; /* in cells a step or substep */

typedef struct {
    int west, east, south, north;
    double smoke[HEIGHT + 2][WIDTH];
} Tile;

static void place_tile(Tile *tile, int rank, int ranks)
{
    int column = rank % TILES_PER_ROW, first = rank - column;
    tile->west = first + (column + TILES_PER_ROW - 1) % TILES_PER_ROW;
    tile->east = first + (column + 1) % TILES_PER_ROW;
    tile->south = first > 0 ? rank - TILES_PER_ROW : MPI_PROC_NULL;
    tile->north = rank + TILES_PER_ROW < ranks ? rank + TILES_PER_ROW : MPI_PROC_NULL;
    if (tile->south == MPI_PROC_NULL)
        for (int x = 0; x < WIDTH; x++)
            tile->smoke[HEIGHT][x] = 1 + x % 3;
}

/* A row of clean air travels as an empty message. */
static void send_row(const double *row, int neighbour, MPI_Request *request)
{
    int cells = WIDTH;
    while (cells > 0 && row[cells - 1] == 0)
        cells--;
    MPI_Isend(row, cells, MPI_DOUBLE, neighbour, ROW_TAG, MPI_COMM_WORLD, request);
}

static void receive_row(Tile *tile, int source)
{
    double row[WIDTH] = {0};
    MPI_Status status;
    MPI_Recv(row, WIDTH, MPI_DOUBLE, source, ROW_TAG, MPI_COMM_WORLD, &status);
    memcpy(tile->smoke[status.MPI_SOURCE == tile->south ? SOUTH_HALO : NORTH_HALO], row, sizeof row);
}

static void exchange_rows(Tile *tile)
{
    const int neighbours[] = {tile->south, tile->north};
    MPI_Request sends[2];
    send_row(tile->smoke[1], tile->south, &sends[0]);
    send_row(tile->smoke[HEIGHT], tile->north, &sends[1]);
    for (int side = 0; side < 2; side++) {
        if (neighbours[side] == MPI_PROC_NULL)
            continue;
#ifdef FIXED
        receive_row(tile, neighbours[side]);
#else
        receive_row(tile, MPI_ANY_SOURCE); /* the bug: both messages may come from one neighbour */
#endif
#ifdef BARRIER
        MPI_Barrier(MPI_COMM_WORLD); /* once a neighbour, and the outer rows of tiles have only one */
#endif
    }
    MPI_Waitall(2, sends, MPI_STATUSES_IGNORE);
}

/* What passes from a cell to the one downwind of it. */
static double flux(double upwind, double downwind)
{
    return wind * upwind + diffusion * (upwind - downwind);
}

/* Nothing passes the southern edge of the grid. */
static void blow_north(Tile *tile)
{
    exchange_rows(tile);
    for (int x = 0; x < WIDTH; x++) {
        double in = tile->south == MPI_PROC_NULL ? 0 : flux(tile->smoke[SOUTH_HALO][x], tile->smoke[1][x]);
        for (int y = 1; y <= HEIGHT; y++) {
            double out = flux(tile->smoke[y][x], tile->smoke[y + 1][x]);
            tile->smoke[y][x] += in - out;
            in = out;
        }
    }
}

/* The grid wraps round from east to west. */
static void blow_east(Tile *tile)
{
    double leaving[HEIGHT], entering[HEIGHT];
    for (int y = 1; y <= HEIGHT; y++)
        leaving[y - 1] = tile->smoke[y][WIDTH - 1];
    MPI_Sendrecv(leaving, HEIGHT, MPI_DOUBLE, tile->east, COLUMN_TAG, entering, HEIGHT, MPI_DOUBLE,
                 tile->west, COLUMN_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    for (int y = 1; y <= HEIGHT; y++) {
        double *row = tile->smoke[y];
        for (int x = WIDTH - 1; x >= 0; x--)
            row[x] += wind * ((x > 0 ? row[x - 1] : entering[y - 1]) - row[x]);
    }
}

static double mass(const Tile *tile)
{
    double sum = 0;
    for (int y = 1; y <= HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            sum += tile->smoke[y][x];
    return sum;
}

int main(int argc, char **argv)
{
    static Tile tile;
    int rank, ranks;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    if (ranks % TILES_PER_ROW != 0) {
        fprintf(stderr, "advect needs a multiple of %d ranks\n", TILES_PER_ROW);
        MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
    }
    place_tile(&tile, rank, ranks);
    double before = mass(&tile);

    int substeps = tile.north == MPI_PROC_NULL ? POLAR_EAST_SUBSTEPS : EAST_SUBSTEPS;
    for (int step = 0; step < STEPS; step++) {
        for (int substep = 0; substep < substeps; substep++)
            blow_east(&tile);
        blow_north(&tile);
    }
    MPI_Barrier(MPI_COMM_WORLD);

    double masses[] = {before, mass(&tile)}, totals[2];
    MPI_Reduce(masses, totals, 2, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
    if (rank == 0)
        printf("mass %.3f before, %.3f after\n", totals[0], totals[1]);
    MPI_Finalize();
    return EXIT_SUCCESS;
}
