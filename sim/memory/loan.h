/* The life of a loan (region.h), in which its memory is checked. A fault is reported once, and the run goes
 * on: storage that has ended is never read or written again. */
#pragma once

#include "sim/memory/region.h"

/* An argument that an operation needs. */
typedef struct {
    Use use;
    const Buffer *pieces;
    int count;
} Lent;

/* Checks the arguments against each other and against the pending operations. That is all for a blocking
 * operation, during which the program can do nothing; it then returns NULL, as it does if no loan is needed.
 */
Loan *loan_open(Call *call, const TransferInfo *operation, const Lent *arguments, int count);

/* The same for an operation that outlasts its call, whatever the call's form: a split collective, say. */
Loan *loan_open_lasting(Call *call, const TransferInfo *operation, const Lent *arguments, int count);

/* For memory that the program goes on using, such as a window's: only the end of its storage is a fault. */
Loan *loan_open_shared(Call *call, const Buffer *memory);

/* Looks for a fault that has gone unnoticed. The first returns whether the storage is still there. */
bool loan_settle_region(struct LentRegion *region, Caller caller);
void loan_settle(Loan *loan, Caller caller);

/* Whether the argument at this address is still there, as far as is known. */
bool loan_holds(const Loan *loan, uintptr_t address);

/* Around MPI's own writing of the receive buffer, which it must leave out unless the first allows it. The
 * second is needed only if the program will run before the loan is closed. */
bool loan_allows_writing(Loan *loan, Caller caller);
void loan_note_writing(Loan *loan);

/* Bytes that were really received pay for copies of receive buffers, which may be far larger. */
void loans_credit(int64_t bytes);

/* The program learns in this call that the operation is complete. */
void loan_close(Loan *loan, Call *call);
void loan_free(Loan *loan);

/* The program gives memory back. Safe on any thread, though only a rank's own is heeded. */
void loans_end_storage(Span span, Deed deed, Caller caller);
