/* A trace as what happens on each rank's line of a timeline, in one pass that remembers only what is open.
 *
 * Whatever the trace holds, each moment is on a rank of the run, calls nest and are all left in the end, time
 * never goes back on a rank, and a message is sent before anything else happens to it. */
#pragma once

#include "sim/trace/reader.h"
#include "sim/trace/record.h"

/* A send or a receive, for as long as something can still happen to it. */
typedef struct Transfer {
    int64_t event, peer, comm, tag, bytes, collective;
    int rank;
    const char *call;
    bool is_send, is_rendezvous, has_data;
    struct Transfer *receive; /* that has taken this message */
    int64_t note;             /* the visitor's own */
} Transfer;

typedef enum {
    MOMENT_ENTER,
    MOMENT_LEAVE,
    MOMENT_SEND,
    MOMENT_POST,     /* of a receive */
    MOMENT_MATCH,    /* on the receiver */
    MOMENT_SENT,     /* the sender is done with a message */
    MOMENT_DELIVERY, /* the receive has its data */
    MOMENT_CANCEL,
    MOMENT_OTHER,   /* any other event but an arrival */
    MOMENT_FINDING, /* on the rank of its first site */
    MOMENT_KINDS,
} MomentKind;

typedef struct {
    MomentKind kind;
    int rank;
    int64_t event;
    SimTime time;
    const TraceRecord *record; /* NULL in a finding, and in leaving a call that has not returned */
    Transfer *transfer;
    const Finding *finding;
} Moment;

/* Returns whether to go on. */
typedef bool Visitor(void *state, const Moment *moment);

/* Visits the events up to `last`. It also stops at damage and at an interruption. */
void walk_trace(Trace *trace, int64_t last, Visitor *visit, void *state);
