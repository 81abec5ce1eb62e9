/* Dye and heat drift once round a periodic channel, one cell a step, and should come
 * back to where they started. Each rank holds a stretch, and trades its end cells with its two neighbours.
 *
 * usage: channel [--overlap] [--announce] [--unordered]
 *   --overlap    both fields' exchanges are in flight together
 *   --announce   rank 0 broadcasts the length of the run while the first exchange is under way
 *   --unordered  the communicator allows overtaking
 */
#include <mpi.h>
#include <stdio.h>
#include <string.h>

enum { CELLS = 12, LEFT = 0, RIGHT = 1, FIELDS = 2 };

typedef struct {
    double cells[CELLS];
    double ends[2], halo[2];
    MPI_Request exchange;
} Field;

static MPI_Comm channel;
static int rank, own_cells;

static int has_flag(char **argv, const char *flag)
{
    while (*argv && strcmp(*argv, flag) != 0)
        argv++;
    return *argv != NULL;
}

static void open_channel(int is_unordered)
{
    int size;
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    if (CELLS % size)
        MPI_Abort(MPI_COMM_WORLD, 2);
    own_cells = CELLS / size;
    MPI_Cart_create(MPI_COMM_WORLD, 1, &size, (int[]){1}, 0, &channel);
    MPI_Comm_rank(channel, &rank);

    MPI_Info info;
    MPI_Info_create(&info);
    MPI_Info_set(info, "mpi_assert_allow_overtaking", is_unordered ? "true" : "false");
    MPI_Comm_set_info(channel, info);
    MPI_Info_free(&info);
}

static double at_start(int field, int cell)
{
    return (field + 1) * (1.0 + rank * own_cells + cell);
}

static void start_exchange(Field *field)
{
    field->ends[LEFT] = field->cells[0];
    field->ends[RIGHT] = field->cells[own_cells - 1];
    MPI_Ineighbor_alltoall(field->ends, 1, MPI_DOUBLE, field->halo, 1, MPI_DOUBLE, channel, &field->exchange);
}

static void drift(Field *field)
{
    MPI_Wait(&field->exchange, MPI_STATUS_IGNORE);
    memmove(field->cells + 1, field->cells, (own_cells - 1) * sizeof *field->cells);
    field->cells[0] = field->halo[LEFT];
}

static void step(Field *fields, int overlaps)
{
    for (int i = 0; i < FIELDS; i++) {
        start_exchange(&fields[i]);
        if (!overlaps)
            drift(&fields[i]);
    }
    for (int i = 0; overlaps && i < FIELDS; i++)
        drift(&fields[i]);
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    open_channel(has_flag(argv, "--unordered"));
    Field fields[FIELDS] = {0};
    for (int i = 0; i < FIELDS; i++)
        for (int cell = 0; cell < own_cells; cell++)
            fields[i].cells[cell] = at_start(i, cell);

    double duration = CELLS;
    MPI_Request announcement = MPI_REQUEST_NULL;
    if (has_flag(argv, "--announce"))
        MPI_Ibcast(&duration, 1, MPI_DOUBLE, 0, channel, &announcement);
    for (int time = 0; time < CELLS; time++) {
        step(fields, has_flag(argv, "--overlap"));
        MPI_Wait(&announcement, MPI_STATUS_IGNORE);
    }

    int astray = duration != CELLS, all_astray;
    for (int i = 0; i < FIELDS; i++)
        for (int cell = 0; cell < own_cells; cell++)
            astray += fields[i].cells[cell] != at_start(i, cell);
    MPI_Reduce(&astray, &all_astray, 1, MPI_INT, MPI_SUM, 0, channel);
    if (rank == 0)
        printf("%d values went astray\n", all_astray);
    MPI_Comm_free(&channel);
    MPI_Finalize();
    return 0;
}
