/*
 * MPI-IO. The files that stay behind must be the same under MPICH.
 * ranks: 1 3
 */
#include "expect.h"

#include <sys/stat.h>
#include <unistd.h>

enum { ROWS = 40, WIDTH = 3 };

static MPI_File open_file(const char *name, int amode)
{
    MPI_File file;
    EXPECT_EQ(MPI_File_open(MPI_COMM_WORLD, name, amode, MPI_INFO_NULL, &file), MPI_SUCCESS);
    MPI_File_set_errhandler(file, MPI_ERRORS_ARE_FATAL);
    return file;
}

static void view(MPI_File file, MPI_Offset displacement, MPI_Datatype etype, MPI_Datatype filetype)
{
    MPI_File_set_view(file, displacement, etype, filetype, "native", MPI_INFO_NULL);
}

/* An empty file of ints. */
static MPI_File create(const char *name)
{
    MPI_File file = open_file(name, MPI_MODE_CREATE | MPI_MODE_RDWR);
    MPI_File_set_size(file, 0);
    view(file, 0, MPI_INT, MPI_INT);
    return file;
}

static void publish(MPI_File file)
{
    MPI_File_sync(file);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_File_sync(file);
}

static int class_of(int code)
{
    int class;
    MPI_Error_class(code, &class);
    return class;
}

static int count_of(const MPI_Status *status, MPI_Datatype type)
{
    int count;
    MPI_Get_count(status, type, &count);
    return count;
}

static MPI_Offset ask(int (*query)(MPI_File, MPI_Offset *), MPI_File file)
{
    MPI_Offset answer;
    query(file, &answer);
    return answer;
}

static void refusals_are_returned(void)
{
    MPI_File file;
    EXPECT_EQ(class_of(MPI_File_open(MPI_COMM_WORLD, "absent", MPI_MODE_RDONLY, MPI_INFO_NULL, &file)),
              MPI_ERR_NO_SUCH_FILE);
    EXPECT(file == MPI_FILE_NULL);
    EXPECT_EQ(class_of(MPI_File_delete("absent", MPI_INFO_NULL)), MPI_ERR_NO_SUCH_FILE);

    const int amode = MPI_MODE_CREATE | MPI_MODE_EXCL | MPI_MODE_WRONLY;
    MPI_File first = open_file("ufs:once", amode);
    MPI_File_close(&first);
    EXPECT_EQ(class_of(MPI_File_open(MPI_COMM_WORLD, "once", amode, MPI_INFO_NULL, &file)),
              MPI_ERR_FILE_EXISTS);
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == 0)
        EXPECT_EQ(MPI_File_delete("once", MPI_INFO_NULL), MPI_SUCCESS);
}

static int handled_class;

static void note_error(MPI_File *file, int *code, ...)
{
    (void)file;
    handled_class = class_of(*code);
}

static void handlers_are_inherited(void)
{
    if (UNDER_MPICH) /* which frees the handler once too often */
        return;
    MPI_Errhandler own, inherited;
    MPI_File file;
    MPI_File_create_errhandler(note_error, &own);
    MPI_File_set_errhandler(MPI_FILE_NULL, own);
    MPI_File_delete("absent", MPI_INFO_NULL);
    EXPECT_EQ(handled_class, MPI_ERR_NO_SUCH_FILE);
    MPI_File_open(MPI_COMM_WORLD, "brief", MPI_MODE_CREATE | MPI_MODE_WRONLY | MPI_MODE_DELETE_ON_CLOSE,
                  MPI_INFO_NULL, &file);
    MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_RETURN);
    MPI_File_get_errhandler(file, &inherited);
    EXPECT(inherited == own);
    MPI_File_call_errhandler(file, MPI_ERR_QUOTA);
    EXPECT_EQ(handled_class, MPI_ERR_QUOTA);
    MPI_Errhandler_free(&own);
    MPI_Errhandler_free(&inherited);
    MPI_File_close(&file);
    MPI_Barrier(MPI_COMM_WORLD);
    EXPECT(access("brief", F_OK) != 0);
}

