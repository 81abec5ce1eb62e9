/* What ranks learn of each other's past through locks and exposure epochs, whose packets are no messages. */
#pragma once

#include "sim/rma/window.h"

/* The lane's target posts; it consents, by that post or by a lock; and the origin ends its epoch there. */
void tidings_post(Lane *lane);
void tidings_admit(Lane *lane);
void tidings_leave(const Lane *lane);

/* The member's exposure epoch is over. */
void tidings_collect(Member *member);
