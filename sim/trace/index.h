/* What is under way at any event of a trace: transfers, calls, collectives and output.
 *
 * A trace says when things begin and end, but not what is open in between. The index reads that into memory,
 * each part when it is first asked for, and catches up after trace_refresh(). What it returns lasts until
 * then. Things are known by the numbers of their events, and 0 is none. */
#pragma once

#include "sim/trace/reader.h"

/* Half the size of an event's number elsewhere. A longer trace would not fit in memory anyway. */
typedef uint32_t EventNumber;

/* The life of a send or a receive. */
typedef struct {
    EventNumber event;
    EventNumber match, partner; /* the match, and the receive or send at its other end */
    EventNumber arrival;        /* of a send: its eager packet or its request */
    EventNumber delivery;       /* of a send: its data */
    EventNumber withdrawal;     /* it is cancelled, or dropped by a scenario */
    int32_t rank, peer;
    CommId comm;
    uint32_t collective, stack;
    bool is_send, is_rendezvous;
    int64_t tag, bytes;
} Passage;

/* A call, from its entry to its return. */
typedef struct {
    EventNumber entry, exit;
} CallSpan;

/* An event, and the rank that it happens on. */
typedef struct {
    EventNumber event;
    int32_t rank;
} Mark;

enum { PHASE_ENTRY = -1, PHASE_DONE = -2 };

/* A rank enters a collective, starts one of its phases, or is done with it. */
typedef struct {
    EventNumber event;
    int32_t rank, phase;
} Milestone;

typedef struct {
    EventNumber event;
    int32_t rank;
    uint64_t hash; /* of its text and its stream */
} OutputLine;

/* Whether something that happens at `event`, if ever, has happened by `now`. */
static inline bool has_happened(EventNumber event, int64_t now)
{
    return event && event <= now;
}

/* Reads all parts now, so that no look-up has to. */
void index_prepare(Trace *trace);

/* The same on another core, while the caller does other work. What it gets from the index in between does not
 * last. */
GThread *index_begin_preparing(Trace *trace);
void index_finish_preparing(Trace *trace, GThread *preparation);

/* Arrays of Passage, in order. */
const GArray *index_sends(Trace *trace);
const GArray *index_receives(Trace *trace);

/* The send or receive that starts at this event, or NULL. */
const Passage *index_passage(Trace *trace, int64_t event);

/* The last call that the rank has entered by `now`, or NULL. */
const CallSpan *index_call(Trace *trace, int rank, int64_t now);

/* Each array is in order. A collective that no rank enters has none. */
const GArray *index_entries(Trace *trace); /* of Mark: into all collectives */
const GArray *index_collective(Trace *trace, int64_t comm, int64_t ordinal); /* of Milestone */
const GArray *index_output(Trace *trace);                                    /* of OutputLine */

/* How many elements of any of these arrays have happened by `now`. */
unsigned index_count(const GArray *array, int64_t now);

/* The element that starts at this event, or NULL. */
void *index_find(const GArray *array, int64_t event);
