/* The queue model of a network: each link serves packets one at a time, in the order their heads reach it.
 *
 * Switches cut through, as InfiniBand's do, so a lone packet takes the sum of its links' latencies plus its
 * size over the slowest link's bandwidth, as in SimGrid's flow model. Packets that queue together
 * interleave: the last byte of one is held up by those behind it, though its head has gone on. */
#pragma once

#include "sim/engine/agenda.h"

typedef struct {
    double picoseconds_per_byte;
    SimTime latency;
    bool shared; /* else each packet has it to itself */
    SimTime busy_since, free_at;
    unsigned tickets; /* given out, one to each packet; it may wrap round */
} Link;

typedef struct {
    unsigned length;
    Link *links[];
} Route;

/* Whoever knows the platform. It owns the routes, which must outlive the packets on them. */
typedef struct {
    const Route *(*between)(void *state, int from_rank, int to_rank);
    void *state;
    bool (*share_host)(int rank, int other); /* needed only with an eager limit within hosts */
} Router;

typedef struct Packet Packet;

/* Embedded in its owner. */
struct Packet {
    Timer timer;
    Agenda *agenda;
    const Route *route;
    unsigned hop;
    unsigned ticket; /* on the link that it is crossing */
    int64_t bytes;
    SimTime turn_end; /* on that link */
    SimTime tail;     /* when its last byte reaches the next link */
    void (*arrive)(Packet *packet);
};

/* Another model of the network, which keeps its own time. */
typedef struct {
    /* Takes a packet, with its `bytes` set, that leaves at `now`. */
    void (*carry)(void *state, Packet *packet, int from_rank, int to_rank, SimTime now);
    /* Returns the next packet to arrive, and when; or NULL if none does by `deadline`. It is called only
     * while packets are under way. */
    Packet *(*await)(void *state, SimTime deadline, SimTime *arrival);
    void *state;
} Carrier;

void network_transmit(Agenda *agenda, Packet *packet, const Route *route, int64_t bytes,
                      void (*arrive)(Packet *));
