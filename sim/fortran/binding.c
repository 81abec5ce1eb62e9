#include "sim/fortran/binding.h"

bool fortran_enter(Call *call, CallId id, Caller caller)
{
    const bool may_run = call_enter(call, id, caller);
    call->from_fortran = true;
    return may_run;
}

void fortran_leave(Call *call, int *ierror)
{
    const int error = call_leave(call);
    if (ierror)
        *ierror = error;
}

void *fortran_described_buffer(Call *call, const Descriptor *descriptor, DescribedBuffer *described)
{
    Dimension dimensions[SECTION_MOST_DIMENSIONS];
    /* An array that does not count on this rank need not be allocated, and then has no dimensions. */
    const int rank = descriptor->address ? CLAMP(descriptor->rank, 0, SECTION_MOST_DIMENSIONS) : 0;
    for (int i = 0; i < rank; i++) /* an empty section may have a negative extent, and an assumed size has */
        dimensions[i] =
            (Dimension){MAX(descriptor->dimensions[i].extent, 0), descriptor->dimensions[i].stride};
    described->section =
        section_of((uintptr_t)descriptor->address, (int64_t)descriptor->element_bytes, dimensions, rank);
    described->next = call->described;
    call->described = described;
    return fortran_buffer(descriptor->address);
}

void fortran_update_handle(MPI_Fint *handle, const void *before, const void *after)
{
    if (after != before)
        *handle = handle_to_fortran(after);
}

char *fortran_string(const char *text, size_t length)
{
    while (length && text[length - 1] == ' ')
        length--;
    return g_strndup(length ? text : "", length);
}

char *fortran_info_string(const char *text, size_t length)
{
    for (; length && *text == ' '; length--)
        text++;
    return fortran_string(text, length);
}

char *fortran_result_string(const char *text, size_t length)
{
    enum { LONGEST_RESULT = MPI_MAX_DATAREP_STRING };
    return memcpy(g_malloc0(MAX(length, LONGEST_RESULT) + 1), text, length);
}

void fortran_assign_string(char *text, size_t length, const char *value)
{
    const size_t kept = strnlen(value, length);
    memcpy(text, value, kept); // NOLINT(bugprone-not-null-terminated-result): Fortran's strings have no NUL
    memset(text + kept, ' ', length - kept);
}

MPI_Aint *fortran_widen(const int *integers, int count)
{
    MPI_Aint *addresses = g_new(MPI_Aint, MAX(count, 0));
    for (int i = 0; i < count; i++)
        addresses[i] = integers[i];
    return addresses;
}

/* ---- The two calls that only Fortran has ---- */

EXPORT void mpistep_sizeof(const Descriptor *variable, int *size, int *ierror);
EXPORT void mpistep_sizeof(const Descriptor *variable, int *size, int *ierror)
{
    *size = (int)variable->element_bytes;
    if (ierror)
        *ierror = MPI_SUCCESS;
}

/* Its work is done by being called: the compiler must assume that the variable has changed. */
EXPORT void mpi_f_sync_reg_(void *variable);
EXPORT void mpi_f_sync_reg_(G_GNUC_UNUSED void *variable)
{
}
EXPORT_ALIAS(mpi_f_sync_reg__, mpi_f_sync_reg_);
EXPORT_ALIAS(mpistep_sync_reg, mpi_f_sync_reg_);
