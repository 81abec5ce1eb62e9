#include "sim/mpi/transfers.h"

#include "sim/engine/hearsay.h"
#include "sim/memory/late_sends.h"
#include "sim/memory/loan.h"
#include "sim/mpi/bsend.h"
#include "sim/mpi/comm.h"
#include "sim/mpi/datatype.h"
#include "sim/mpi/request_memory.h"
#include "sim/mpi/status.h"
#include "sim/race/local.h"
#include "sim/run/run.h"

typedef struct {
    Request request;
    Buffer buffer;
    Buffering buffering;
    Message *claimed;
    Request *copy; /* the latest that a buffered send has left, which may yet be cancelled */
    Transfer transfer;
} TransferRequest;

static TransferRequest *transfer_request_new(Call *call, const RequestClass *class, Buffer buffer, int peer,
                                             int tag, Comm *comm)
{
    TransferRequest *self = (TransferRequest *)request_new(call, class, sizeof *self, comm);
    TransferInfo *info = &self->request.info;
    info->peer = comm_rank_of(comm, peer);
    info->tag = tag == MPI_ANY_TAG ? ANY_TAG : tag;
    info->bytes = buffer_bytes(buffer);
    info->amount = (Amount){buffer.count, datatype_id(buffer.type)};
    self->buffer = buffer;
    datatype_ref(buffer.type);
    return self;
}

static Batch *batch_of(Request *request)
{
    return request->whole ? &request->whole->batch : &request->batch;
}

/* A persistent request's previous round may still be attached to its message. */
static Transfer *fresh_transfer(TransferRequest *self)
{
    engine_release(&self->transfer);
    self->transfer = (Transfer){.info = self->request.info, .batch = batch_of(&self->request)};
    return &self->transfer;
}

static bool complete_at_once(G_GNUC_UNUSED Call *call, Request *request)
{
    engine_open_batch(batch_of(request));
    engine_close_batch(run_engine(), batch_of(request));
    return true;
}

static void cancel(Request *request)
{
    Transfer *transfer = &((TransferRequest *)request)->transfer;
    engine_cancel(run_engine(), transfer);
    if (transfer->cancelled)
        late_send_forget(request->transfer);
    status_set_cancelled(&request->status, transfer->cancelled);
}

static void clear(Request *request)
{
    TransferRequest *self = (TransferRequest *)request;
    engine_release(&self->transfer);
    datatype_unref(self->buffer.type);
}

static Loan *lend(Call *call, const Request *request)
{
    const Lent buffer = {request->class->sends ? USE_SEND : USE_RECEIVE,
                         &((const TransferRequest *)request)->buffer, 1};
    return loan_open(call, &request->info, &buffer, 1);
}

/* ---- Sends ---- */

static bool start_send(Call *call, Request *request)
{
    TransferRequest *self = (TransferRequest *)request;
    requests_throttle();
    Message *message = message_new(request->info.bytes);
    if (!message)
        run_out_of_memory(request->info.bytes);
    buffer_pack(self->buffer, message->payload);
    race_note_buffer(&self->buffer, request->info.bytes, MANNER_LOAD, NULL);
    engine_send(run_engine(), fresh_transfer(self), message, self->buffering);
    request->transfer = self->transfer.info.id;
    if (request_is_late(request))
        late_send_begin(call, request->loan, message);
    return true;
}

static Receipt *ask_receipt(const Request *request)
{
    const Transfer *send = &((const TransferRequest *)request)->transfer;
    return send->message && !send->message->receiver ? engine_ask_receipt(run_engine(), send) : NULL;
}

static bool finish_send(G_GNUC_UNUSED Request *request)
{
    return true;
}

/* The copy that a buffered send leaves behind is an ordinary send, which holds attached space. */
static bool start_copy(Call *call, Request *request)
{
    if (!bsend_reserve(call, request))
        return false;
    start_send(call, request);
    bsend_follow(&((TransferRequest *)request)->transfer);
    return true;
}

static bool finish_copy(Request *request)
{
    bsend_release(request);
    return true;
}

static void let_copy_go(Request *request)
{
    Request *copy = g_steal_pointer(&((TransferRequest *)request)->copy);
    if (copy && copy->state == REQUEST_ACTIVE)
        copy->is_orphan = true;
    else if (copy)
        request_free(copy);
}

