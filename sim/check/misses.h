/* The respects in which a message can fail to fit a receive. */
#pragma once

#include "sim/event/event.h"

/* In falling order of how much they tell. */
typedef enum { MISS_TAG, MISS_COMM, MISS_DESTINATION, MISS_SOURCE, MISS_KINDS } MissKind;

#define MISS_BIT(kind) (1U << (kind))

/* A bit for each kind; 0 if their envelopes fit. */
static inline unsigned misses_between(const TransferInfo *message, const TransferInfo *receive)
{
    return (receive->tag != ANY_TAG && receive->tag != message->tag ? MISS_BIT(MISS_TAG) : 0) |
           (receive->comm != message->comm ? MISS_BIT(MISS_COMM) : 0) |
           (receive->rank != message->peer ? MISS_BIT(MISS_DESTINATION) : 0) |
           (receive->peer != ANY_RANK && receive->peer != message->rank ? MISS_BIT(MISS_SOURCE) : 0);
}
