/* What a run asks of the recording that it plays. sim/playback answers, from above: it calls MPI itself. */
#pragma once

#include "sim/engine/engine.h"

struct Request;

typedef struct {
    /* As in a Policy. `pinned` is a scenario's pick, or NULL. */
    int32_t (*choose)(const Choice *choice, const int32_t *pinned);
    int (*relent)(void *state);
    PollVerdict (*judge_poll)(struct Request *const *requests, int count);
    uint64_t (*hash_of_send)(const TransferInfo *send);
} Prompter;

/* It is set before the run begins, and asked only if `run_playback.is_on`. */
extern const Prompter *run_prompter;
