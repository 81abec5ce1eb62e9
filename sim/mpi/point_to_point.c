/* Sends, receives and probes. */
#include "generated/implementations.h"
#include "sim/memory/overlap.h"
#include "sim/mpi/comm.h"
#include "sim/mpi/exchange.h"
#include "sim/mpi/inquiry.h"
#include "sim/mpi/process.h"
#include "sim/mpi/request_memory.h"
#include "sim/mpi/status.h"
#include "sim/mpi/transfers.h"
#include "sim/run/run.h"
#include "sim/variable/suitability.h"

/* At a grid's border a program may name memory beyond its array, along with MPI_PROC_NULL. */
static bool suits(Call *call, const Buffer *buffer, int peer)
{
    return peer == MPI_PROC_NULL || buffer_is_suitable(call, buffer);
}

void mpi_send(Call *call, SendMode mode, Buffer buffer, int destination, int tag, Comm *comm)
{
    if (suits(call, &buffer, destination))
        request_issue(call, send_request_new(call, mode, buffer, destination, tag, comm), NULL);
}

void mpi_recv(Call *call, Buffer buffer, int source, int tag, Comm *comm, MPI_Status *status)
{
    if (suits(call, &buffer, source))
        request_issue(call, receive_request_new(call, buffer, source, tag, comm), status);
}

void mpi_sendrecv(Call *call, Buffer outgoing, int destination, int send_tag, Buffer incoming, int source,
                  int receive_tag, Comm *comm, MPI_Status *status)
{
    if (!suits(call, &outgoing, destination) || !suits(call, &incoming, source))
        return;
    /* The send copies its data as it starts, so MPI_Sendrecv_replace needs no second buffer. */
    if (call->id == CALL_Sendrecv && destination != MPI_PROC_NULL && source != MPI_PROC_NULL)
        overlap_check_sides(call, &outgoing, &incoming);
    Request *requests[] = {send_request_new(call, MODE_STANDARD, outgoing, destination, send_tag, comm),
                           receive_request_new(call, incoming, source, receive_tag, comm)};
    if (call->request) {
        request_issue(call, exchange_request_new(call, requests[0], requests[1]), NULL);
        return;
    }
    request_start(call, requests[0]);
    request_start(call, requests[1]);
    requests_wait_all(requests, 2);
    request_finish(call, requests[0], NULL);
    request_finish(call, requests[1], status);
}

void mpi_sendrecv_replace(Call *call, Buffer buffer, int destination, int send_tag, int source,
                          int receive_tag, Comm *comm, MPI_Status *status)
{
    mpi_sendrecv(call, buffer, destination, send_tag, buffer, source, receive_tag, comm, status);
}

/* What an MPI_Message stands for. */
typedef struct {
    Message *message;
    Comm *comm;
} Claim;

/* It blocks if there is no `flag`. */
static Message *find_message(Call *call, int source, int tag, const Comm *comm, int *flag)
{
    const TransferInfo probe = {.rank = call->process->rank,
                                .member = comm->member,
                                .peer = comm_rank_of(comm, source),
                                .tag = tag == MPI_ANY_TAG ? ANY_TAG : tag,
                                .comm = comm->shared->id,
                                .site = call_site(call),
                                .call = call->id};
    requests_progress();
    Inquiry inquiry = inquiry_about_message(&probe, !flag);
    const bool waits = inquiry.verdict == POLL_WAITS;
    Message *message = inquiry.verdict == POLL_FAILS ? NULL : engine_probe(run_engine(), &probe, waits);
    while (waits && !message) {
        call_announce(call);
        requests_wait_for_news();
        message = engine_probe(run_engine(), &probe, true);
    }
    inquiry_end(&inquiry, message != NULL);
    if (flag && !(*flag = message != NULL))
        requests_poll_in_vain();
    return message;
}

/* It claims the message if there is a `handle`. */
void mpi_improbe(Call *call, int source, int tag, Comm *comm, int *flag, MPI_Message *handle,
                 MPI_Status *status)
{
    MPI_Status found = status_from_nobody();
    Message *message = NULL;
    if (source != MPI_PROC_NULL) {
        if (!(message = find_message(call, source, tag, comm, flag)))
            return;
        inquiry_note_message(message, handle != NULL);
        request_memory_catch_up(call);
        found = status_of_message(message, message->info.bytes);
    } else if (flag) {
        *flag = true;
    }
    status_deliver(status, &found);

    if (!handle) {
        requests_poll_again(call);
    } else if (!message) {
        *handle = MPI_MESSAGE_NO_PROC;
    } else {
        call_announce(call);
        engine_claim(run_engine(), message);
        const Claim claim = {message, comm_ref(comm)};
        *handle = handle_new(call, HANDLE_MESSAGE, g_memdup2(&claim, sizeof claim));
    }
}

void mpi_mprobe(Call *call, int source, int tag, Comm *comm, MPI_Message *handle, MPI_Status *status)
{
    mpi_improbe(call, source, tag, comm, NULL, handle, status);
}

void mpi_iprobe(Call *call, int source, int tag, Comm *comm, int *flag, MPI_Status *status)
{
    mpi_improbe(call, source, tag, comm, flag, NULL, status);
}

void mpi_probe(Call *call, int source, int tag, Comm *comm, MPI_Status *status)
{
    mpi_improbe(call, source, tag, comm, NULL, NULL, status);
}

void mpi_mrecv(Call *call, Buffer buffer, MPI_Message *handle, MPI_Status *status)
{
    if (*handle != MPI_MESSAGE_NO_PROC && !buffer_is_suitable(call, &buffer))
        return;
    Request *request;
    if (*handle == MPI_MESSAGE_NO_PROC) {
        request = receive_request_new(call, buffer, MPI_PROC_NULL, MPI_ANY_TAG, call->process->world);
    } else {
        g_autofree Claim *claim = handle_resolve(call, HANDLE_MESSAGE, "message", *handle);
        if (!claim)
            return;
        request = claimed_receive_request_new(call, buffer, claim->message, claim->comm);
        comm_unref(claim->comm);
        handle_free(call, HANDLE_MESSAGE, *handle);
    }
    *handle = MPI_MESSAGE_NULL;
    request_issue(call, request, status);
}
