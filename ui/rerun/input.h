/* Our standard input, kept so that any number of runs can each read it from its start.
 *
 * A pipe is read only as fast as a run asks for more, so one that never ends holds nothing up. A terminal
 * is the user's, and counts as empty. */
#pragma once

#include "sim/base/status.h"

typedef struct Input Input;

Input *input_new(void);
Input *input_ref(Input *input);
void input_unref(Input *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Input, input_unref)

/* A new descriptor, at the start of the input. */
int input_open(Input *input);

/* A new input that needs no pipe, and so serves other processes too: the rest of one that a run has begun to
 * read, as far as that comes without a pause. All descriptors of it must have been closed. */
Input *input_settled(Input *input);

/* All that has been read so far; the caller unrefs it. */
GBytes *input_so_far(Input *input);
