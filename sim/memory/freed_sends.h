/* Sends whose requests the program has freed. MPI may read such a buffer until the message has been received,
 * so the loan lasts until the rank can know that: from a reply, say, or a barrier that the receiver enters
 * later. */
#pragma once

#include "sim/engine/hearsay.h"
#include "sim/memory/region.h"

/* Takes over the loan and the receipt of a send that no receive has matched yet. */
void freed_send_keep(Loan *loan, Receipt *receipt);

/* Both check and free loans of the running rank: one; and those known to have been received, which in
 * MPI_Finalize are all. */
void freed_send_release(Loan *loan, Caller caller);
void freed_sends_settle(const Call *call);
