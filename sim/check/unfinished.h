/* A recording whose logs end early. A rank that is neither stuck nor has exited might have done anything
 * next, so whoever it could release is not in a deadlock. */
#pragma once

#include "sim/check/checker.h"

/* Leaves as stuck only the ranks that nothing could release, and as awaited only what could never come. */
void excuse_waits_for_lost_ranks(Checker *checker);
