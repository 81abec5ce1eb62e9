/* An operation's buffers must fit its target's as a send fits a receive. */
#pragma once

#include "sim/mpi/window/remote_op.h"

/* Reports a truncation or a type mismatch. Returns false, with the call's error set, if it cannot go on. */
bool signatures_fit(Call *call, const Errand *errand);
