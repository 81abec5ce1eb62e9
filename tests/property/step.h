/*
 * A step is a few operations on one communicator, in flight together. It owns their buffers, types and
 * requests. When it ends it completes the requests and digests every buffer whole, so that a write to a gap
 * or to a send buffer shows as surely as wrong data does.
 */
#ifndef PROPERTY_STEP_H
#define PROPERTY_STEP_H

#include "layout.h"

enum { MAX_RANKS = 16, MAX_OWNED = 256, DESCRIPTION_SIZE = 400 };

typedef struct {
    void *address;
    int count; /* of one chunk */
    MPI_Datatype type;
    unsigned char *storage; /* all chunks, with guard bytes round them */
    size_t storage_size;
    uint64_t identity; /* buffers that share one may trade contents without changing the digest */
    uint64_t status_digest;
} Buffer;

#define BUFFER_ARGS(buffer) (buffer)->address, (buffer)->count, (buffer)->type

typedef struct {
    Buffer *receives_into; /* null if the status tells nothing */
    bool persistent;
} Pending;

typedef struct {
    MPI_Comm comm;
    int rank, size;
    char description[DESCRIPTION_SIZE];

    /* These belong to the operation being started. */
    Random shared; /* all members of comm must draw from it alike */
    Random own;
    int tag; /* no other operation of the program has it */
    bool nonblocking;

    int buffer_count, type_count, allocation_count, request_count;
    Buffer buffers[MAX_OWNED];
    MPI_Datatype types[MAX_OWNED];
    void *allocations[MAX_OWNED];
    MPI_Request requests[MAX_OWNED];
    Pending pending[MAX_OWNED];
} Step;

/* Starts or performs one operation. Every member of the step's communicator calls it. */
typedef void Operation(Step *step);

Step *step_begin(MPI_Comm comm);

/* Frees the step, once its requests are complete, and returns this rank's digest. */
uint64_t step_end(Step *step);

void step_describe(Step *step, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Zeroed memory that lasts to the end of the step, as the arguments of a nonblocking call must. */
void *step_allocate(Step *step, size_t size);

/* A layout whose type lasts to the end of the step. */
Layout step_layout(Step *step, Random *random, Signature signature);

/* Room for `chunks` of the layout, full of random bytes. */
Buffer *step_buffer(Step *step, Layout layout, int chunks);
Buffer *step_random_buffer(Step *step, Signature signature, int chunks);

/* Stands in for a buffer where MPI must ignore the count and type: at null or at MPI_IN_PLACE. */
Buffer *step_placeholder(Step *step, void *address);

MPI_Request *step_request(Step *step, Pending pending);
void record_status(Buffer *buffer, const MPI_Status *status);

#endif
