/* Buffers that do not suit their variables, and their nearest legal neighbours. The argument picks one. */
#include <complex.h>
#include <mpi.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SELF MPI_COMM_SELF

typedef struct {
    int id;
    double mass[2];
} Cell;

typedef struct {
    int count;
    float *rows[2];
} Mesh;

double table[4];

static MPI_Datatype committed(MPI_Datatype type)
{
    MPI_Type_commit(&type);
    return type;
}

static MPI_Datatype column(int rows, int stride)
{
    MPI_Datatype type;
    MPI_Type_vector(rows, 1, stride, MPI_INT, &type);
    return committed(type);
}

static MPI_Datatype pair(MPI_Aint first, MPI_Aint second, int doubles)
{
    MPI_Datatype type;
    MPI_Type_create_struct(2, (int[]){1, doubles}, (MPI_Aint[]){first, second},
                           (MPI_Datatype[]){MPI_INT, MPI_DOUBLE}, &type);
    return committed(type);
}

static void share(void *data, int count, MPI_Datatype type)
{
    MPI_Bcast(data, count, type, 0, SELF);
}

static void share_and_free(void *data, int count, MPI_Datatype type)
{
    share(data, count, type);
    MPI_Type_free(&type);
}

static void stack(void)
{
    int halo[10] = {0};
    for (int count = 8; count < 12; count++)
        share(halo + 1, count, MPI_INT);
}

static void global(void)
{
    MPI_Bcast(&table[2], 3, MPI_DOUBLE, 0, SELF);
}

static void heap(void)
{
    int *list = malloc(3 * sizeof *list);
    MPI_Sendrecv(table, 0, MPI_INT, 0, 0, list, 4, MPI_INT, 0, 0, SELF, MPI_STATUS_IGNORE);
    free(list);
}

static void vector(void)
{
    int grid[3][4] = {{0}};
    share_and_free(&grid[1][0], 1, column(3, 4));
}

static void displaced(void)
{
    static int all[2];
    const int one = 1;
    MPI_Gatherv(&one, 1, MPI_INT, all, &one, (int[]){sizeof one}, MPI_INT, 0, SELF);
}

static void bottom(void)
{
    int *id = malloc(sizeof *id);
    share_and_free(MPI_BOTTOM, 1, pair((MPI_Aint)id, (MPI_Aint)table, 5));
    free(id);
}

static void types(void)
{
    long boxes = 0;
    Cell cells[2] = {{0}};
    Mesh mesh = {2, {malloc(sizeof(float)), malloc(2 * sizeof(float))}};
    unsigned flags = 0;
    MPI_Bcast(&boxes, 1, MPI_INT, 0, SELF);
    share(table, 4, MPI_FLOAT);
    share(cells[1].mass, 1, MPI_LONG);
    share(mesh.rows[1], mesh.count, MPI_INT);
    share_and_free(cells, 1, pair(0, sizeof(int), 2));
    share(&flags, 1, MPI_INT);
    share(&flags, 1, MPI_DOUBLE);
    free(mesh.rows[0]);
    free(mesh.rows[1]);
}

static void legal_bounds(void)
{
    int grid[3][4] = {{0}}, id = 0;
    Cell cell = {0};
    share_and_free(&grid[0][3], 1, column(3, 4));
    share_and_free(&grid[2][0], 1, column(3, -4));
    share(&cell.id, sizeof cell, MPI_BYTE);
    share_and_free(MPI_BOTTOM, 1, pair((MPI_Aint)&id, (MPI_Aint)table, 4));
    share_and_free(&id, 1, pair(0, (MPI_Aint)cell.mass - (MPI_Aint)&id, 2));
    share(table + 4, 0, MPI_DOUBLE);
    MPI_Send(table + 4, 2, MPI_DOUBLE, MPI_PROC_NULL, 0, SELF);
    char *text = NULL;
    for (int size = 1; size < 10000; size *= 7) {
        free(text);
        text = malloc(size);
        share(text + size - 1, 1, MPI_CHAR);
    }
    free(text);
}

static void legal_line(void)
{
    char input[] = "longer than its block";
    size_t size = 2;
    char *line = malloc(size);
    FILE *stream = fmemopen(input, sizeof input, "r");
    const ssize_t length = getline(&line, &size, stream);
    share(line, (int)length, MPI_CHAR);
    fclose(stream);
    free(line);
}

static void legal_types(void)
{
    int64_t wide = 0;
    double complex wave[2] = {0};
    enum { RED, BLUE } colour = BLUE;
    union {
        double real;
        int halves[2];
    } either = {0};
    Cell cells[2] = {{0}};
    _Alignas(double) char bytes[16] = "";
    double *work = calloc(4, sizeof *work);
    int *numbers = (int *)work;
    share(&wide, 1, MPI_LONG_LONG);
    share(wave, 4, MPI_DOUBLE);
    share(table, 2, MPI_C_DOUBLE_COMPLEX);
    share(&colour, 1, MPI_INT);
    share(&either, 2, MPI_FLOAT);
    share(bytes, 2, MPI_DOUBLE);
    share(table, 32, MPI_PACKED);
    share(cells, 2 * sizeof *cells / sizeof(double), MPI_DOUBLE);
    share_and_free(cells, 2, pair(0, offsetof(Cell, mass), 2));
    share_and_free(work, 1, pair(0, sizeof(double), 2));
    share(numbers, 8, MPI_INT);
    share((int *)table, 8, MPI_INT);
    free(work);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } CASES[] = {{"stack", stack},         {"global", global},    {"heap", heap},   {"vector", vector},
                 {"displaced", displaced}, {"bottom", bottom},    {"types", types}, {"legal", legal_bounds},
                 {"legal", legal_line},    {"legal", legal_types}};
    MPI_Init(&argc, &argv);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        if (strcmp(argv[1], CASES[i].name) == 0)
            CASES[i].run();
    return MPI_Finalize();
}
