#include "step.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GUARD_BYTES = 16 };

static void *allocate_zeroed(size_t size)
{
    void *memory = calloc(1, size);
    if (!memory)
        abort();
    return memory;
}

static int claim_slot(int *count)
{
    assert(*count < MAX_OWNED);
    return (*count)++;
}

Step *step_begin(MPI_Comm comm)
{
    Step *step = allocate_zeroed(sizeof *step);
    step->comm = comm;
    MPI_Comm_rank(comm, &step->rank);
    MPI_Comm_size(comm, &step->size);
    return step;
}

uint64_t step_end(Step *step)
{
    uint64_t digest = 0;
    for (const Buffer *buffer = step->buffers; buffer < step->buffers + step->buffer_count; buffer++)
        digest += hash_bytes(hash_combine(buffer->identity, buffer->status_digest), buffer->storage,
                             buffer->storage_size);
    for (int i = 0; i < step->request_count; i++)
        if (step->pending[i].persistent)
            MPI_Request_free(&step->requests[i]);
    for (int i = 0; i < step->type_count; i++)
        release_type(step->types[i]);
    for (int i = 0; i < step->allocation_count; i++)
        free(step->allocations[i]);
    free(step);
    return digest;
}

void step_describe(Step *step, const char *format, ...)
{
    size_t used = strlen(step->description);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(step->description + used, sizeof step->description - used, format, arguments);
    va_end(arguments);
}

void *step_allocate(Step *step, size_t size)
{
    return step->allocations[claim_slot(&step->allocation_count)] = allocate_zeroed(size);
}

Layout step_layout(Step *step, Random *random, Signature signature)
{
    Layout layout = random_layout(random, signature);
    step->types[claim_slot(&step->type_count)] = layout.type;
    return layout;
}

Buffer *step_placeholder(Step *step, void *address)
{
    int slot = claim_slot(&step->buffer_count);
    step->buffers[slot] = (Buffer){.address = address, .type = MPI_DATATYPE_NULL, .identity = slot};
    return &step->buffers[slot];
}

Buffer *step_buffer(Step *step, Layout layout, int chunks)
{
    Bounds bounds = bounds_of(layout.type);
    MPI_Aint upper = bounds.lower + bounds.extent * layout.count * chunks;
    size_t before = GUARD_BYTES + (bounds.lower < 0 ? -bounds.lower : 0);
    size_t after = GUARD_BYTES + (upper > 0 ? upper : 0);

    Buffer *buffer = step_placeholder(step, NULL);
    buffer->storage_size = before + after;
    buffer->storage = step_allocate(step, buffer->storage_size);
    buffer->address = buffer->storage + before;
    buffer->count = layout.count;
    buffer->type = layout.type;
    random_fill(&step->own, buffer->storage, buffer->storage_size);
    return buffer;
}

Buffer *step_random_buffer(Step *step, Signature signature, int chunks)
{
    return step_buffer(step, step_layout(step, &step->own, signature), chunks);
}

MPI_Request *step_request(Step *step, Pending pending)
{
    int slot = claim_slot(&step->request_count);
    step->pending[slot] = pending;
    return &step->requests[slot];
}

/* Each library has its own numbers for MPI_PROC_NULL, MPI_ANY_TAG and MPI_UNDEFINED. */
static uint64_t hash_portably(uint64_t hash, int value, int special)
{
    return hash_combine(hash, value == special ? UINT64_MAX : (uint64_t)value);
}

void record_status(Buffer *buffer, const MPI_Status *status)
{
    int count;
    MPI_Get_count(status, buffer->type, &count);
    uint64_t digest = hash_portably(buffer->status_digest, status->MPI_SOURCE, MPI_PROC_NULL);
    digest = hash_portably(digest, status->MPI_TAG, MPI_ANY_TAG);
    buffer->status_digest = hash_portably(digest, count, MPI_UNDEFINED);
}
