#include "sim/mpi/leaks.h"

#include "sim/base/list.h"
#include "sim/mpi/generalised.h"
#include "sim/mpi/process.h"
#include "sim/run/checks.h"
#include "sim/run/run.h"

static const struct {
    HandleKind kind;
    CallId freeing_call;
} RESOURCES[] = {
    {HANDLE_COMM, CALL_Comm_free},   {HANDLE_DATATYPE, CALL_Type_free}, {HANDLE_FILE, CALL_File_close},
    {HANDLE_GROUP, CALL_Group_free}, {HANDLE_OP, CALL_Op_free},         {HANDLE_WIN, CALL_Win_free},
};

/* ---- Requests ---- */

static void note_loss(Call *call, Request *request, LeakCause cause)
{
    request->loss = (Loss){cause, call->id, call_site(call)};
}

/* The program may well have a copy of the handle, so this matters only if the request stays open. */
void leaks_note_new_request(Call *call)
{
    Request *old = handle_look_up(call, HANDLE_REQUEST, *call->request);
    if (old && old->state != REQUEST_INACTIVE && old->loss.cause == LEAK_OPEN)
        note_loss(call, old, LEAK_OVERWRITTEN);
}

void leaks_note_free(Call *call, Request *request)
{
    note_loss(call, request, LEAK_FREED);
    list_append(&call->process->freed_requests, &request->freed_link, request);
}

void leaks_forget(Request *request)
{
    if (request->loss.cause == LEAK_FREED)
        g_queue_unlink(&process_self()->freed_requests, &request->freed_link);
}

static void report_request(Call *call, const Request *request)
{
    const Loss *loss = &request->loss;
    run_emit(&(Event){EVENT_LEAK, .leak = {request->info, request->class->sends, call_site(call), loss->cause,
                                           loss->call, loss->site}});
}

void leaks_report_requests(Call *call)
{
    g_autoptr(GPtrArray) requests = handle_live_objects(call, HANDLE_REQUEST);
    for (unsigned i = 0; i < requests->len; i++) {
        const Request *request = requests->pdata[i];
        if (request->state != REQUEST_INACTIVE)
            report_request(call, request);
    }
}

/* A freed send that nothing receives is an unmatched message, and a generalised request keeps its handle. */
static void report_freed_receives(Call *call)
{
    FOR_EACH_LINK(link, &call->process->freed_requests) {
        const Request *request = link->data;
        if (!request->class->sends && !request_awaits_program(request))
            report_request(call, request);
    }
}

/* ---- Objects ---- */

static int origin_order(const void *left_handle, const void *right_handle)
{
    const LiveHandle *left = left_handle, *right = right_handle;
    return left->made_at != right->made_at ? (left->made_at < right->made_at ? -1 : 1)
                                           : (int)left->made_by - (int)right->made_by;
}

static void report_unfreed(const Call *call, HandleKind kind, CallId freeing_call)
{
    g_autoptr(GArray) handles = handles_alive(call, kind);
    const char *noun = handle_noun(kind);
    g_array_sort(handles, origin_order);
    for (unsigned first = 0, end = 0; first < handles->len; first = end) {
        const LiveHandle *handle = &g_array_index(handles, LiveHandle, first);
        while (end < handles->len && origin_order(handle, &g_array_index(handles, LiveHandle, end)) == 0)
            end++;
        if (handle->made_by != CALL_NONE)
            run_emit(&(Event){EVENT_UNFREED, .data = noun, .data_size = strlen(noun),
                              .unfreed = {handle->made_by, freeing_call, handle->made_at, end - first}});
    }
}

void leaks_report_rest(Call *call)
{
    report_freed_receives(call);
    for (size_t i = 0; i < G_N_ELEMENTS(RESOURCES) && run_checks(FINDING_RESOURCE_LEAK); i++)
        report_unfreed(call, RESOURCES[i].kind, RESOURCES[i].freeing_call);
}
