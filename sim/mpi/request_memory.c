#include "sim/mpi/request_memory.h"

#include "sim/memory/freed_sends.h"
#include "sim/memory/late_sends.h"
#include "sim/memory/loan.h"
#include "sim/mpi/window/hooks.h"

bool request_is_late(const Request *request)
{
    return request->loan && request->loan->is_late;
}

static void deliver(const Call *call, Request *request)
{
    if (!request->has_delivery)
        return;
    request->has_delivery = false;
    request->class->deliver(request, !request->loan || loan_allows_writing(request->loan, call->caller));
}

void request_memory_finish(Call *call, Request *request)
{
    request->has_delivery = request->class->deliver != NULL;
    if (request->is_orphan) {
        request_memory_return(call, request);
    } else if (request->has_delivery && !request_is_late(request)) {
        deliver(call, request);
        if (request->loan && !request->is_awaited)
            loan_note_writing(request->loan);
    }
}

void request_memory_return(Call *call, Request *request)
{
    deliver(call, request);
    if (!request->loan)
        return;
    late_send_read(request->transfer);
    loan_close(g_steal_pointer(&request->loan), call);
}

void request_memory_abandon(Call *call, Request *request)
{
    if (request->loan)
        request->loan->freed_at = call_site(call);
    Receipt *receipt;
    if (!request->class->sends || !request->loan) {
        if (request->state != REQUEST_ACTIVE)
            request_memory_return(call, request);
    } else if ((receipt = request->class->ask_receipt(request))) {
        late_send_read(request->transfer);
        freed_send_keep(g_steal_pointer(&request->loan), receipt);
    } else { /* a reply may have told the program so already */
        late_send_forget(request->transfer);
        g_clear_pointer(&request->loan, loan_free);
    }
}

void request_memory_catch_up(const Call *call)
{
    freed_sends_settle(call);
    late_sends_note_call(call);
    windows_check_stack(call);
}
