/*
 * Point-to-point operations. All ranks walk the same list of messages and each does its own part, so the
 * first unfinished message always has both its ends posted: nothing deadlocks, even with no buffering. For
 * the same reason receives are posted in the order of their sends, and MPI_ANY_TAG has only one message to
 * take.
 */
#include "operations.h"

#include <string.h>

typedef enum { STANDARD, SYNCHRONOUS, BUFFERED, READY, MODES } Mode;

/* A send has the first three forms. A receive that is posted ahead of its send has only the first two. */
typedef enum { NONBLOCKING, PERSISTENT, BLOCKING, PROBED, MATCHED, FORMS } Form;

typedef struct {
    int source, destination;
    Signature signature;
    Mode mode;
} Message;

static Signature describe_signature(Step *step, const char *pattern)
{
    Signature signature = random_signature(&step->shared);
    step_describe(step, " %s %d %s", pattern, signature.length, unit_name(signature.unit));
    return signature;
}

static void post_send(Step *step, Message message)
{
    const struct {
        int (*blocking)(const void *, int, MPI_Datatype, int, int, MPI_Comm);
        int (*nonblocking)(const void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Request *);
        int (*persistent)(const void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Request *);
    } calls[MODES] = {
        [STANDARD] = {MPI_Send, MPI_Isend, MPI_Send_init},
        [SYNCHRONOUS] = {MPI_Ssend, MPI_Issend, MPI_Ssend_init},
        [BUFFERED] = {MPI_Bsend, MPI_Ibsend, MPI_Bsend_init},
        [READY] = {MPI_Rsend, MPI_Irsend, MPI_Rsend_init},
    };
    Buffer *buffer = step_random_buffer(step, message.signature, 1);
    Form form = random_between(&step->own, NONBLOCKING, BLOCKING);
    if (form == BLOCKING) {
        calls[message.mode].blocking(BUFFER_ARGS(buffer), message.destination, step->tag, step->comm);
        return;
    }
    MPI_Request *request = step_request(step, (Pending){.persistent = form == PERSISTENT});
    if (form == PERSISTENT) {
        calls[message.mode].persistent(BUFFER_ARGS(buffer), message.destination, step->tag, step->comm,
                                       request);
        MPI_Start(request);
    } else {
        calls[message.mode].nonblocking(BUFFER_ARGS(buffer), message.destination, step->tag, step->comm,
                                        request);
    }
}

static void receive_probed(Step *step, Buffer *buffer, int source, int tag)
{
    MPI_Status status;
    if (!step->nonblocking)
        MPI_Probe(source, tag, step->comm, &status);
    for (int found = !step->nonblocking; !found;)
        MPI_Iprobe(source, tag, step->comm, &found, &status);
    record_status(buffer, &status);
    MPI_Recv(BUFFER_ARGS(buffer), status.MPI_SOURCE, status.MPI_TAG, step->comm, MPI_STATUS_IGNORE);
}

static void receive_matched(Step *step, Buffer *buffer, int source, int tag)
{
    MPI_Message message;
    MPI_Status status;
    if (step->nonblocking) {
        for (int found = 0; !found;)
            MPI_Improbe(source, tag, step->comm, &found, &message, MPI_STATUS_IGNORE);
        MPI_Imrecv(BUFFER_ARGS(buffer), &message, step_request(step, (Pending){.receives_into = buffer}));
    } else {
        MPI_Mprobe(source, tag, step->comm, &message, MPI_STATUS_IGNORE);
        MPI_Mrecv(BUFFER_ARGS(buffer), &message, &status);
        record_status(buffer, &status);
    }
}

/* Every form records the status exactly once, so the form does not show in the digest. */
static void post_receive(Step *step, Buffer *buffer, int source, int tag, Form form)
{
    MPI_Status status;
    MPI_Request *request;
    switch (form) {
    case NONBLOCKING:
        request = step_request(step, (Pending){.receives_into = buffer});
        MPI_Irecv(BUFFER_ARGS(buffer), source, tag, step->comm, request);
        break;
    case PERSISTENT:
        request = step_request(step, (Pending){.receives_into = buffer, .persistent = true});
        MPI_Recv_init(BUFFER_ARGS(buffer), source, tag, step->comm, request);
        MPI_Startall(1, request);
        break;
    case BLOCKING:
        MPI_Recv(BUFFER_ARGS(buffer), source, tag, step->comm, &status);
        record_status(buffer, &status);
        break;
    case PROBED:
        receive_probed(step, buffer, source, tag);
        break;
    default:
        receive_matched(step, buffer, source, tag);
    }
}

