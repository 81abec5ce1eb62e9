#include "sim/fortran/sentinels.h"

#include "sim/base/export.h"
#include "sim/rank/context.h"
#include "sim/rank/images.h"

/* As SENTINELS in sim/mpi/generate/fortran_declarations.lua. */
typedef struct {
    int bottom, in_place;
    MPI_Status status_ignore, statuses_ignore;
    int unweighted, weights_empty, errcodes_ignore;
    char argv_null[4], argvs_null[4];
} Sentinels;

/* GNU ld prefers a library's definition to a common block only if it has a value; then even a program that
 * hides its symbols shares ours. gfortran aligns such a block for vector instructions. */
EXPORT _Alignas(64) Sentinels mpisentinels_ = {.bottom = 1};

EXPORT int mpi_bottom_, mpi_in_place_, mpi_status_ignore_, mpi_statuses_ignore_;

static Sentinels *block_of_rank(void)
{
    PER_RANK static Sentinels *block;
    if (!block)
        block = images_symbol("mpisentinels_");
    return block;
}

#define IS_SENTINEL(address, member) \
    ((void *)(address) == &mpisentinels_.member || (void *)(address) == &block_of_rank()->member)

void *fortran_buffer(void *address)
{
    if (IS_SENTINEL(address, in_place) || address == &mpi_in_place_)
        return MPI_IN_PLACE;
    return IS_SENTINEL(address, bottom) || address == &mpi_bottom_ ? MPI_BOTTOM : address;
}

/* Like C, it takes either constant for the other. */
MPI_Status *fortran_status(MPI_Status *status)
{
    const bool is_ignored = IS_SENTINEL(status, status_ignore) || IS_SENTINEL(status, statuses_ignore) ||
                            (void *)status == &mpi_status_ignore_ || (void *)status == &mpi_statuses_ignore_;
    return is_ignored ? MPI_STATUS_IGNORE : status;
}

int *fortran_weights(int *weights)
{
    if (IS_SENTINEL(weights, unweighted))
        return MPI_UNWEIGHTED;
    /* An empty array may have no address, which C would take for MPI_UNWEIGHTED. */
    return IS_SENTINEL(weights, weights_empty) || !weights ? MPI_WEIGHTS_EMPTY : weights;
}

void *mpistep_fortran_status_ignore(void)
{
    return &block_of_rank()->status_ignore;
}

void *mpistep_fortran_statuses_ignore(void)
{
    return &block_of_rank()->statuses_ignore;
}
