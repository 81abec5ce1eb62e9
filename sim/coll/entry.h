/* The data of an EVENT_COLLECTIVE, taken apart. */
#pragma once

#include "sim/coll/neighbours.h"
#include "sim/event/event.h"

typedef struct {
    const Amount *sent, *expected;
    Neighbours neighbours;
} EntryData;

/* Whether the event fits a communicator of this size. It comes from a process that may be damaged. */
bool entry_is_sound(const Event *event, int size);

/* Points into `data`, which is a sound event's or a copy of that. */
EntryData entry_data(const CollectiveEvent *entry, const void *data);
