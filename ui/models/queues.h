/* Every rank's message queues, just after one event. They borrow from the trace's index. */
#pragma once

#include "sim/trace/index.h"

/* A receive stays posted, and a send pending, until the data has arrived. */
typedef enum { QUEUE_POSTED, QUEUE_UNEXPECTED, QUEUE_SENDING, QUEUE_KINDS } QueueKind;

typedef struct {
    int64_t now;
    int ranks;
    GPtrArray *(*lists)[QUEUE_KINDS]; /* of Passage, by rank; by communicator and then in the queue's order */
} Queues;

Queues *queues_at(Trace *trace, int64_t now);
void queues_free(Queues *queues);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Queues, queues_free)

/* Whether it has begun by `now`, and is neither matched nor withdrawn. */
bool passage_is_open(const Passage *passage, int64_t now);

/* As misses_between(). Collectives are kept apart from the program's messages as if by a communicator. */
unsigned passage_misses(const Passage *send, const Passage *receive);

/* Why a message that fits a receive is not the one that it takes, from the most telling reason on. */
typedef enum {
    RIVAL_OVERTAKEN, /* its sender sent it before the one that is taken */
    RIVAL_WAITING,
    RIVAL_IN_FLIGHT,
    RIVAL_BEHIND, /* an earlier message of its sender comes first */
    RIVAL_UNSENT, /* the next one that fits a wildcard, from a sender that has no other */
} RivalKind;

typedef struct {
    const Passage *send;
    RivalKind kind;
} Rival;

/* A new array of Rival, by kind: the other messages that fit a receive, at the moment of its match. */
GArray *rivals_of(Trace *trace, const Passage *receive);
