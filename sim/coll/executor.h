/* Runs one member's schedule through the engine, a phase at a time, while that member's rank runs. */
#pragma once

#include "sim/coll/schedule.h"
#include "sim/engine/engine.h"

/* right = left op right */
typedef struct {
    void (*combine)(void *state, const void *left, void *right, int64_t bytes);
    void *state;
} Combiner;

/* The caller fills in the public part and zeroes the rest. */
typedef struct {
    Engine *engine;
    Schedule schedule;
    unsigned char *areas[AREAS];
    const int32_t *ranks;  /* of the members */
    TransferInfo envelope; /* of every message; its tag must be this collective's alone */
    Batch *batch;
    Combiner combiner;

    bool truncated;       /* a peer sent more than its step had room for */
    int64_t failed_bytes; /* memory was too short for a message of this size; the run cannot go on */

    /* private */
    unsigned phase;
    Transfer *transfers; /* one for each step of the phase */
} Execution;

/* The caller starts the first phase only. The batch completes even if the schedule is empty. */
void execution_start_phase(Execution *execution);

/* Call it each time the batch has completed. Returns true once the schedule is done. */
bool execution_advance(Execution *execution);

void execution_clear(Execution *execution);
