#include "sim/mpi/request.h"

#include "generated/implementations.h"
#include "sim/base/prefetch.h"
#include "sim/base/spares.h"
#include "sim/memory/loan.h"
#include "sim/mpi/comm.h"
#include "sim/mpi/inquiry.h"
#include "sim/mpi/leaks.h"
#include "sim/mpi/process.h"
#include "sim/mpi/request_memory.h"
#include "sim/mpi/status.h"
#include "sim/rank/turns.h"
#include "sim/run/run.h"

#include <string.h>

Request *request_new(Call *call, const RequestClass *class, size_t size, Comm *comm)
{
    Request *request = memset(spare_take(size), 0, size);
    request->class = class;
    request->comm = comm_ref(comm);
    request->batch.owner = request;
    request->info =
        (TransferInfo){.rank = call->process->rank,
                       .member = comm->member,
                       .peer = NO_RANK,
                       .tag = NO_TAG,
                       .comm = comm->shared->id,
                       .site = call_site(call),
                       .call = call->id,
                       .may_overtake = assertion_holds(&comm->assertions, ASSERT_ALLOW_OVERTAKING)};
    return request;
}

void request_free(Request *request)
{
    leaks_forget(request);
    request->class->clear(request);
    comm_unref(request->comm);
    spare_give_back(request);
}

bool request_start(Call *call, Request *request)
{
    request->status = status_empty();
    request->was_seen = request->is_awaited = false;
    request->loss = (Loss){0};
    request->loan = request->class->lend ? request->class->lend(call, request) : NULL;
    if (request->class->start(call, request)) {
        request->state = REQUEST_ACTIVE;
        return true;
    }
    g_clear_pointer(&request->loan, loan_free);
    if (!request->is_persistent)
        request_free(request);
    return false;
}

void request_finish(Call *call, Request *request, MPI_Status *status)
{
    inquiry_note_completion(request);
    request_memory_return(call, request);
    status_deliver(status, &request->status);
    if (request->status.MPI_ERROR)
        call_fail_on(call, request->comm, request->status.MPI_ERROR);
    request->state = REQUEST_INACTIVE;
    if (!request->is_persistent)
        request_free(request);
}

void request_issue(Call *call, Request *request, MPI_Status *status)
{
    const CallForm form = CALL_TRAITS[call->id].form;
    request->is_persistent = form == FORM_PERSISTENT;
    if (!request->is_persistent && !request_start(call, request))
        return;
    if (form == FORM_BLOCKING) {
        requests_wait_all(&request, 1);
        request_finish(call, request, status);
    } else {
        leaks_note_new_request(call);
        *call->request = handle_new(call, HANDLE_REQUEST, request);
        const bool can_deliver =
            request->state == REQUEST_ACTIVE && !request->class->sends && !request->batch.outstanding;
        if ((request->batch.urgent || can_deliver) && !request_is_late(request))
            requests_progress();
    }
}

/* ---- Progress ---- */

void requests_progress(void)
{
    Call *call = process_self()->call;
    for (const Batch *batch; (batch = engine_take_completed(run_engine()));) {
        Request *request = batch->owner;
        prefetch(request, 2 * sizeof *request);
        if (!request->class->advance(request))
            continue;
        request->state = REQUEST_FINISHED;
        request_memory_finish(call, request);
        if (request->is_orphan)
            request_free(request);
    }
    request_memory_catch_up(call);
}

void requests_wait(Condition condition)
{
    engine_wait(run_engine(), condition);
    turn_yield();
    requests_progress();
}

static bool always(G_GNUC_UNUSED void *state)
{
    return true;
}

void requests_wait_for_news(void)
{
    requests_wait((Condition){always, NULL});
}

void requests_throttle(void)
{
    engine_throttle(run_engine());
    turn_yield();
}

void requests_poll_in_vain(void)
{
    engine_poll_in_vain(run_engine());
    turn_yield();
}

void requests_poll_again(const Call *call)
{
    enum { FREE_POLLS = 16 };
    if (call->process->idle_calls > FREE_POLLS)
        requests_poll_in_vain();
}

/* The requests not yet known to be through. */
typedef struct {
    Request *const *next, *const *end;
} Remaining;