static void sizes_and_appending(void)
{
    MPI_File file = create("sizes.out");
    MPI_File_set_size(file, 100);
    MPI_File_preallocate(file, 10);
    EXPECT_EQ(ask(MPI_File_get_size, file), 100);
    MPI_File_set_size(file, 6);
    MPI_File_close(&file);

    int amode;
    file = open_file("sizes.out", MPI_MODE_WRONLY | MPI_MODE_APPEND);
    MPI_File_get_amode(file, &amode);
    EXPECT_EQ(amode, MPI_MODE_WRONLY | MPI_MODE_APPEND);
    EXPECT_EQ(ask(MPI_File_get_position, file), 6);
    MPI_File_write_ordered(file, &(char){(char)('a' + rank)}, 1, MPI_CHAR, MPI_STATUS_IGNORE);
    publish(file);
    EXPECT_EQ(ask(MPI_File_get_size, file), 6 + ranks);
    MPI_File_close(&file);
}

/* Each rank writes its columns of a matrix, in three ways, and all read the whole of it. */
static void interleaved_views(void)
{
    MPI_Datatype columns, spaced = every_other_int(WIDTH);
    MPI_Type_create_subarray(2, INTS(ROWS, WIDTH * ranks), INTS(ROWS, WIDTH), INTS(0, WIDTH * rank),
                             MPI_ORDER_C, MPI_INT, &columns);
    MPI_Type_commit(&columns);
    MPI_File file = create("matrix.out");
    view(file, 8, MPI_INT, columns);
    MPI_Type_free(&columns);

    int own[ROWS][2 * WIDTH], all[ROWS * WIDTH * MAX_RANKS + 1];
    for (int row = 0; row < ROWS; row++)
        for (int i = 0; i < 2 * WIDTH; i++)
            own[row][i] = (row * ranks + rank) * WIDTH + i / 2;
    MPI_Status status;
    MPI_Request request;
    MPI_File_write_all(file, own[0], 10, spaced, &status);
    EXPECT_EQ(count_of(&status, spaced), 10);
    MPI_File_iwrite(file, own[10], 10, spaced, &request);
    EXPECT_EQ(ask(MPI_File_get_position, file), 20 * WIDTH);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_File_write_at_all_begin(file, (MPI_Offset)20 * WIDTH, own[20], ROWS - 20, spaced);
    MPI_File_write_at_all_end(file, own[20], MPI_STATUS_IGNORE);
    publish(file);

    MPI_Offset offset;
    MPI_File_get_byte_offset(file, WIDTH + 1, &offset);
    EXPECT_EQ(offset, 8 + sizeof(int) * ((ranks + rank) * WIDTH + 1));
    MPI_File_seek(file, -2, MPI_SEEK_END);
    MPI_File_read(file, all, 1, MPI_INT, MPI_STATUS_IGNORE);
    EXPECT_EQ(all[0], own[ROWS - 1][2]);

    const int total = ROWS * WIDTH * ranks;
    view(file, 8, MPI_INT, MPI_INT);
    fill_untouched(all, total + 1);
    MPI_File_read(file, all, total + 1, MPI_INT, &status);
    EXPECT_EQ(count_of(&status, MPI_INT), total);
    EXPECT_SEQUENCE(all, total, 0);
    EXPECT_EQ(all[total], UNTOUCHED);
    MPI_File_iread_at_all(file, rank, all, 2, MPI_INT, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    EXPECT_SEQUENCE(all, 2, rank);
    MPI_Type_free(&spaced);
    MPI_File_close(&file);
}

static void views_are_given_back(void)
{
    MPI_File file = create("empty.out");
    MPI_Datatype spaced = every_other_int(2), etype, filetype;
    MPI_File_set_view(file, 12, MPI_INT, spaced, "internal", MPI_INFO_NULL);
    MPI_Type_free(&spaced);
    MPI_Offset displacement;
    MPI_Aint extent;
    char representation[MPI_MAX_DATAREP_STRING];
    MPI_File_get_view(file, &displacement, &etype, &filetype, representation);
    EXPECT(displacement == 12 && etype == MPI_INT);
    if (!UNDER_MPICH)
        EXPECT_STRING(representation, "internal");
    MPI_File_get_type_extent(file, filetype, &extent);
    EXPECT_EQ(extent, 4 * sizeof(int));
    MPI_Type_free(&filetype);
    MPI_File_close(&file);
}

static void shared_pointer(void)
{
    MPI_File file = create("ordered.out");
    int values[MAX_RANKS], value;
    const int before = rank * (rank - 1) / 2, total = ranks * (ranks - 1) / 2;
    fill_sequence(values, rank, before);
    MPI_File_write_ordered_begin(file, values, rank, MPI_INT);
    MPI_File_write_ordered_end(file, values, MPI_STATUS_IGNORE);
    publish(file);
    EXPECT_EQ(ask(MPI_File_get_position_shared, file), total);
    EXPECT_EQ(ask(MPI_File_get_position, file), 0);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_File_write_shared(file, &total, 1, MPI_INT, MPI_STATUS_IGNORE);
    publish(file);

    MPI_File_seek_shared(file, -ranks - total, MPI_SEEK_CUR);
    fill_untouched(values, rank);
    MPI_File_read_ordered(file, values, rank, MPI_INT, MPI_STATUS_IGNORE);
    EXPECT_SEQUENCE(values, rank, before);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Request request;
    MPI_File_iread_shared(file, &value, 1, MPI_INT, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    EXPECT_EQ(value, total);
    MPI_File_close(&file);
}

static void portable_bytes(void)
{
    MPI_File file = create("portable.out");
    const double written = 1.5 + rank;
    double got;
    MPI_File_set_view(file, 0, MPI_DOUBLE, MPI_DOUBLE, "external32", MPI_INFO_NULL);
    MPI_File_write_at(file, rank, &written, 1, MPI_DOUBLE, MPI_STATUS_IGNORE);
    MPI_File_read_at(file, rank, &got, 1, MPI_DOUBLE, MPI_STATUS_IGNORE);
    EXPECT(got == written);
    publish(file);
    unsigned char bytes[2];
    view(file, 0, MPI_BYTE, MPI_BYTE);
    MPI_File_read(file, bytes, 2, MPI_BYTE, MPI_STATUS_IGNORE);
    EXPECT(bytes[0] == 0x3f && bytes[1] == 0xf8);
    MPI_File_close(&file);
}

/* A long has four bytes there, and a stride in elements shrinks with it. */
static void portable_views_are_scaled(void)
{
    if (UNDER_MPICH)
        return;
    MPI_File file = open_file("scaled", MPI_MODE_CREATE | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE);
    MPI_Datatype pair;
    MPI_Type_vector(2, 1, ranks, MPI_LONG, &pair);
    MPI_Type_commit(&pair);
    MPI_File_set_view(file, (MPI_Offset)4 * rank, MPI_LONG, pair, "external32", MPI_INFO_NULL);
    MPI_File_write_all(file, (long[]){-rank, -ranks - rank}, 2, MPI_LONG, MPI_STATUS_IGNORE);
    MPI_File_set_view(file, 0, MPI_LONG, MPI_LONG, "external32", MPI_INFO_NULL);
    publish(file);
    EXPECT_EQ(ask(MPI_File_get_size, file), 8 * ranks);
    long all[2 * MAX_RANKS + 1];
    MPI_Status status;
    MPI_File_read(file, all, LENGTH(all), MPI_LONG, &status);
    EXPECT_EQ(count_of(&status, MPI_LONG), 2 * ranks);
    for (int i = 0; i < 2 * ranks; i++)
        EXPECT_EQ(all[i], -i);
    MPI_Type_free(&pair);
    MPI_File_close(&file);
}

static void waiting_for_an_atomic_write(void)
{
    MPI_File file = create("flag.out");
    int is_atomic, flag = 0;
    MPI_File_set_atomicity(file, true);
    MPI_File_get_atomicity(file, &is_atomic);
    EXPECT(is_atomic);
    if (rank == ranks - 1) {
        usleep(100);
        MPI_File_write(file, INTS(1), 1, MPI_INT, MPI_STATUS_IGNORE);
    }
    while (!flag)
        MPI_File_read_at(file, 0, &flag, 1, MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_close(&file);
}

static void names_follow_the_working_directory(void)
{
    char folder[16];
    snprintf(folder, sizeof folder, "rank%d", rank);
    EXPECT(mkdir(folder, S_IRWXU) == 0 && chdir(folder) == 0);
    MPI_File file;
    MPI_File_open(MPI_COMM_SELF, "own", MPI_MODE_CREATE | MPI_MODE_EXCL | MPI_MODE_RDWR, MPI_INFO_NULL,
                  &file);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_File_close(&file);
    EXPECT_EQ(MPI_File_delete("own", MPI_INFO_NULL), MPI_SUCCESS);
    EXPECT(chdir("..") == 0 && rmdir(folder) == 0);
}

int main(void)
{
    return RUN_TESTS(refusals_are_returned, handlers_are_inherited, sizes_and_appending, interleaved_views,
                     views_are_given_back, shared_pointer, portable_bytes, portable_views_are_scaled,
                     waiting_for_an_atomic_write, names_follow_the_working_directory);
}
