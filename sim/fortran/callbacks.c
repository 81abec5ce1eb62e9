#include "sim/fortran/callbacks.h"

#include "sim/base/export.h"
#include "sim/mpi/stock.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters): MPI sets these signatures

static void copy_nothing(MPI_Fint *owner, int *keyval, void *state, void *in, void *out, int *keep,
                         int *error)
{
    *keep = false;
    *error = MPI_SUCCESS;
}

static void copy_value(MPI_Fint *owner, int *keyval, void *state, const MPI_Aint *in, MPI_Aint *out,
                       int *keep, int *error)
{
    *out = *in;
    *keep = true;
    *error = MPI_SUCCESS;
}

static void copy_narrow_value(MPI_Fint *owner, int *keyval, void *state, const int *in, int *out, int *keep,
                              int *error)
{
    *out = *in;
    *keep = true;
    *error = MPI_SUCCESS;
}

static void delete_nothing(MPI_Fint *owner, int *keyval, void *value, void *state, int *error)
{
    *error = MPI_SUCCESS;
}

static void convert_nothing(void)
{
}

// NOLINTEND(misc-unused-parameters)

/* The second name is for -fsecond-underscore and -ff2c. */
#define PROCEDURE(name, function)    \
    EXPORT_ALIAS(name##_, function); \
    EXPORT_ALIAS(name##__, function)

PROCEDURE(mpi_null_copy_fn, copy_nothing);
PROCEDURE(mpi_comm_null_copy_fn, copy_nothing);
PROCEDURE(mpi_type_null_copy_fn, copy_nothing);
PROCEDURE(mpi_win_null_copy_fn, copy_nothing);
PROCEDURE(mpi_dup_fn, copy_narrow_value);
PROCEDURE(mpi_comm_dup_fn, copy_value);
PROCEDURE(mpi_type_dup_fn, copy_value);
PROCEDURE(mpi_win_dup_fn, copy_value);
PROCEDURE(mpi_null_delete_fn, delete_nothing);
PROCEDURE(mpi_comm_null_delete_fn, delete_nothing);
PROCEDURE(mpi_type_null_delete_fn, delete_nothing);
PROCEDURE(mpi_win_null_delete_fn, delete_nothing);
PROCEDURE(mpi_conversion_fn_null, convert_nothing);

/* SMPI's mpif.h has C's constants, 0 and 1, which arrive by reference. No procedure starts with those bytes.
 */
static Procedure stock_callback(Procedure procedure)
{
    uint32_t constant;
    memcpy(&constant, (const void *)procedure, sizeof constant);
    return constant <= (uintptr_t)MPI_COMM_DUP_FN ? (Procedure)(uintptr_t)constant : procedure;
}

Procedure fortran_callback(Procedure procedure)
{
    if (procedure == (Procedure)copy_nothing || procedure == (Procedure)delete_nothing ||
        procedure == convert_nothing)
        return NULL;
    if (procedure == (Procedure)copy_value || procedure == (Procedure)copy_narrow_value)
        return (Procedure)MPI_COMM_DUP_FN;
    return stock_is_program() ? stock_callback(procedure) : procedure;
}
