/* Each rank's recent communicating calls, to tell where ranks that had kept step parted.
 * Memory depends on the program's call sites, and not on the length of the run. */
#pragma once

#include "sim/check/finding.h"

typedef struct History History;

History *history_new(int ranks);
void history_free(History *history);
void history_record(History *history, int rank, const Stack *stack);

/* A rank's latest call from this stack. */
typedef struct {
    int rank;
    const Stack *stack;
} Position;

/* Adds a remark on where the two parted on their way here, if they did. */
void history_explain(History *history, Finding *finding, Position one, Position other);

/* After a fatal error the other ranks run on a little. This brings the remarks up to date with them. */
void history_explain_again(History *history);
