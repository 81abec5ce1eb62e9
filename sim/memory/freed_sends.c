#include "sim/memory/freed_sends.h"

#include "sim/memory/loan.h"
#include "sim/mpi/process.h"
#include "sim/rank/context.h"
#include "sim/run/run.h"

/* Each call looks at them all. An older one counts as received. */
enum { MOST_FOLLOWED = 64 };

typedef struct {
    Loan *loan;
    Receipt *receipt;
} FreedSend;

PER_RANK static GArray *sends; /* oldest first */

void freed_send_keep(Loan *loan, Receipt *receipt)
{
    if (!sends)
        sends = g_array_new(false, false, sizeof(FreedSend));
    const FreedSend freed = {loan, receipt};
    g_array_append_val(sends, freed);
}

static void release(unsigned index, Caller caller)
{
    const FreedSend freed = g_array_index(sends, FreedSend, index);
    g_array_remove_index(sends, index);
    loan_settle(freed.loan, caller);
    loan_free(freed.loan);
    receipt_release(freed.receipt);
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
        if (call->id == CALL_Finalize || sends->len > MOST_FOLLOWED ||
            engine_knows_of(run_engine(), g_array_index(sends, FreedSend, i).receipt))
            release(i, call->caller);
        else
            i++;
}
