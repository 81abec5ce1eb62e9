/* What the generated Fortran bindings are made of. Each converts its arguments, and then runs the same checks
 * and implementation as C's. Arrays are never converted: the implementation gets the program's own.
 *
 * A handle type of mpi_f08 is one integer, and its status is C's; so one function serves all three
 * interfaces, unless it takes a buffer. mpi_f08 passes those by descriptor. */
#pragma once

#include "sim/base/export.h"
#include "sim/fortran/callbacks.h"
#include "sim/fortran/sentinels.h"
#include "sim/mpi/arguments.h"

/* gfortran's CFI_cdesc_t, whose header only gcc can find. */
typedef struct {
    void *address;
    size_t element_bytes;
    int version;
    int8_t rank, attribute;
    int16_t type;
    struct {
        ptrdiff_t lower_bound, extent, stride;
    } dimensions[];
} Descriptor;

bool fortran_enter(Call *call, CallId id, Caller caller);

/* `ierror` is NULL where mpi_f08's optional argument is absent. */
void fortran_leave(Call *call, int *ierror);

/* Returns the buffer's address, and links `described` into the call. */
void *fortran_described_buffer(Call *call, const Descriptor *descriptor, DescribedBuffer *described);

/* Stores a handle that the call has changed from what `*handle` says. */
void fortran_update_handle(MPI_Fint *handle, const void *before, const void *after);

/* New strings without the blanks at the end; for an info object, at both ends. */
char *fortran_string(const char *text, size_t length);
char *fortran_info_string(const char *text, size_t length);

/* A new copy with room for any result. */
char *fortran_result_string(const char *text, size_t length);

/* Assigns as Fortran does: cut to the length, or padded with blanks. */
void fortran_assign_string(char *text, size_t length, const char *value);

/* A new array of the default integers that MPI-1 has for addresses. */
MPI_Aint *fortran_widen(const int *integers, int count);
