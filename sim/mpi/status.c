#include "sim/mpi/status.h"

#include "generated/implementations.h"
#include "sim/mpi/datatype_internal.h"

#include <string.h>

/* The high word holds the mark in its lowest bit, and the upper 31 bits of the count above that. */
enum { LOW_WORD, HIGH_WORD };
enum { CANCELLED = 1 };

_Static_assert(sizeof(MPI_Status) == MPI_STATUS_SIZE * sizeof(MPI_Fint), "Fortran's status is a copy of C's");

static int64_t status_bytes(const MPI_Status *status)
{
    return (int64_t)(status->mpistep_private[HIGH_WORD] >> 1) << 32 | status->mpistep_private[LOW_WORD];
}

void status_set_bytes(MPI_Status *status, int64_t bytes)
{
    unsigned *words = status->mpistep_private;
    words[LOW_WORD] = (unsigned)bytes;
    words[HIGH_WORD] = (unsigned)(bytes >> 32) << 1 | (words[HIGH_WORD] & CANCELLED);
}

void status_set_cancelled(MPI_Status *status, bool cancelled)
{
    unsigned *words = status->mpistep_private;
    words[HIGH_WORD] = (words[HIGH_WORD] & ~CANCELLED) | (cancelled ? CANCELLED : 0);
}

MPI_Status status_empty(void)
{
    return (MPI_Status){.MPI_SOURCE = MPI_ANY_SOURCE, .MPI_TAG = MPI_ANY_TAG, .MPI_ERROR = MPI_SUCCESS};
}

MPI_Status status_from_nobody(void)
{
    return (MPI_Status){.MPI_SOURCE = MPI_PROC_NULL, .MPI_TAG = MPI_ANY_TAG, .MPI_ERROR = MPI_SUCCESS};
}

void status_deliver(MPI_Status *destination, const MPI_Status *status)
{
    if (destination == MPI_STATUS_IGNORE)
        return;
    const int error = destination->MPI_ERROR;
    *destination = *status;
    destination->MPI_ERROR = error;
}

/* ---- The program's calls ---- */

void mpi_test_cancelled(Call *call G_GNUC_UNUSED, const MPI_Status *status, int *flag)
{
    *flag = (status->mpistep_private[HIGH_WORD] & CANCELLED) != 0;
}

void mpi_status_set_cancelled(Call *call G_GNUC_UNUSED, MPI_Status *status, int flag)
{
    status_set_cancelled(status, flag);
}

void mpi_get_count(Call *call G_GNUC_UNUSED, const MPI_Status *status, Datatype *type, int *count)
{
    const int64_t bytes = status_bytes(status), size = datatype_size(type);
    if (size == 0)
        *count = bytes == 0 ? 0 : MPI_UNDEFINED;
    else
        *count = bytes % size == 0 ? int_or_undefined(bytes / size) : MPI_UNDEFINED;
}

static int64_t elements_or_undefined(const MPI_Status *status, const Datatype *type)
{
    const int64_t elements = signature_elements_in(layout_signature(type->layout), status_bytes(status));
    return elements < 0 ? MPI_UNDEFINED : elements;
}

void mpi_get_elements(Call *call G_GNUC_UNUSED, const MPI_Status *status, Datatype *type, int *count)
{
    *count = int_or_undefined(elements_or_undefined(status, type));
}

void mpi_get_elements_x(Call *call G_GNUC_UNUSED, const MPI_Status *status, Datatype *type, MPI_Count *count)
{
    *count = elements_or_undefined(status, type);
}

void mpi_status_set_elements_x(Call *call, MPI_Status *status, Datatype *type, MPI_Count count)
{
    const int64_t bytes = signature_bytes_of(layout_signature(type->layout), count);
    if (bytes >= 0)
        status_set_bytes(status, bytes);
    else if (count < 0)
        call_reject(call, MPI_ERR_COUNT, "count is %lld; it must not be negative", count);
    else
        call_reject(call, MPI_ERR_COUNT, "count is %lld; no message has so many elements of this datatype",
                    count);
}

void mpi_status_c2f(Call *call G_GNUC_UNUSED, const MPI_Status *c_status, MPI_Fint *f_status)
{
    memmove(f_status, c_status, sizeof *c_status);
}

void mpi_status_f2c(Call *call, const MPI_Fint *f_status, MPI_Status *c_status)
{
    if (arg_pointer(call, "f_status", f_status))
        memmove(c_status, f_status, sizeof *c_status);
}

void mpi_status_c2f08(Call *call G_GNUC_UNUSED, const MPI_Status *c_status, MPI_F08_status *f08_status)
{
    *f08_status = *c_status;
}
