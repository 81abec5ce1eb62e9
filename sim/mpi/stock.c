/* In SMPI's own header, these three handles are a variable and two function calls. */
#include "generated/mpi.h"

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
