#include "sim/mpi/stock.h"

#include "sim/rank/images.h"

/* It stands for MPI_COMM_SELF or MPI_GROUP_EMPTY. */
enum { SELF_OR_EMPTY = -2 };

/* By number. SMPI's own choice of C types stands in for MPI_LOGICAL1, 2 and 8; 3 is unused. */
// clang-format off
static void *const FORTRAN_HANDLES[] = {
    [0] = MPI_COMM_WORLD, MPI_BYTE, MPI_CHARACTER, MPI_C_BOOL, MPI_INTEGER,
    [5] = MPI_INTEGER1, MPI_INTEGER2, MPI_INTEGER4, MPI_INTEGER8, MPI_REAL,
    [10] = MPI_REAL4, MPI_REAL8, MPI_DOUBLE_PRECISION, MPI_COMPLEX, MPI_DOUBLE_COMPLEX,
    [15] = MPI_2INTEGER, MPI_UINT8_T, MPI_UINT16_T, MPI_LOGICAL, MPI_UINT64_T,
    [20] = MPI_2REAL, MPI_2DOUBLE_PRECISION, MPI_AINT, MPI_OFFSET, MPI_COUNT,
    [25] = MPI_REAL16, MPI_PACKED, MPI_COMPLEX8, MPI_COMPLEX16, MPI_COMPLEX32,
    [30] = MPI_MAX, MPI_MIN, MPI_MAXLOC, MPI_MINLOC, MPI_SUM, MPI_PROD,
    [36] = MPI_LAND, MPI_LOR, MPI_LXOR, MPI_BAND, MPI_BOR, MPI_BXOR,
    [42] = MPI_ERRORS_RETURN, MPI_ERRORS_ARE_FATAL, MPI_LB, MPI_UB,
};
// clang-format on

bool stock_is_program(void)
{
    static bool is_known, is_stock;
    if (!is_known)
        is_stock = images_program_needs("libsimgrid.so");
    is_known = true;
    return is_stock;
}

void *stock_handle_from_fortran(HandleKind kind, MPI_Fint number)
{
    if (number == SELF_OR_EMPTY)
        return kind == HANDLE_GROUP ? (void *)MPI_GROUP_EMPTY : MPI_COMM_SELF;
    return (size_t)number < G_N_ELEMENTS(FORTRAN_HANDLES) ? FORTRAN_HANDLES[number] : NULL;
}

MPI_Fint stock_handle_to_fortran(const Predefined *handle)
{
    if (handle == (void *)MPI_COMM_SELF || handle == (void *)MPI_GROUP_EMPTY)
        return SELF_OR_EMPTY;
    for (size_t number = 0; number < G_N_ELEMENTS(FORTRAN_HANDLES); number++)
        if (FORTRAN_HANDLES[number] == handle)
            return (MPI_Fint)number;
    return handle->fortran;
}

/* In SMPI's mpi.h, these three handles are a variable and two function calls. */
#pragma GCC visibility push(default)

const MPI_Comm stock_comm_world __asm__("MPI_COMM_WORLD") = MPI_COMM_WORLD; // NOLINT(misc-misplaced-const)

MPI_Comm smpi_process_comm_self(void)
{
    return MPI_COMM_SELF;
}

MPI_Info smpi_process_info_env(void)
{
    return MPI_INFO_ENV;
}

#pragma GCC visibility pop
