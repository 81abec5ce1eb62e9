/* What all kinds of synchronisation do: open and close epochs, and wait for lanes. */
#pragma once

#include "sim/mpi/window/win.h"
#include "sim/rma/access.h"

Epoch epoch_of(Call *call, EpochKind kind, int assertions);

/* Whether the call returns before its targets have consented, as MPI allows: a choice of lateness. */
bool epoch_opens_late(Call *call, const Win *win, int target);

void win_close_epoch(Call *call, Win *win, Epoch *epoch, int target);

/* A fence epoch that is open, and has no operations, gives way to whatever comes next. */
void win_end_fence_epoch(Call *call, Win *win);

/* These let other ranks run until the lane has got so far. */
void lane_await(Lane *lane, Condition condition);
void lane_await_admission(Lane *lane);
void lane_await_answers(Lane *lane, EffectStep step);

/* Returns once the program may know that the operations are complete: a lane's, or all the rank's. */
void complete_lane(Call *call, Lane *lane, EffectStep step);
void complete_all(Call *call, Win *win, EffectStep step);

/* Comes before an operation, and may let the network and the other ranks catch up. */
void party_throttle(Party *party);

/* A call that changes nothing by itself. In a loop of such, it is a poll. */
void party_idle(Party *party);
