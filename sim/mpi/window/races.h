/* Tells sim/race what is done with windows. None of it changes the run, and with the check off each does
 * nothing. */
#pragma once

#include "sim/mpi/window/remote_op.h"

/* The running rank exposes a patch, and ends that. */
void races_expose(Patch *patch, const WindowEvent *origin);
void races_withdraw(Patch *patch);

/* An operation's life. The first returns what the others take, which may be NULL; the last gives it up. */
struct Touch *races_issue(const Lane *lane, const AccessEvent *event, const Errand *errand);
void races_take_effect(struct Touch *touch, const Lane *lane, const Errand *errand);
void races_complete(struct Touch *touch, const Lane *lane, const Call *call);

/* The running rank opens or closes an epoch, or calls MPI_Win_sync. */
void races_open_epoch(const Epoch *epoch);
void races_close_epoch(const Call *call, Win *win, const Epoch *epoch);
void races_sync(const Win *win);

/* The run is over. */
void races_conclude(void);
