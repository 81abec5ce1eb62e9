/* The supervisor's end of the ring. It trusts nothing there, since the program can write to it. */
#pragma once

#include "sim/event/channel.h"

typedef struct {
    Ring *ring;
    uint64_t read;
    GByteArray *unparsed; /* our own copy, which cannot change under us */
    int ranks;
    bool is_damaged; /* then nothing more is taken from the ring */
} Receiver;

void receiver_init(Receiver *receiver, Ring *ring);
void receiver_clear(Receiver *receiver);

/* Empties the ring and passes on each whole event. The first is an EVENT_BEGIN, and there is no other. An
 * event's rank is a real one, or NO_RANK in those that allow it; ids and enums in its body are unchecked. */
void receiver_drain(Receiver *receiver, const Observer *observer);
