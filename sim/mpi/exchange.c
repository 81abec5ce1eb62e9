#include "sim/mpi/exchange.h"

#include "sim/mpi/process.h"
#include "sim/mpi/request_memory.h"
#include "sim/run/run.h"

enum { SEND, RECEIVE, HALVES };

typedef struct {
    Request request;
    Request *halves[HALVES];
} Exchange;

static Request *half_of(const Request *request, int which)
{
    return ((const Exchange *)request)->halves[which];
}

static bool start(Call *call, Request *request)
{
    Request *send = half_of(request, SEND), *receive = half_of(request, RECEIVE);
    engine_open_batch(&request->batch);
    /* A send without a loan copies its data as it starts, which leaves the one buffer to the receive. */
    if (call->id == CALL_Isendrecv_replace)
        send->class->start(call, send);
    else
        request_start(call, send);
    request_start(call, receive);
    request->transfer = receive->transfer ? receive->transfer : send->transfer;
    request->other_transfer = receive->transfer ? send->transfer : 0;
    engine_close_batch(run_engine(), &request->batch);
    return true;
}

static bool advance(Request *request)
{
    for (int i = 0; i < HALVES; i++) {
        Request *half = half_of(request, i);
        half->class->advance(half);
        half->state = REQUEST_FINISHED;
        half->is_awaited = request->is_awaited;
        request_memory_finish(process_self()->call, half);
    }
    request->status = half_of(request, RECEIVE)->status;
    return true;
}

static void cancel(G_GNUC_UNUSED Request *request)
{
    call_reject(process_self()->call, MPI_ERR_REQUEST,
                "request is both a send and a receive, so it cannot be cancelled");
}

static void conclude(Call *call, Request *request, G_GNUC_UNUSED bool is_last)
{
    for (int i = 0; i < HALVES; i++)
        request_memory_return(call, half_of(request, i));
}

static bool abandon(Call *call, Request *request)
{
    for (int i = 0; i < HALVES; i++) {
        Request *half = half_of(request, i);
        half->is_orphan = true;
        request_memory_abandon(call, half);
    }
    return true;
}

static void clear(Request *request)
{
    for (int i = 0; i < HALVES; i++)
        request_free(half_of(request, i));
}

Request *exchange_request_new(Call *call, Request *send, Request *receive)
{
    static const RequestClass EXCHANGE = {
        start, advance, cancel, clear, .conclude = conclude, .abandon = abandon};
    Exchange *self = (Exchange *)request_new(call, &EXCHANGE, sizeof *self, receive->comm);
    self->request.info = receive->info;
    self->halves[SEND] = send;
    self->halves[RECEIVE] = receive;
    send->whole = receive->whole = &self->request;
    return &self->request;
}
