/* The running rank's own loads and stores of window memory, and its MPI calls' use of buffers there. */
#pragma once

#include "sim/memory/region.h"
#include "sim/race/exposure.h"

typedef enum { MANNER_LOAD, MANNER_STORE, MANNER_ATOMIC_LOAD, MANNER_ATOMIC_UPDATE } Manner;

static inline bool manner_stores(Manner manner)
{
    return manner == MANNER_STORE || manner == MANNER_ATOMIC_UPDATE;
}

/* Each ignores what lies outside windows. */
void race_note_access(Span span, Manner manner, Caller caller);
void race_examine_buffer(Buffer buffer, int64_t bytes, Manner manner, const Loan *loan);

/* MPI moves the buffer's first bytes for the operation that has the loan, or without one for the call under
 * way. */
static inline void race_note_buffer(const Buffer *buffer, int64_t bytes, Manner manner, const Loan *loan)
{
    if (G_UNLIKELY(exposures_version))
        race_examine_buffer(*buffer, bytes, manner, loan);
}

/* The running rank opens or closes a passive-target epoch. */
void race_count_locks(int change);