/* A collective's batch completes once for each phase, so only its rank can tell when it is through. */
static bool is_through(const Request *request)
{
    return !request || request->state != REQUEST_ACTIVE ||
           (!request->batch.outstanding && !request->batch.urgent);
}

static bool none_remain(void *state)
{
    Remaining *remaining = state;
    while (remaining->next < remaining->end && is_through(*remaining->next))
        remaining->next++;
    return remaining->next == remaining->end;
}

static unsigned batches_under_way(Remaining remaining)
{
    unsigned count = 0;
    for (; remaining.next < remaining.end; remaining.next++)
        count += !is_through(*remaining.next);
    return count;
}

void requests_wait_all(Request *const *requests, int count)
{
    for (int i = 0; i < count; i++)
        if (requests[i]) {
            engine_want(run_engine(), &requests[i]->batch);
            requests[i]->is_awaited = true;
        }
    requests_progress();
    Remaining remaining = {requests, requests + count};
    /* Counting for each phase of many collectives would be quadratic. */
    for (unsigned batches = batches_under_way(remaining); !none_remain(&remaining); batches = 1) {
        engine_expect_batches(run_engine(), batches);
        requests_wait((Condition){none_remain, &remaining});
    }
}

/* ---- Calls on one request ---- */

static Request *arg_request(Call *call, const char *name, MPI_Request handle)
{
    Request *request = handle_resolve(call, HANDLE_REQUEST, name, handle);
    if (request && !call->comm)
        call->comm = request->comm;
    return request;
}

static bool reject_request(Call *call, const char *name, const Request *request, const char *fault)
{
    const MisuseEvent misuse = {MISUSE_ARGUMENT, .earlier_call = request->info.call,
                                .earlier_site = request->info.site};
    return call_reject_citing(call, MPI_ERR_REQUEST, misuse, "%s %s", name, fault);
}

static bool start_persistent(Call *call, const char *name, MPI_Request handle)
{
    Request *request = arg_request(call, name, handle);
    if (!request)
        return false;
    if (!request->is_persistent)
        return reject_request(call, name, request, "is not a persistent request");
    if (request->state != REQUEST_INACTIVE)
        return reject_request(call, name, request, "is still active; wait for it before starting it again");
    return request_start(call, request);
}

void mpi_start(Call *call, MPI_Request *handle)
{
    start_persistent(call, "request", *handle);
}

void mpi_startall(Call *call, int count, MPI_Request *handles)
{
    if (!arg_array(call, "requests", handles, count))
        return;
    const HandleArray array = handle_array(call, HANDLE_REQUEST, handles);
    for (int i = 0; i < count && start_persistent(call, "one of requests", handle_array_get(array, i));)
        i++;
}

static Request *arg_request_to_give_up(Call *call, MPI_Request handle)
{
    Request *request = arg_request(call, "request", handle);
    if (request && !request->class->cancel && request->state != REQUEST_INACTIVE) {
        reject_request(call, "request", request,
                       request->info.peer == NO_RANK || request->info.collective
                           ? "belongs to a collective, which can only be waited or tested for"
                           : "belongs to a one-sided operation, which can only be waited or tested for");
        return NULL;
    }
    return request;
}

void mpi_request_free(Call *call, MPI_Request *handle)
{
    Request *request = arg_request_to_give_up(call, *handle);
    if (!request)
        return;
    if (request->is_orphan || request->is_listed) { /* only a generalised one can be */
        reject_request(call, "request", request, "has already been completed or freed");
        return;
    }
    MPI_Request freed = g_steal_pointer(handle); /* a callback may free the variable */
    if (!request->class->abandon || request->class->abandon(call, request))
        handle_free(call, HANDLE_REQUEST, freed);
    request->is_orphan = true;
    request_memory_abandon(call, request);
    if (request->state == REQUEST_ACTIVE)
        leaks_note_free(call, request);
    else
        request_free(request);
    requests_progress(); /* or a loop of sends that are freed at once would pile them up */
}

void mpi_cancel(Call *call, MPI_Request *handle)
{
    Request *request = arg_request_to_give_up(call, *handle);
    if (request && request->state == REQUEST_INACTIVE)
        reject_request(call, "request", request, "is not active");
    else if (request)
        request->class->cancel(request);
}
