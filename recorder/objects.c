#include "recorder/objects.h"

#include "recorder/support.h"
#include "recorder/table.h"
#include "sim/recording/format.h"

#include <stdlib.h>

static Chains objects;
static Link *spare; /* released objects, which keep their ids */
static int64_t last_id;

static uint64_t key_of(Meaning type, int handle)
{
    return (uint64_t)type << 32 | (uint32_t)handle;
}

static Object *add(Object *object, Meaning type, int handle, int64_t id)
{
    object = object ? object : resized(NULL, sizeof *object);
    *object = (Object){.id = id, .handle = handle, .payload.count = -1};
    chains_add(&objects, key_of(type, handle), &object->link);
    return object;
}

void objects_add_predefined(void)
{
#define X(type, handle, id) add(NULL, type, handle, id);
    PREDEFINED_HANDLES(X)
#undef X
    /* Last, so as to be found first: a datatype that MPICH lacks is MPI_DATATYPE_NULL. */
    static const int NULLS[] = {
        [COMM] = MPI_COMM_NULL,   [DATATYPE] = MPI_DATATYPE_NULL, [ERRHANDLER] = MPI_ERRHANDLER_NULL,
        [GROUP] = MPI_GROUP_NULL, [INFO] = MPI_INFO_NULL,         [MESSAGE] = MPI_MESSAGE_NULL,
        [OP] = MPI_OP_NULL,       [REQUEST] = MPI_REQUEST_NULL,
    };
    for (Meaning type = COMM; is_handle(type); type++)
        add(NULL, type, NULLS[type], LOG_HANDLE_NULL);
}

Object *object_find(Meaning type, int handle)
{
    return chains_find(&objects, key_of(type, handle), NULL);
}

int64_t object_id(const Object *object)
{
    return object ? object->id : LOG_HANDLE_UNKNOWN;
}

bool object_is_predefined(const Object *object)
{
    return object_id(object) == LOG_HANDLE_NULL || object_id(object) >= LOG_HANDLE_FIRST_PREDEFINED;
}

bool object_is_usable(Meaning type, int handle)
{
    return object_id(object_find(type, handle)) > LOG_HANDLE_UNKNOWN;
}

/* ---- Stand-ins. MPICH gives one built-in handle to all requests that are complete from the start. ---- */

static bool is_built_in(MPI_Request request)
{
    const int KIND_SHIFT = 30;
    return (unsigned)request >> KIND_SHIFT == (unsigned)MPI_COMM_WORLD >> KIND_SHIFT;
}

static int query_stand_in(void *kept, MPI_Status *status)
{
    *status = *(MPI_Status *)kept;
    return MPI_SUCCESS;
}

static int free_stand_in(void *kept)
{
    free(kept);
    return MPI_SUCCESS;
}

static int cancel_stand_in(__attribute__((unused)) void *kept, __attribute__((unused)) int is_complete)
{
    return MPI_SUCCESS;
}

static void replace_by_stand_in(MPI_Request *request)
{
    MPI_Status *kept = resized(NULL, sizeof *kept);
    *kept = (MPI_Status){0};
    mpi.Wait(request, kept);
    mpi.Grequest_start(query_stand_in, free_stand_in, cancel_stand_in, kept, request);
    mpi.Grequest_complete(*request);
}

Object *object_make(Meaning type, int *handle)
{
    Object *same = object_find(type, *handle);
    if (object_is_predefined(same))
        return same;
    if (same && type == REQUEST && is_built_in(*handle))
        replace_by_stand_in(handle);

    Object *reused = (Object *)spare;
    spare = spare ? spare->next : NULL;
    return add(reused, type, *handle, reused ? reused->id : ++last_id);
}

void object_release(Object *object)
{
    if (!object->link.key) /* a program may list a request twice */
        return;
    if (object->payload.count >= 0 && !object_is_predefined(object_find(DATATYPE, object->payload.datatype)))
        mpi.Type_free(&object->payload.datatype);
    chains_remove(&objects, &object->link);
    object->link = (Link){spare, 0};
    spare = &object->link;
}
