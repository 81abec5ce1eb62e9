#include "recorder/payloads.h"

#include "recorder/arguments.h"
#include "recorder/support.h"
#include "recorder/writer.h"

#include <limits.h>
#include <stdlib.h>

#if HAVE_XXHASH
#define XXH_INLINE_ALL
#include <xxhash.h>
#endif

enum { CHUNK = 64 << 10 };

static const Payload NOTHING = {.count = -1};

/* Errors on it return, so that a bad datatype fails in the program's call and not in ours. */
static MPI_Comm forgiving = MPI_COMM_NULL;

void payloads_enable(void)
{
    if (HAVE_XXHASH && mpi.Comm_dup(MPI_COMM_SELF, &forgiving) == MPI_SUCCESS)
        mpi.Comm_set_errhandler(forgiving, MPI_ERRORS_RETURN);
}

void payloads_disable(void)
{
    forgiving = MPI_COMM_NULL;
}

static bool is_predefined(MPI_Datatype datatype)
{
    return object_is_predefined(object_find(DATATYPE, datatype));
}

#if HAVE_XXHASH
static bool hash_packed(Payload payload, int size, MPI_Aint extent, uint64_t *hash)
{
    const int at_once = size < CHUNK ? CHUNK / size : 1;
    char *packed = malloc((size_t)at_once * size);
    bool is_packed = packed != NULL;
    XXH3_state_t state;
    XXH3_INITSTATE(&state);
    XXH3_64bits_reset(&state);
    for (int64_t done = 0; is_packed && done < payload.count; done += at_once) {
        const int count = payload.count - done < at_once ? (int)(payload.count - done) : at_once;
        int filled = 0;
        is_packed = mpi.Pack((const void *)((uintptr_t)payload.address + done * extent), count,
                             payload.datatype, packed, at_once * size, &filled, forgiving) == MPI_SUCCESS;
        XXH3_64bits_update(&state, packed, filled);
    }
    free(packed);
    *hash = XXH3_64bits_digest(&state);
    return is_packed;
}

static bool hash_payload(Payload payload, uint64_t *hash)
{
    MPI_Count size;
    MPI_Aint lower_bound, extent;
    if (payload.count < 0)
        return false;
    mpi.Type_size_x(payload.datatype, &size);
    mpi.Type_get_extent(payload.datatype, &lower_bound, &extent);
    if (size == 0 || payload.count == 0 || (size == extent && is_predefined(payload.datatype))) {
        *hash = XXH3_64bits(payload.address, payload.count * size);
        return true;
    }
    return size <= INT_MAX && hash_packed(payload, (int)size, extent, hash);
}
#else
#define hash_payload(payload, hash) false
#endif

/* Nothing is read for MPI_PROC_NULL, whose buffer often lies outside an array. */
static bool sends(const Call *call)
{
    const int peer = argument_find(call, RANK, 0);
    if (call->routine->traits & BROADCASTS)
        return argument_is_root(call);
    return peer < 0 || argument_item(call, peer, 0) >= 0;
}

static Payload payload_of(const Call *call)
{
    const Parameter *parameters = call->routine->parameters;
    if (forgiving == MPI_COMM_NULL || parameters[0].meaning != PAYLOAD || !sends(call))
        return NOTHING;
    const bool is_reduction_in_place =
        (void *)call->words[0] == MPI_IN_PLACE && parameters[1].meaning == BUFFER;
    const Payload payload = {(const void *)call->words[is_reduction_in_place],
                             argument_item(call, argument_find(call, COUNT, 0), 0),
                             (MPI_Datatype)argument_item(call, argument_find(call, DATATYPE, 0), 0)};
    const bool is_null = !payload.address && payload.count && is_predefined(payload.datatype);
    return payload.address == MPI_IN_PLACE || is_null || !object_is_usable(DATATYPE, payload.datatype)
               ? NOTHING
               : payload;
}

Payload payload_to_keep(const Call *call)
{
    Payload payload = payload_of(call);
    if (payload.count >= 0 && !is_predefined(payload.datatype)) { /* the program may free its own */
        mpi.Type_contiguous(1, payload.datatype, &payload.datatype);
        mpi.Type_commit(&payload.datatype);
    }
    return payload;
}

static void write_hashes(const LogPayload *hashes, size_t count)
{
    if (count == 0)
        return;
    writer_begin(RECORD_PAYLOADS);
    writer_items((const int64_t *)hashes, count * sizeof *hashes / sizeof(int64_t));
    writer_commit();
}

static void write_started(const Call *call)
{
    const int position = argument_find(call, REQUEST, 0);
    const size_t length = argument_length(call, position);
    LogPayload *hashes = resized(NULL, length * sizeof *hashes);
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        const Object *request = object_find(REQUEST, (int)argument_item(call, position, i));
        hashes[count].index = (int64_t)i;
        count += request && hash_payload(request->payload, &hashes[count].hash);
    }
    write_hashes(hashes, count);
    free(hashes);
}

void payloads_write(const Call *call)
{
    LogPayload only = {0};
    if (forgiving == MPI_COMM_NULL)
        return;
    if (call->routine->traits & STARTS)
        write_started(call);
    else if (!(call->routine->traits & PERSISTS))
        write_hashes(&only, hash_payload(payload_of(call), &only.hash));
}
