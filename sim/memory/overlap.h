/* Finds bytes that two operations, or two arguments of one, share while one of them writes them. */
#pragma once

#include "sim/memory/loan.h"

/* Reports whatever a new operation overlaps, and returns whether it does. */
bool overlap_check(Call *call, const TransferInfo *operation, const Lent *arguments, int count);

/* For a call that is two operations. */
void overlap_check_sides(Call *call, const Buffer *sent, const Buffer *received);
