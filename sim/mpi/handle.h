/* Handles: what the program holds in place of our objects.
 *
 * A predefined handle is the address of a Predefined. Any other encodes a kind, a slot of the rank's table
 * and that slot's generation. So we never follow a pointer that the program gave us, a freed handle is told
 * from a live one, and a handle has the same value in every run.
 *
 * Fortran's handles are integers: -1 for null, the number of a Predefined, or else the same three parts with
 * only the low bits of the generation. */
#pragma once

#include "generated/predefined.h"
#include "sim/mpi/call.h"

#include <string.h>

typedef enum {
    HANDLE_COMM,
    HANDLE_DATATYPE,
    HANDLE_ERRHANDLER,
    HANDLE_GROUP,
    HANDLE_INFO,
    HANDLE_MESSAGE,
    HANDLE_OP,
    HANDLE_REQUEST,
    HANDLE_FILE,
    HANDLE_WIN,
    HANDLE_KINDS
} HandleKind;

typedef struct {
    HandleKind kind;
    int index; /* a PREDEFINED_ constant */
    const char *name;
    MPI_Fint fortran;
} Predefined;

#define DEFINE_PREDEFINED(kind, name, fortran)                                                              \
    __attribute__((used, visibility("default"), section("mpistep_predefined"),                              \
                   aligned(_Alignof(Predefined))))                                                          \
    const Predefined predefined_##name __asm__("smpi_MPI_" #name) = {kind, PREDEFINED_##name, "MPI_" #name, \
                                                                     fortran}

/* What a predefined handle of this kind stands for; NULL for any other value. */
const Predefined *handle_predefined(HandleKind kind, const void *handle);

/* The predefined handle with this index. It points at its Predefined. */
void *handle_of_predefined(HandleKind kind, int index);

/* The predefined handle, of any kind, with this number in mpif.h; NULL if there is none. */
void *predefined_from_fortran(MPI_Fint number);

/* The table holds no reference: the object's module decides what a handle owns. */
void *handle_new(Call *call, HandleKind kind, void *object);

/* The object behind a handle that is not predefined. For a null, freed or meaningless one, rejects the
 * call in the name of `argument` and returns NULL. */
void *handle_resolve(Call *call, HandleKind kind, const char *argument, const void *handle);

/* The same, but it only returns NULL. */
void *handle_look_up(const Call *call, HandleKind kind, const void *handle);

/* For the calls that free: like handle_resolve(), but a predefined handle is rejected too. */
void *handle_resolve_to_free(Call *call, HandleKind kind, const char *argument, const void *handle);

/* Ends a live handle, remembering the call for the report on a later use. */
void handle_free(Call *call, HandleKind kind, const void *handle);

/* For an object that the program gets but may not free. */
void handle_make_permanent(const Call *call, HandleKind kind, const void *handle);

typedef struct {
    void *object;
    CallId made_by; /* none if it is permanent */
    SiteId made_at;
} LiveHandle;

/* The rank's of a kind, or just their objects, in a new array. */
GArray *handles_alive(const Call *call, HandleKind kind);
GPtrArray *handle_live_objects(const Call *call, HandleKind kind);

const char *handle_noun(HandleKind kind); /* "communicator" */

/* `handle` must be one that MPI gave out, or null. */
MPI_Fint handle_to_fortran(const void *handle);

/* An invalid handle converts to one that is invalid in the same way, which its first use rejects. */
void *handle_from_fortran(const Call *call, HandleKind kind, MPI_Fint handle);

/* The program's own array of handles, which is never copied: from Fortran its elements are integers. */
typedef struct {
    const Call *call;
    HandleKind kind;
    void *elements;
    bool is_fortran;
} HandleArray;

static inline HandleArray handle_array(const Call *call, HandleKind kind, const void *argument)
{
    return (HandleArray){call, kind, (void *)argument, call->from_fortran};
}

static inline void *handle_array_get(HandleArray array, int index)
{
    if (array.is_fortran)
        return handle_from_fortran(array.call, array.kind, ((MPI_Fint *)array.elements)[index]);
    void *handle;
    memcpy(&handle, (void **)array.elements + index, sizeof handle);
    return handle;
}

static inline void handle_array_set(HandleArray array, int index, void *handle)
{
    if (array.is_fortran)
        ((MPI_Fint *)array.elements)[index] = handle_to_fortran(handle);
    else
        memcpy((void **)array.elements + index, &handle, sizeof handle);
}
