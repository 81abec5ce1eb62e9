/* Mistakes with files, and a log whose order is left open. The argument picks one. */
#include <mpi.h>
#include <stdio.h>
#include <string.h>

static int rank, values[4];
static MPI_File file;
static MPI_Request request;

static void open_as(const char *name, int amode)
{
    MPI_File_open(MPI_COMM_WORLD, name, amode, MPI_INFO_NULL, &file);
}

static void create(void)
{
    open_as("data", MPI_MODE_CREATE | MPI_MODE_RDWR);
}

static void unchecked_open(void)
{
    open_as("absent", MPI_MODE_RDONLY);
}

static void read_only(void)
{
    open_as("data", MPI_MODE_RDONLY);
    MPI_File_write(file, values, 4, MPI_INT, MPI_STATUS_IGNORE);
}

static void bad_view(void)
{
    MPI_Datatype backwards;
    MPI_Type_indexed(2, (int[]){1, 1}, (int[]){1, 0}, MPI_INT, &backwards);
    MPI_Type_commit(&backwards);
    create();
    MPI_File_set_view(file, 0, MPI_INT, backwards, "native", MPI_INFO_NULL);
    MPI_Type_free(&backwards);
    MPI_File_set_view(file, 0, MPI_FLOAT, MPI_FLOAT, "native", MPI_INFO_NULL);
    MPI_File_write(file, values, 4, MPI_INT, MPI_STATUS_IGNORE);
}

static void split(void)
{
    create();
    MPI_File_write_all_begin(file, values, 2, MPI_INT);
    MPI_File_write_all_begin(file, values + 2, 2, MPI_INT);
    values[0] = 1;
    MPI_File_write_all_end(file, values, MPI_STATUS_IGNORE);
}

static void pending(void)
{
    create();
    MPI_File_iread(file, values, 4, MPI_INT, &request);
    MPI_File_close(&file);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    create();
}

static void other_size(void)
{
    create();
    MPI_File_set_size(file, 16 + rank);
}

static void other_name(void)
{
    open_as(rank ? "data.1" : "data.0", MPI_MODE_CREATE | MPI_MODE_WRONLY);
    create();
}

static void one_writer(void)
{
    create();
    if (rank == 0)
        MPI_File_write_all(file, values, 4, MPI_INT, MPI_STATUS_IGNORE);
}

static void crossed(void)
{
    create();
    if (rank == 1)
        MPI_Recv(values, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_File_write_at_all(file, 0, values, rank, MPI_INT, MPI_STATUS_IGNORE);
    if (rank == 0)
        MPI_Send(values, 1, MPI_INT, 1, 0, MPI_COMM_WORLD);
}

static void left_open(void)
{
    create();
    create();
}

static void log_lines(void)
{
    char line[16];
    open_as("log", MPI_MODE_CREATE | MPI_MODE_WRONLY);
    MPI_File_write_shared(file, line, snprintf(line, sizeof line, "rank %d\n", rank), MPI_CHAR,
                          MPI_STATUS_IGNORE);
}

static void log_numbers(void)
{
    create();
    MPI_File_write_shared(file, &rank, 1, MPI_INT, MPI_STATUS_IGNORE);
}

#define CASE(name)  \
    {               \
#name, name \
    }

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } cases[] = {CASE(unchecked_open), CASE(read_only),  CASE(bad_view),   CASE(split),
                 CASE(pending),        CASE(other_size), CASE(other_name), CASE(one_writer),
                 CASE(crossed),        CASE(left_open),  CASE(log_lines),  CASE(log_numbers)};
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        if (strcmp(argv[1], cases[i].name) == 0)
            cases[i].run();
    MPI_File_close(&file);
    return MPI_Finalize();
}
