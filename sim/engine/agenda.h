/* Simulated time, and what is due when. Timers of one time fire in the order they were set. */
#pragma once

#include "sim/base/units.h"

#include <glib.h>
#include <stdbool.h>

typedef struct Timer Timer;

/* Embedded in its owner, which `fire` gets back with OWNER_OF. */
struct Timer {
    void (*fire)(Timer *timer);
    bool may_be_cancelled; /* only then is it told where it is, which would be a cache miss for each move */
    unsigned position;     /* in the heap, from 1 */
};

#define OWNER_OF(pointer, Type, member) ((Type *)(void *)((char *)(pointer)-offsetof(Type, member)))

typedef struct {
    SimTime due;
    uint64_t order; /* odd if it may be cancelled */
    Timer *timer;
} AgendaEntry;

/* Zero-initialised, it is empty at time 0. */
typedef struct {
    SimTime now;
    uint64_t timers_set;
    AgendaEntry *heap;
    unsigned size, capacity;
} Agenda;

void agenda_set(Agenda *agenda, Timer *timer, SimTime due);
void agenda_cancel(Agenda *agenda, Timer *timer);

/* When the earliest timer fires; just past TIME_LIMIT if there is none. */
SimTime agenda_next_due(const Agenda *agenda);

/* Moves on to the earliest timer and fires it. False if there is none. */
bool agenda_advance(Agenda *agenda);

void agenda_clear(Agenda *agenda);
