#include "sim/mpi/generalised.h"

#include "generated/implementations.h"
#include "sim/memory/faults.h"
#include "sim/mpi/leaks.h"
#include "sim/mpi/process.h"
#include "sim/mpi/status.h"
#include "sim/rank/turns.h"
#include "sim/run/run.h"

typedef void FortranQuery(MPI_Aint *extra_state, MPI_Status *status, int *error);
typedef void FortranFree(MPI_Aint *extra_state, int *error);
typedef void FortranCancel(MPI_Aint *extra_state, int *is_complete, int *error);

typedef struct {
    Request request;
    MPI_Grequest_query_function *query;
    MPI_Grequest_free_function *free;
    MPI_Grequest_cancel_function *cancel;
    MPI_Aint extra_state; /* C's is a pointer */
    bool is_fortran;
} Generalised;

/* ---- Callbacks ---- */

static int run_query(Generalised *self, MPI_Status *status)
{
    int error = MPI_SUCCESS;
    if (!self->is_fortran)
        return self->query((void *)self->extra_state, status);
    ((FortranQuery *)(Procedure)self->query)(&self->extra_state, status, &error);
    return error;
}

static int run_free(Generalised *self)
{
    int error = MPI_SUCCESS;
    if (!self->is_fortran)
        return self->free((void *)self->extra_state);
    ((FortranFree *)(Procedure)self->free)(&self->extra_state, &error);
    return error;
}

static int run_cancel(Generalised *self, int is_complete)
{
    int error = MPI_SUCCESS;
    if (!self->is_fortran)
        return self->cancel((void *)self->extra_state, is_complete);
    ((FortranCancel *)(Procedure)self->cancel)(&self->extra_state, &is_complete, &error);
    return error;
}

/* ---- The request ---- */

static bool start(G_GNUC_UNUSED Call *call, Request *request)
{
    engine_open_batch(&request->batch);
    return true;
}

static bool advance(G_GNUC_UNUSED Request *request)
{
    return true;
}

/* The callback may complete the request, and even wait for it. */
static void cancel(Request *request)
{
    Generalised copy = *(Generalised *)request;
    call_fail(process_self()->call, run_cancel(&copy, request->state == REQUEST_FINISHED));
}

static void clear(G_GNUC_UNUSED Request *request)
{
}

/* While these callbacks run, the request is marked as listed, so that they cannot end it under us. */
static void conclude(Call *call, Request *request, bool is_last)
{
    Generalised *self = (Generalised *)request;
    request->status = status_empty();
    request->is_listed = true;
    const int query_error = run_query(self, &request->status);
    const int free_error = is_last ? run_free(self) : MPI_SUCCESS;
    request->is_listed = false;
    request->status.MPI_ERROR = free_error ? free_error : query_error;
    if (!is_last)
        call_fail(call, query_error);
}

static void release(Call *call, Request *request)
{
    request->is_listed = true;
    call_fail(call, run_free((Generalised *)request));
}

/* Until it is complete, the program needs its copy of the handle to say so. */
static bool abandon(Call *call, Request *request)
{
    if (request->state == REQUEST_ACTIVE)
        return false;
    release(call, request);
    return true;
}

const RequestClass GENERALISED = {start, advance, cancel, clear, .conclude = conclude, .abandon = abandon};

void mpi_grequest_start(Call *call, MPI_Grequest_query_function *query, MPI_Grequest_free_function *free,
                        MPI_Grequest_cancel_function *cancel, void *extra_state, MPI_Request *handle)
{
    Generalised *self = (Generalised *)request_new(call, &GENERALISED, sizeof *self, call->process->world);
    *self = (Generalised){self->request, query, free, cancel, (MPI_Aint)extra_state, call->from_fortran};
    request_start(call, &self->request);
    call->request = handle;
    leaks_note_new_request(call);
    *handle = handle_new(call, HANDLE_REQUEST, self);
}

void mpi_grequest_complete(Call *call, MPI_Request handle)
{
    Request *request = handle_resolve(call, HANDLE_REQUEST, "request", handle);
    if (!request)
        return;
    if (!request_awaits_program(request) || request->is_listed) {
        const MisuseEvent misuse = {.earlier_call = request->info.call, .earlier_site = request->info.site};
        call_reject_citing(call, MPI_ERR_REQUEST, misuse, "request is %s",
                           request->class == &GENERALISED ? "already complete" : "not a generalised request");
        return;
    }
    if (request->is_orphan) {
        release(call, request);
        handle_free(call, HANDLE_REQUEST, handle);
    }
    engine_close_batch(run_engine(), &request->batch);
    requests_progress();
}

void generalised_wait_in_vain(Call *call, const Request *request)
{
    g_autofree char *headline = g_strdup_printf(
        "rank %d waits for a generalised request that only it could complete", call->process->rank);
    call_announce(call);
    fault_complain(
        &(Complaint){FINDING_DEADLOCK, .headline = headline,
                     .citations = {{"waits", call->id, call_site(call)},
                                   {"  for", request->info.call, request->info.site}},
                     .fix = "call MPI_Grequest_complete before the wait; no other thread may call MPI here"});
    engine_fail_rank(run_engine());
    turn_yield();
    g_assert_not_reached();
}
