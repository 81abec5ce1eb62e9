/*
 * Starting and ending MPI, and what it tells about itself.
 * ranks: 1 3
 */
#include "expect.h"

/* These calls are allowed before MPI_Init and after MPI_Finalize. */
static void expect_phase(bool initialized, bool finalized)
{
    char library[MPI_MAX_LIBRARY_VERSION_STRING];
    int flag, version[2], length;
    MPI_Initialized(&flag);
    EXPECT_EQ(flag != 0, initialized);
    MPI_Finalized(&flag);
    EXPECT_EQ(flag != 0, finalized);
    MPI_Get_version(&version[0], &version[1]);
    EXPECT_INTS(version, MPI_VERSION, MPI_SUBVERSION);
    MPI_Get_library_version(library, &length);
    EXPECT(length > 0 && length < MPI_MAX_LIBRARY_VERSION_STRING);
    EXPECT_EQ(library[length], '\0');
}

static void check_thread_level(int provided)
{
    int level, is_main;
    EXPECT(provided >= MPI_THREAD_SINGLE && provided <= MPI_THREAD_MULTIPLE);
    MPI_Query_thread(&level);
    EXPECT_EQ(level, provided);
    MPI_Is_thread_main(&is_main);
    EXPECT(is_main);
}

static void check_processor_name(void)
{
    char name[MPI_MAX_PROCESSOR_NAME];
    int length;
    MPI_Get_processor_name(name, &length);
    EXPECT(length > 0);
    EXPECT_EQ(length, strlen(name));
}

static void check_clock_moves_when_polled(void)
{
    double start = MPI_Wtime();
    EXPECT(MPI_Wtick() > 0);
    while (MPI_Wtime() < start + 1e-3)
        continue;
}

static void check_allocated_memory(void)
{
    int *values;
    MPI_Alloc_mem(LARGE * sizeof *values, MPI_INFO_NULL, &values);
    fill_sequence(values, LARGE, rank);
    MPI_Bcast(values, LARGE, MPI_INT, 0, MPI_COMM_WORLD);
    EXPECT_SEQUENCE(values, LARGE, 0);
    MPI_Free_mem(values);
}

static void check_fortran_handles(void)
{
    MPI_Datatype derived = every_other_int(2);
    EXPECT(MPI_Type_f2c(MPI_Type_c2f(derived)) == derived);
    EXPECT(MPI_Type_f2c(MPI_Type_c2f(MPI_INT)) == MPI_INT);
    EXPECT(MPI_Comm_f2c(MPI_Comm_c2f(MPI_COMM_WORLD)) == MPI_COMM_WORLD);
    EXPECT(MPI_Comm_f2c(MPI_Comm_c2f(MPI_COMM_NULL)) == MPI_COMM_NULL);
    EXPECT(MPI_Group_f2c(MPI_Group_c2f(MPI_GROUP_EMPTY)) == MPI_GROUP_EMPTY);
    EXPECT(MPI_Op_f2c(MPI_Op_c2f(MPI_SUM)) == MPI_SUM);
    EXPECT(MPI_Request_f2c(MPI_Request_c2f(MPI_REQUEST_NULL)) == MPI_REQUEST_NULL);
    MPI_Type_free(&derived);
}

static void check_constants(void)
{
    static MPI_Comm world = MPI_COMM_WORLD; /* handles must be able to initialise statics */
    static MPI_Datatype type = MPI_INT;
    static MPI_Op op = MPI_MIN;
    int lowest;
    PMPI_Allreduce(&rank, &lowest, 1, type, op, world);
    EXPECT_EQ(lowest, 0);
    _Static_assert(MPI_ROOT < 0, "MPI_ROOT must not be a rank");
}

int main(int argc, char **argv)
{
    int provided;
    expect_phase(false, false);
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    expect_phase(true, false);
    check_thread_level(provided);
    check_processor_name();
    check_clock_moves_when_polled();
    check_allocated_memory();
    check_fortran_handles();
    check_constants();
    MPI_Pcontrol(1);
    MPI_Finalize();
    expect_phase(true, true);
    return EXIT_SUCCESS;
}
