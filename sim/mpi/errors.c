#include "sim/mpi/errors.h"

#include "generated/errors.h"
#include "generated/implementations.h"
#include "sim/mpi/comm.h"

typedef void FortranHandler(MPI_Fint *comm, int *code);

/* The program's own is a g_rc_box. MPI_Comm_get_errhandler must give back the very handle that was set, and
 * each copy is freed once; so the handle lives until the last copy is freed. */
struct Errhandler {
    MPI_Comm_errhandler_function *function; /* NULL in a predefined one */
    MPI_Errhandler handle;
    int handle_copies;
    bool is_fortran;
};

static Errhandler predefined_handlers[PREDEFINED_ERRHANDLERS] = {
    [PREDEFINED_ERRORS_ARE_FATAL] = {.handle = MPI_ERRORS_ARE_FATAL},
    [PREDEFINED_ERRORS_RETURN] = {.handle = MPI_ERRORS_RETURN},
};

#define X(name, meaning) {name, name ": " meaning},
static const struct {
    const char *name, *text;
} CLASSES[] = {ERROR_CLASSES_TABLE(X)};
#undef X

static bool is_error_code(int code)
{
    return code >= 0 && (size_t)code < G_N_ELEMENTS(CLASSES);
}

static bool arg_error_code(Call *call, int code)
{
    return is_error_code(code) ||
           call_reject(call, MPI_ERR_ARG, "errorcode is %d, which is no error code", code);
}

const char *error_name(int code)
{
    return is_error_code(code) ? CLASSES[code].name : "an error code of the program's own";
}

void mpi_error_class(Call *call, int code, int *class)
{
    if (arg_error_code(call, code))
        *class = code;
}

void mpi_error_string(Call *call, int code, char *string, int *length)
{
    if (arg_error_code(call, code))
        result_string(CLASSES[code].text, string, MPI_MAX_ERROR_STRING, length);
}

Errhandler *errhandler_default(void)
{
    return &predefined_handlers[PREDEFINED_ERRORS_ARE_FATAL];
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

void errhandler_invoke(const Errhandler *errhandler, MPI_Comm comm, int code)
{
    if (errhandler->is_fortran)
        ((FortranHandler *)(void (*)(void))errhandler->function)(&(MPI_Fint){handle_to_fortran(comm)}, &code);
    else if (errhandler->function)
        errhandler->function(&comm, &code);
}

bool arg_errhandler(Call *call, const char *name, MPI_Errhandler handle, Errhandler **errhandler)
{
    const Predefined *predefined = handle_predefined(HANDLE_ERRHANDLER, handle);
    *errhandler = predefined ? &predefined_handlers[predefined->index]
                             : handle_resolve(call, HANDLE_ERRHANDLER, name, handle);
    return *errhandler != NULL;
}

static MPI_Errhandler copy_handle(Call *call, Errhandler *errhandler)
{
    if (!errhandler->handle)
        errhandler->handle = handle_new(call, HANDLE_ERRHANDLER, errhandler);
    errhandler->handle_copies += errhandler->function != NULL;
    return errhandler_ref(errhandler)->handle;
}

void mpi_comm_create_errhandler(Call *call, MPI_Comm_errhandler_function *function, MPI_Errhandler *handle)
{
    Errhandler *errhandler = g_rc_box_new0(Errhandler);
    errhandler->function = function;
    errhandler->is_fortran = call->from_fortran;
    *handle = copy_handle(call, errhandler);
    errhandler_unref(errhandler);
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

void mpi_comm_set_errhandler(G_GNUC_UNUSED Call *call, Comm *comm, Errhandler *errhandler)
{
    errhandler_ref(errhandler);
    errhandler_unref(comm->errhandler);
    comm->errhandler = errhandler;
}

void mpi_comm_get_errhandler(Call *call, Comm *comm, MPI_Errhandler *handle)
{
    *handle = copy_handle(call, comm->errhandler);
}

void mpi_comm_call_errhandler(Call *call, G_GNUC_UNUSED Comm *comm, int code)
{
    call_handle_error(call, code);
}
