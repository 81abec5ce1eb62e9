/* Sends, receives and the messages between them. The engine sees envelopes and packed bytes only. */
#pragma once

#include "sim/engine/network.h"
#include "sim/event/event.h"

typedef struct Message Message;

/* Transfers of one rank that complete together: a request's, or those of a collective's phase.
 * Zero-initialised but for `owner` and `urgent`. */
typedef struct {
    void *owner;
    bool urgent; /* its completion wakes the rank, whatever that waits for */
    int outstanding;
    uint64_t completion; /* its place in the order of all completions */
    uint64_t wanted_in;  /* the last call that waited or tested for it: see engine_want() */
    GList link;          /* private: among the rank's completed batches */
} Batch;

/* The caller fills in `info` (but for its id) and `batch`, zeroes the rest, and keeps it in place until it
 * calls engine_release(). */
typedef struct {
    TransferInfo info;
    Batch *batch;
    bool cancelled;
    Message *message; /* a completed receive's message; a send's, until it is matched */

    /* private */
    bool is_send, is_pending;
    uint32_t wildcard; /* the ordinal of its choice of sender */
    struct Bin *bin;
    GList bin_link, posted_link;
} Transfer;

struct Message {
    TransferInfo info;

    /* private */
    struct Engine *engine;
    Protocol protocol;
    bool synchronous, cancelled, has_arrived, is_held, is_passable;
    uint64_t arrival; /* its place in the order of arrivals at its receiver */
    Transfer *sender, *receiver;
    struct Lane *lane;
    struct Bin *bins[2];
    GList lane_link, bin_links[2], alive_link, held_link;
    struct Clock *clock; /* these two are hearsay.c's */
    struct Receipt *receipt;
    Packet packet;

    unsigned char payload[]; /* info.bytes of it */
};

/* A message whose payload the caller fills in before engine_send(); NULL if memory is short. */
Message *message_new(int64_t bytes);
