/* Runs one member's schedule through the engine, a phase at a time, while that member's rank runs. */
#pragma once

#include "sim/coll/schedule.h"
#include "sim/engine/engine.h"

enum { INSTANCE_BITS = 40 };

/* right = left op right */
typedef struct {
    void (*combine)(void *state, const void *left, void *right, int64_t bytes);
    void *state;
} Combiner;

/* The caller fills in the public part and zeroes the rest. */
typedef struct {
    Engine *engine;
    Schedule schedule;
    const Problem *problem; /* needed only where phases are observed */
    unsigned char *areas[AREAS];
    const int32_t *ranks; /* of the members */
    TransferInfo
        envelope; /* of every message; the low INSTANCE_BITS of its tag are this collective's alone */
    Batch *batch;
    Combiner combiner;
    bool has_no_data;         /* in a recording, which may be of far more than this machine could hold */
    bool stops_at_truncation; /* as a real library does; else it goes on, so that the peers can finish */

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

/* The tag that the messages of a step with this one have. */
int64_t execution_engine_tag(const Execution *execution, Tag tag);

void execution_clear(Execution *execution);
