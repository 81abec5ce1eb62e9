/* Remembers the calls that are right however their messages are ordered.
 *
 * Most twists and circumstances change neither the schedules nor what is required of them, and calls that
 * share no tag cannot disturb each other. So most examples need no proof of their own. */
#pragma once

#include "sim/verify/verify.h"

GHashTable *proofs_new(void);

/* As verify(), with EAGER_NONE_AND_ALL, unless each of the calls is known to be right. */
void proofs_verify(GHashTable *proofs, const Ensemble *ensemble, bool overtaking, Verdict *verdict);
