#include "sim/mpi/errors.h"

#include "generated/implementations.h"
#include "sim/mpi/comm.h"

typedef void FortranHandler(MPI_Fint *object, int *code);

/* The program's own is a g_rc_box. MPI_Comm_get_errhandler must give back the very handle that was set, and
 * each copy is freed once; so the handle lives until the last copy is freed. */
struct Errhandler {
    Procedure function; /* NULL in a predefined one */
    HandleKind kind;    /* of the objects that the function takes */
    MPI_Errhandler handle;
    int handle_copies;
    bool is_fortran;
};

static Errhandler predefined_handlers[PREDEFINED_ERRHANDLERS] = {
    [PREDEFINED_ERRORS_ARE_FATAL] = {.handle = MPI_ERRORS_ARE_FATAL},
    [PREDEFINED_ERRORS_RETURN] = {.handle = MPI_ERRORS_RETURN},
};

Errhandler *errhandler_default(void)
{
    return &predefined_handlers[PREDEFINED_ERRORS_ARE_FATAL];
}

Errhandler *errhandler_returning(void)
{
    return &predefined_handlers[PREDEFINED_ERRORS_RETURN];
}

Errhandler *errhandler_ref(Errhandler *errhandler)
{
    return errhandler->function ? g_rc_box_acquire(errhandler) : errhandler;
}

void errhandler_unref(Errhandler *errhandler)
{
    if (errhandler->function)
        g_rc_box_release(errhandler);
}

bool errhandler_is_fatal(const Errhandler *errhandler)
{
    return errhandler == errhandler_default();
}

void errhandler_invoke(const Errhandler *errhandler, void *object, int code)
{
    if (!errhandler->function)
        return;
    if (errhandler->is_fortran)
        ((FortranHandler *)errhandler->function)(&(MPI_Fint){handle_to_fortran(object)}, &code);
    else if (errhandler->kind == HANDLE_WIN)
        ((MPI_Win_errhandler_function *)errhandler->function)(&(MPI_Win){object}, &code);
    else if (errhandler->kind == HANDLE_FILE)
        ((MPI_File_errhandler_function *)errhandler->function)(&(MPI_File){object}, &code);
    else
        ((MPI_Comm_errhandler_function *)errhandler->function)(&(MPI_Comm){object}, &code);
}

bool arg_errhandler(Call *call, const char *name, MPI_Errhandler handle, Errhandler **errhandler)
{
    const Predefined *predefined = handle_predefined(HANDLE_ERRHANDLER, handle);
    *errhandler = predefined ? &predefined_handlers[predefined->index]
                             : handle_resolve(call, HANDLE_ERRHANDLER, name, handle);
    return *errhandler != NULL;
}

MPI_Errhandler errhandler_get(Call *call, Errhandler *errhandler)
{
    if (!errhandler->handle)
        errhandler->handle = handle_new(call, HANDLE_ERRHANDLER, errhandler);
    errhandler->handle_copies += errhandler->function != NULL;
    return errhandler_ref(errhandler)->handle;
}

void errhandler_set(Call *call, HandleKind kind, Errhandler **current, Errhandler *errhandler)
{
    if (errhandler->function && errhandler->kind != kind) {
        call_reject(call, MPI_ERR_ARG, "errhandler was created for %ss, not for %ss",
                    handle_noun(errhandler->kind), handle_noun(kind));
        return;
    }
    errhandler_ref(errhandler);
    errhandler_unref(*current);
    *current = errhandler;
}

static MPI_Errhandler create(Call *call, HandleKind kind, Procedure function)
{
    Errhandler *errhandler = g_rc_box_new(Errhandler);
    *errhandler = (Errhandler){function, kind, .is_fortran = call->from_fortran};
    MPI_Errhandler handle = errhandler_get(call, errhandler);
    errhandler_unref(errhandler);
    return handle;
}

void mpi_comm_create_errhandler(Call *call, MPI_Comm_errhandler_function *function, MPI_Errhandler *handle)
{
    *handle = create(call, HANDLE_COMM, (Procedure)function);
}

void mpi_win_create_errhandler(Call *call, MPI_Win_errhandler_function *function, MPI_Errhandler *handle)
{
    *handle = create(call, HANDLE_WIN, (Procedure)function);
}

void mpi_file_create_errhandler(Call *call, MPI_File_errhandler_function *function, MPI_Errhandler *handle)
{
    *handle = create(call, HANDLE_FILE, (Procedure)function);
}

void mpi_errhandler_free(Call *call, MPI_Errhandler *handle)
{
    Errhandler *errhandler;
    if (!arg_errhandler(call, "errhandler", *handle, &errhandler))
        return;
    if (errhandler->function && --errhandler->handle_copies == 0)
        handle_free(call, HANDLE_ERRHANDLER, g_steal_pointer(&errhandler->handle));
    errhandler_unref(errhandler);
    *handle = MPI_ERRHANDLER_NULL;
}

void mpi_comm_set_errhandler(Call *call, Comm *comm, Errhandler *errhandler)
{
    errhandler_set(call, HANDLE_COMM, &comm->errhandler, errhandler);
}

void mpi_comm_get_errhandler(Call *call, Comm *comm, MPI_Errhandler *handle)
{
    *handle = errhandler_get(call, comm->errhandler);
}

void mpi_comm_call_errhandler(Call *call, G_GNUC_UNUSED Comm *comm, int code)
{
    call_handle_error(call, code);
}
