/* A late send's buffer is read again when the receiver takes the message or when the sender's loan ends,
 * whichever is first. Nothing else about the run changes, so a correct program cannot tell.
 *
 * This is the one place that reads a rank's memory while another runs. */
#pragma once

#include "sim/engine/transfer.h"
#include "sim/memory/region.h"

/* What MPI finds, if it is late, in storage that has ended: -1, or not a number. */
enum { ENDED_STORAGE_BYTE = 0xff };

void late_send_begin(const Call *call, Loan *loan, Message *message);

/* The running rank may wait in this call while its buffers are read. */
void late_sends_note_call(const Call *call);

/* Each ignores a send that is not late, or no longer. */
void late_send_read(TransferId send);
void late_send_forget(TransferId send);
