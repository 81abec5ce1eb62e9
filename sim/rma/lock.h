/* Passive targets. A window's lock has one exclusive holder or any number of shared ones; among the requests
 * that fit, the chooser says who is next. */
#pragma once

#include "sim/rma/window.h"

/* Puts the lane under an open epoch of MPI_Win_lock or MPI_Win_lock_all. Nothing is asked for yet. */
void lock_intend(Lane *lane, const Epoch *epoch);

/* Asks for the lock, unless it has. The lane is admitted once the origin has heard of the grant. */
void lock_ask(Lane *lane);

/* For an admitted lane whose operations are complete. It has no epoch once the origin has heard that the
 * lock is free. */
void lock_give_back(Lane *lane);

/* A holder that the lane's lock cannot be held together with, or NULL. */
const Lane *lock_rival(const Lane *lane);

static inline bool epoch_is_passive(const Epoch *epoch)
{
    return epoch->kind >= EPOCH_SHARED;
}