/* Sometimes with room to spare, so that the message ends inside an item. */
static Buffer *receive_buffer(Step *step, Signature signature)
{
    if (random_one_in(&step->own, 4))
        signature.length += random_between(&step->own, 1, 5);
    return step_random_buffer(step, signature, 1);
}

static void transfer(Step *step, Message message)
{
    bool to_self = message.source == message.destination;
    bool needs_go_ahead = message.mode == READY && !to_self;
    if (step->rank == message.destination) {
        Form form = random_below(&step->own, to_self || needs_go_ahead ? BLOCKING : FORMS);
        int tag = random_one_in(&step->own, 3) ? MPI_ANY_TAG : step->tag;
        post_receive(step, receive_buffer(step, message.signature), message.source, tag, form);
        if (needs_go_ahead)
            MPI_Send(NULL, 0, MPI_BYTE, message.source, step->tag, step->comm);
    }
    if (step->rank == message.source) {
        if (needs_go_ahead)
            MPI_Recv(NULL, 0, MPI_BYTE, message.destination, step->tag, step->comm, MPI_STATUS_IGNORE);
        post_send(step, message);
    }
}

/* Lengths vary under one tag, so that a small message has a large one to overtake. */
static void scattered_messages(Step *step)
{
    int count = random_between(&step->shared, 1, 2 * step->size + 2);
    Message message = {0};
    step_describe(step, " %d messages", count);
    for (int i = 0; i < count; i++) {
        if (i == 0 || !random_one_in(&step->shared, 3)) {
            message.source = random_below(&step->shared, step->size);
            message.destination = random_below(&step->shared, step->size);
        }
        message.signature = random_signature(&step->shared);
        message.mode = random_below(&step->shared, MODES);
        transfer(step, message);
    }
}

/* The root's buffers start alike and share an identity, so it does not matter which sender gets which. */
static void funnel_into_wildcards(Step *step)
{
    Signature signature = describe_signature(step, "MPI_ANY_SOURCE");
    int root = random_below(&step->shared, step->size);
    if (step->rank != root) {
        post_send(step, (Message){step->rank, root, signature, random_below(&step->own, READY)});
        return;
    }
    Layout layout = step_layout(step, &step->own, signature);
    const Buffer *model = step_buffer(step, layout, 1);
    for (int senders = step->size - 1; senders > 0; senders--) {
        Buffer *buffer = step_buffer(step, layout, 1);
        memcpy(buffer->storage, model->storage, model->storage_size);
        buffer->identity = model->identity;
        post_receive(step, buffer, MPI_ANY_SOURCE, step->tag, random_below(&step->own, FORMS));
    }
}

static int peer_at(const Step *step, int offset, bool periodic)
{
    int peer = step->rank + offset;
    if (periodic)
        return (peer + step->size) % step->size;
    return peer >= 0 && peer < step->size ? peer : MPI_PROC_NULL;
}

static void shift(Step *step)
{
    Signature signature = describe_signature(step, "MPI_Sendrecv");
    int distance = random_below(&step->shared, step->size);
    bool periodic = random_one_in(&step->shared, 2);
    int to = peer_at(step, distance, periodic), from = peer_at(step, -distance, periodic);
    Buffer *outgoing = step_random_buffer(step, signature, 1), *incoming = outgoing;
    MPI_Status status;
    if (random_one_in(&step->own, 2)) {
        MPI_Sendrecv_replace(BUFFER_ARGS(incoming), to, step->tag, from, step->tag, step->comm, &status);
    } else {
        incoming = receive_buffer(step, signature);
        MPI_Sendrecv(BUFFER_ARGS(outgoing), to, step->tag, BUFFER_ARGS(incoming), from, step->tag, step->comm,
                     &status);
    }
    record_status(incoming, &status);
}

void random_messages(Step *step)
{
    static Operation *const patterns[] = {scattered_messages, scattered_messages, funnel_into_wildcards,
                                          shift};
    PICK(&step->shared, patterns)(step);
}