static bool start_buffered_send(Call *call, Request *request)
{
    static const RequestClass COPY = {start_copy, finish_copy, cancel, clear, .sends = true};
    const Buffer buffer = ((TransferRequest *)request)->buffer;
    Request *copy = &transfer_request_new(call, &COPY, buffer, MPI_PROC_NULL, 0, request->comm)->request;
    copy->info = request->info;
    let_copy_go(request);
    if (!request_start(call, copy))
        return false;
    ((TransferRequest *)request)->copy = copy;
    return complete_at_once(call, request);
}

static void cancel_buffered_send(Request *request)
{
    Transfer *transfer = &((TransferRequest *)((TransferRequest *)request)->copy)->transfer;
    engine_cancel(run_engine(), transfer);
    if (transfer->cancelled)
        bsend_forget(transfer);
    status_set_cancelled(&request->status, transfer->cancelled);
}

static void clear_buffered_send(Request *request)
{
    let_copy_go(request);
    clear(request);
}

Request *send_request_new(Call *call, SendMode mode, Buffer buffer, int peer, int tag, Comm *comm)
{
    static const RequestClass SEND = {
        start_send, finish_send, cancel, clear, .sends = true, .lend = lend, .ask_receipt = ask_receipt};
    static const RequestClass BUFFERED = {start_buffered_send,       finish_send,   cancel_buffered_send,
                                          clear_buffered_send,       .sends = true, .lend = lend,
                                          .ask_receipt = ask_receipt};
    static const RequestClass TO_NOBODY = {complete_at_once, finish_send, cancel, clear, .sends = true};
    const RequestClass *class = peer == MPI_PROC_NULL   ? &TO_NOBODY
                                : mode == MODE_BUFFERED ? &BUFFERED
                                                        : &SEND;
    TransferRequest *self = transfer_request_new(call, class, buffer, peer, tag, comm);
    if (mode == MODE_READY)
        engine_track_hearsay(run_engine());
    self->buffering = mode == MODE_SYNCHRONOUS ? BUFFERING_NEVER : BUFFERING_OPEN;
    return &self->request;
}

/* ---- Receives ---- */

MPI_Status status_of_message(const Message *message, int64_t bytes)
{
    MPI_Status status = {.MPI_SOURCE = message->info.member, .MPI_TAG = (int)message->info.tag};
    status_set_bytes(&status, bytes);
    return status;
}

static bool start_receive(G_GNUC_UNUSED Call *call, Request *request)
{
    TransferRequest *self = (TransferRequest *)request;
    requests_throttle();
    if (self->claimed)
        engine_receive_claimed(run_engine(), fresh_transfer(self), self->claimed);
    else
        engine_receive(run_engine(), fresh_transfer(self));
    request->transfer = self->transfer.info.id;
    return true;
}

static bool finish_receive(Request *request)
{
    TransferRequest *self = (TransferRequest *)request;
    const Message *message = self->transfer.message;
    if (!message) /* cancelled */
        return true;
    const int64_t bytes = MIN(message->info.bytes, request->info.bytes);
    late_send_read(message->info.id);
    loans_credit(bytes);
    if (bytes < request->info.bytes)
        assertions_check_short_message(request->comm, &request->info, &message->info);
    request->status = status_of_message(message, bytes);
    request->status.MPI_ERROR = bytes < message->info.bytes ? MPI_ERR_TRUNCATE : MPI_SUCCESS;
    return true;
}

static void deliver(Request *request, bool may_write)
{
    TransferRequest *self = (TransferRequest *)request;
    const Message *message = self->transfer.message;
    if (message && may_write) {
        buffer_unpack(self->buffer, message->payload, message->info.bytes);
        race_note_buffer(&self->buffer, message->info.bytes, MANNER_STORE, request->loan);
    }
    engine_release(&self->transfer);
}

static bool finish_from_nobody(Request *request)
{
    request->status = status_from_nobody();
    return true;
}

Request *receive_request_new(Call *call, Buffer buffer, int peer, int tag, Comm *comm)
{
    static const RequestClass RECEIVE = {start_receive, finish_receive, cancel,
                                         clear,         .lend = lend,   .deliver = deliver};
    static const RequestClass FROM_NOBODY = {complete_at_once, finish_from_nobody, cancel, clear,
                                             .sends = false};
    return &transfer_request_new(call, peer == MPI_PROC_NULL ? &FROM_NOBODY : &RECEIVE, buffer, peer, tag,
                                 comm)
                ->request;
}

Request *claimed_receive_request_new(Call *call, Buffer buffer, Message *message, Comm *comm)
{
    Request *request = receive_request_new(call, buffer, message->info.member, (int)message->info.tag, comm);
    ((TransferRequest *)request)->claimed = message;
    return request;
}
