/*
 * Cartesian topologies and MPI_Dims_create.
 * ranks: 6 7
 */
#include "expect.h"

enum { ROWS = 2, COLUMNS = 3 };

/* Rows are open and columns periodic. Null on the ranks that do not fit. */
static MPI_Comm grid;
static int row, column;

static int topology_of(MPI_Comm comm)
{
    int topology;
    MPI_Topo_test(comm, &topology);
    return topology;
}

static int dimensions_of(MPI_Comm comm)
{
    int dimensions;
    EXPECT_EQ(topology_of(comm), MPI_CART);
    MPI_Cartdim_get(comm, &dimensions);
    return dimensions;
}

static int rank_at(int at_row, int at_column)
{
    if (at_row < 0 || at_row >= ROWS)
        return MPI_PROC_NULL;
    return at_row * COLUMNS + (at_column % COLUMNS + COLUMNS) % COLUMNS;
}

static void expect_grid(MPI_Comm comm)
{
    int sizes[2], periodic[2], coordinates[2];
    EXPECT_EQ(dimensions_of(comm), 2);
    MPI_Cart_get(comm, 2, sizes, periodic, coordinates);
    EXPECT_INTS(sizes, ROWS, COLUMNS);
    EXPECT(!periodic[0] && periodic[1]);
    EXPECT_INTS(coordinates, row, column);
}

static void check_coordinates(void)
{
    for (int other = 0; other < ROWS * COLUMNS; other++) {
        int coordinates[2], found;
        MPI_Cart_coords(grid, other, 2, coordinates);
        EXPECT_INTS(coordinates, other / COLUMNS, other % COLUMNS);
        coordinates[1] += (other - 3) * COLUMNS; /* whole turns, either way */
        MPI_Cart_rank(grid, coordinates, &found);
        EXPECT_EQ(found, other);
    }
}

static void check_shifts(void)
{
    for (int distance = -4; distance <= 4; distance++) {
        int ends[2];
        MPI_Cart_shift(grid, 0, distance, &ends[0], &ends[1]);
        EXPECT_INTS(ends, rank_at(row - distance, column), rank_at(row + distance, column));
        MPI_Cart_shift(grid, 1, distance, &ends[0], &ends[1]);
        EXPECT_INTS(ends, rank_at(row, column - distance), rank_at(row, column + distance));
    }
}

static void check_only_dup_keeps_the_topology(void)
{
    MPI_Comm copy, split;
    MPI_Comm_dup(grid, &copy);
    MPI_Comm_split(grid, 0, 0, &split);
    expect_grid(copy);
    EXPECT_EQ(topology_of(split), MPI_UNDEFINED);
    MPI_Comm_free(&copy);
    MPI_Comm_free(&split);
}

static void check_line(bool along_row)
{
    MPI_Comm line;
    int size, periodic, position, members[COLUMNS];
    MPI_Cart_sub(grid, INTS(!along_row, along_row), &line);
    EXPECT_EQ(dimensions_of(line), 1);
    MPI_Cart_get(line, 1, &size, &periodic, &position);
    EXPECT_EQ(size, along_row ? COLUMNS : ROWS);
    EXPECT_EQ(periodic != 0, along_row);
    EXPECT_EQ(position, along_row ? column : row);
    MPI_Allgather(&rank, 1, MPI_INT, members, 1, MPI_INT, line);
    for (int i = 0; i < size; i++)
        EXPECT_EQ(members[i], along_row ? rank_at(row, i) : rank_at(i, column));
    MPI_Comm_free(&line);
}

static void two_dimensions(void)
{
    MPI_Cart_create(MPI_COMM_WORLD, 2, INTS(ROWS, COLUMNS), INTS(false, true), false, &grid);
    EXPECT_EQ(grid == MPI_COMM_NULL, rank >= ROWS * COLUMNS);
    if (grid == MPI_COMM_NULL)
        return;
    row = rank / COLUMNS;
    column = rank % COLUMNS;
    expect_grid(grid);
    check_coordinates();
    check_shifts();
    check_only_dup_keeps_the_topology();
    check_line(true);
    check_line(false);
    MPI_Comm_free(&grid);
}

static void a_ring_of_one_is_its_own_neighbour(void)
{
    MPI_Comm ring;
    int ends[2];
    MPI_Cart_create(MPI_COMM_SELF, 1, INTS(1), INTS(true), true, &ring);
    MPI_Cart_shift(ring, 0, 1, &ends[0], &ends[1]);
    EXPECT_INTS(ends, 0, 0);
    MPI_Comm_free(&ring);
}

static void zero_dimensions_hold_one_rank(void)
{
    MPI_Comm point;
    MPI_Cart_create(MPI_COMM_WORLD, 0, INTS(0), INTS(0), false, &point);
    EXPECT_EQ(point != MPI_COMM_NULL, rank == 0);
    if (point == MPI_COMM_NULL)
        return;
    EXPECT_EQ(dimensions_of(point), 0);
    MPI_Comm_free(&point);
}

static void map_places_each_position_once(void)
{
    int position, taken;
    MPI_Cart_map(MPI_COMM_WORLD, 2, INTS(2, 2), INTS(false, false), &position);
    int bit = position == MPI_UNDEFINED ? 0 : 1 << position;
    MPI_Allreduce(&bit, &taken, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    EXPECT_EQ(taken, 0xf);
}

static void dimensions_are_balanced_and_descending(void)
{
    struct {
        int nodes, dimensions, sizes[3], expected[3];
    } cases[] = {
        {1, 3, {0}, {1, 1, 1}},        {7, 2, {0}, {7, 1}},    {12, 3, {0}, {3, 2, 2}},
        {64, 3, {0}, {4, 4, 4}},       {72, 2, {0}, {9, 8}}, /* dealing out prime factors greedily gives 12 x
                                                                6 */
        {30, 3, {0, 2, 0}, {5, 2, 3}}, {6, 2, {2, 3}, {2, 3}},
    };
    for (int i = 0; i < LENGTH(cases); i++) {
        MPI_Dims_create(cases[i].nodes, cases[i].dimensions, cases[i].sizes);
        expect_ints(HERE("cases[i].sizes"), cases[i].sizes, cases[i].expected, cases[i].dimensions);
    }
}

int main(void)
{
    return RUN_TESTS(two_dimensions, a_ring_of_one_is_its_own_neighbour, zero_dimensions_hold_one_rank,
                     map_places_each_position_once, dimensions_are_balanced_and_descending);
}
