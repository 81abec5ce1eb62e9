#include "sim/memory/freed_sends.h"

#include "sim/memory/loan.h"
#include "sim/memory/rumours.h"
#include "sim/mpi/process.h"
#include "sim/process/context.h"

typedef struct {
    Loan *loan;
    Rumour *receipt;
} FreedSend;

/* Short, since few rumours spread at a time. */
PER_RANK static GArray *sends;

void freed_send_keep(Loan *loan, TransferId send)
{
    if (!sends)
        sends = g_array_new(false, false, sizeof(FreedSend));
    const FreedSend freed = {loan, rumour_new()};
    rumour_await_receipt(freed.receipt, send);
    g_array_append_val(sends, freed);
}

static void release(unsigned index, Caller caller)
{
    const FreedSend freed = g_array_index(sends, FreedSend, index);
    g_array_remove_index(sends, index);
    loan_settle(freed.loan, caller);
    loan_free(freed.loan);
    rumour_free(freed.receipt);
}

void freed_send_release(Loan *loan, Caller caller)
{
    unsigned index = 0;
    while (g_array_index(sends, FreedSend, index).loan != loan)
        index++;
    release(index, caller);
}

void freed_sends_settle(const Call *call)
{
    for (unsigned i = 0; sends && i < sends->len;)
        if (call->id == CALL_Finalize ||
            rumour_is_known(g_array_index(sends, FreedSend, i).receipt, call->process->rank))
            release(i, call->caller);
        else
            i++;
}
