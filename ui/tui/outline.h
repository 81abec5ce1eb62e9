/* Every event of a trace in brief, in memory, for whatever must pass over many of them in an instant.
 *
 * Events are known by their numbers, and 0 is none. A look-up accepts any number, so links from a damaged
 * trace lead nowhere. What it returns lasts until the next update. */
#pragma once

#include "sim/trace/reader.h"

/* What many events have in common. One that cites a call or a transfer has that one's. */
typedef struct {
    const char *call; /* or NULL */
    const CallTraits *traits;
    const Stack *stack; /* or NULL */
    int64_t comm, tag, bytes;
} Shape;

typedef enum { PACKET_WHOLE, PACKET_OF_REQUEST, PACKET_OF_CLEAR, PACKET_OF_DATA } PacketRole;

typedef struct {
    SimTime time;
    int32_t rank;
    int32_t peer;   /* of a match, an arrival or an effect: where it came from */
    uint32_t shape; /* for outline_shape() */
    /* The send, receive or one-sided operation that it is about: for a call the first that it starts, and for
     * a stuck rank one that it waits for. */
    uint32_t transfer;
    /* A call's return, a transfer's match or effect, a match's receive; the call of a return, or of a stuck
     * rank. */
    uint32_t link;
    EventKind kind : 8;
    PacketRole packet : 2;
    bool is_landing : 1; /* an operation takes effect, or a lock is granted or a post heard of */
    bool is_rendezvous : 1;
    bool is_inner : 1; /* part of a collective's algorithm */
    bool is_open : 1;  /* MPI left it open: the match of a wildcard, the pick of a wait, what a poll sees */
} Brief;

/* The events that tell of one message. Each is 0 if there is none. A one-sided operation counts as a send,
 * and its effect as the match. */
typedef struct {
    int64_t send, receive, match;
} MessageEvents;

typedef struct Outline Outline;

/* At most one for each trace. */
Outline *outline_new(Trace *trace);
void outline_free(Outline *outline);

/* Catches up with a trace that has grown. It stops at damage, which trace_check() then reports. */
void outline_update(Outline *outline);

int64_t outline_length(const Outline *outline);
const Brief *outline_at(const Outline *outline, int64_t event);
const Shape *outline_shape(const Outline *outline, uint32_t shape);
MessageEvents outline_message(const Outline *outline, int64_t event);

/* Equal for ranks that have communicated from the same places, and last from the same. */
uint64_t outline_behaviour(const Outline *outline, int rank);
