#include "sim/mpi/thread_level.h"

#include "generated/mpi.h"
#include "sim/rank/context.h"

#include <glib.h>

PER_RANK static int required_level;

int thread_level_grant(int required)
{
    required_level = required;
    return MIN(required, MPI_THREAD_FUNNELED);
}

#define SHORTFALL(level) "it asked for " #level ", which is not supported, and got MPI_THREAD_FUNNELED"

const char *thread_level_shortfall(void)
{
    return required_level == MPI_THREAD_MULTIPLE     ? SHORTFALL(MPI_THREAD_MULTIPLE)
           : required_level == MPI_THREAD_SERIALIZED ? SHORTFALL(MPI_THREAD_SERIALIZED)
                                                     : "";
}
