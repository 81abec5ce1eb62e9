/* Mistakes in synchronisation, which are reported as rma-epoch. */
#pragma once

#include "sim/mpi/window/win.h"

/* A second call that explains a mistake. */
typedef struct {
    const char *label; /* NULL if there is none */
    int rank;
    CallId call;
    SiteId site;
} EpochWitness;

EpochWitness witness_of_epoch(const char *label, const Member *member, const Epoch *epoch);

/* The text completes "MPI_Put on rank 0: ". The first fails the call and returns false; after the second the
 * call goes on, as it would in most libraries. */
bool epoch_reject(Call *call, EpochWitness witness, const char *fix, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void epoch_complain(Call *call, EpochWitness witness, const char *fix, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Rejects a call that needs an epoch of the window, citing the last one that was closed. */
bool epoch_reject_missing(Call *call, const Win *win, const char *fix, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Rejects assertions other than those `allowed`. */
bool arg_assertions(Call *call, int assertions, int allowed);

/* The rank's epoch of MPI_Win_start, MPI_Win_lock_all or some MPI_Win_lock, if one is open; else NULL. */
const Epoch *open_access_epoch(const Win *win);

/* Each returns true, or rejects the call: an open epoch is in its way; operations await a fence; either. */
bool epoch_is_absent(Call *call, const Win *win, const Epoch *epoch);
bool fence_is_idle(Call *call, const Win *win);
bool epochs_are_closed(Call *call, const Win *win);

/* Rejects the call if the peer has freed its part, as it can have only after a mismatch of collectives. */
bool peer_is_there(Call *call, const Win *peer);
