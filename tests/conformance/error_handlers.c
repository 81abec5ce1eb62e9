/*
 * Error handlers and error classes, without any erroneous call.
 * ranks: 1 3
 */
#include "expect.h"

static MPI_Comm handled_comm;
static int handled_code;

static void note_error(MPI_Comm *comm, int *code, ...)
{
    handled_comm = *comm;
    handled_code = *code;
}

static bool has_handler(MPI_Comm comm, MPI_Errhandler expected)
{
    MPI_Errhandler handler;
    MPI_Comm_get_errhandler(comm, &handler);
    bool same = handler == expected;
    MPI_Errhandler_free(&handler); /* each get makes a reference, even to a predefined handler */
    EXPECT(handler == MPI_ERRHANDLER_NULL);
    return same;
}

static void expect_errors_noted(MPI_Comm comm)
{
    handled_code = MPI_SUCCESS;
    EXPECT_EQ(MPI_Comm_call_errhandler(comm, MPI_ERR_OTHER), MPI_SUCCESS);
    EXPECT(handled_comm == comm);
    EXPECT_EQ(handled_code, MPI_ERR_OTHER);
}

static void errors_are_fatal_by_default(void)
{
    EXPECT(has_handler(MPI_COMM_WORLD, MPI_ERRORS_ARE_FATAL));
    EXPECT(has_handler(MPI_COMM_SELF, MPI_ERRORS_ARE_FATAL));
}

static void a_handler_is_local_to_its_rank(void)
{
    if (rank == 0)
        MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    MPI_Barrier(MPI_COMM_WORLD);
    EXPECT(has_handler(MPI_COMM_WORLD, rank == 0 ? MPI_ERRORS_RETURN : MPI_ERRORS_ARE_FATAL));
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_ARE_FATAL);
}

static MPI_Comm comm_that_notes_errors(void)
{
    MPI_Comm comm;
    MPI_Errhandler handler;
    MPI_Comm_dup(MPI_COMM_WORLD, &comm);
    MPI_Comm_create_errhandler(note_error, &handler);
    MPI_Comm_set_errhandler(comm, handler);
    EXPECT(has_handler(comm, handler));
    MPI_Errhandler_free(&handler); /* the communicator keeps it alive */
    expect_errors_noted(comm);
    return comm;
}

static void children_inherit_the_handler_of_their_birth(void)
{
    enum { DUPLICATED, SPLIT, CREATED, CARTESIAN, CHILDREN };
    MPI_Comm parent = comm_that_notes_errors(), children[CHILDREN];
    MPI_Group everyone;
    MPI_Comm_group(parent, &everyone);
    MPI_Comm_dup(parent, &children[DUPLICATED]);
    MPI_Comm_split(parent, rank % 2, 0, &children[SPLIT]);
    MPI_Comm_create(parent, everyone, &children[CREATED]);
    MPI_Cart_create(parent, 1, &ranks, INTS(false), false, &children[CARTESIAN]);
    MPI_Group_free(&everyone);
    MPI_Comm_set_errhandler(parent, MPI_ERRORS_RETURN);
    MPI_Comm_free(&parent);
    for (int i = 0; i < CHILDREN; i++) {
        if (!(UNDER_MPICH && i == CREATED)) /* its MPI_Comm_create resets the handler */
            expect_errors_noted(children[i]);
        MPI_Comm_free(&children[i]);
    }
}

static void each_class_maps_to_itself_and_has_a_text(void)
{
    const int classes[] = {MPI_SUCCESS, MPI_ERR_BUFFER, MPI_ERR_COUNT,    MPI_ERR_TYPE,
                           MPI_ERR_TAG, MPI_ERR_COMM,   MPI_ERR_RANK,     MPI_ERR_ROOT,
                           MPI_ERR_OP,  MPI_ERR_ARG,    MPI_ERR_TRUNCATE, MPI_ERR_IN_STATUS};
    for (int i = 0; i < LENGTH(classes); i++) {
        char text[MPI_MAX_ERROR_STRING];
        int error_class, length;
        MPI_Error_class(classes[i], &error_class);
        EXPECT_EQ(error_class, classes[i]);
        EXPECT(error_class <= MPI_ERR_LASTCODE);
        MPI_Error_string(classes[i], text, &length);
        EXPECT(length > 0);
        EXPECT_EQ(length, strlen(text));
    }
}

static int last_used_code(void)
{
    int *code, found;
    MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_LASTUSEDCODE, &code, &found);
    EXPECT(found);
    return *code;
}

static void expect_error(int code, int expected_class, const char *expected_text)
{
    char text[MPI_MAX_ERROR_STRING];
    int error_class, length;
    MPI_Error_class(code, &error_class);
    MPI_Error_string(code, text, &length);
    EXPECT_EQ(error_class, expected_class);
    EXPECT_STRING(text, expected_text);
    EXPECT_EQ(length, strlen(expected_text));
}

static void a_program_adds_classes_and_codes(void)
{
    int added_class, own_code, io_code;
    MPI_Add_error_class(&added_class);
    MPI_Add_error_code(added_class, &own_code);
    MPI_Add_error_code(MPI_ERR_IO, &io_code);
    EXPECT(added_class > MPI_ERR_LASTCODE && added_class <= last_used_code());
    EXPECT(own_code != added_class && io_code != own_code);
    expect_error(added_class, added_class, "");
    MPI_Add_error_string(own_code, "replaced");
    MPI_Add_error_string(own_code, "the mesh is tangled");
    MPI_Add_error_string(io_code, "no restart file");
    expect_error(own_code, added_class, "the mesh is tangled");
    if (!UNDER_MPICH) /* it takes this code for one of its own */
        expect_error(io_code, MPI_ERR_IO, "no restart file");
}

int main(void)
{
    return RUN_TESTS(errors_are_fatal_by_default, a_handler_is_local_to_its_rank,
                     children_inherit_the_handler_of_their_birth, each_class_maps_to_itself_and_has_a_text,
                     a_program_adds_classes_and_codes);
}
