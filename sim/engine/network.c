#include "sim/engine/network.h"

/* Returns when the packet's head reaches the far end. */
static SimTime cross(Link *link, Packet *packet)
{
    const SimTime now = packet->agenda->now;
    const SimTime start = link->shared ? MAX(now, link->free_at) : now;
    const double duration = (double)packet->bytes * link->picoseconds_per_byte;
    /* Capped, so that an absurdly slow link ends the run at the time limit instead of overflowing. */
    if (link->free_at <= now)
        link->busy_since = now;
    link->free_at = duration < (double)(TIME_LIMIT - start) ? start + (SimTime)duration : TIME_LIMIT + 1;
    packet->ticket = ++link->tickets;
    packet->turn_end = link->free_at;
    packet->tail = MAX(packet->tail, link->free_at) + link->latency;
    return start + link->latency;
}

/* Called as the packet's head leaves `link`, which spares it a timer of its own. Each packet that has queued
 * behind it meanwhile takes an equal share, so it ends later, but no later than the whole queue. */
static void interleave(const Link *link, Packet *packet)
{
    const unsigned followers = link->tickets - packet->ticket;
    if (!followers || !link->shared || link->busy_since >= packet->turn_end)
        return;
    const double fair = followers * (double)packet->bytes * link->picoseconds_per_byte;
    const SimTime backlog = link->free_at - packet->turn_end;
    const SimTime delay = fair < (double)backlog ? (SimTime)fair : backlog;
    packet->tail = MAX(packet->tail, packet->turn_end + delay + link->latency);
}

static void deliver(Timer *timer)
{
    Packet *packet = OWNER_OF(timer, Packet, timer);
    packet->arrive(packet);
}

static void forward(Timer *timer)
{
    Packet *packet = OWNER_OF(timer, Packet, timer);
    const Route *route = packet->route;
    if (packet->hop)
        interleave(route->links[packet->hop - 1], packet);
    const SimTime head =
        packet->hop < route->length ? cross(route->links[packet->hop++], packet) : packet->tail;
    const bool is_last = packet->hop == route->length;
    timer->fire = is_last ? deliver : forward;
    agenda_set(packet->agenda, timer, is_last ? packet->tail : head);
}

void network_transmit(Agenda *agenda, Packet *packet, const Route *route, int64_t bytes,
                      void (*arrive)(Packet *))
{
    *packet =
        (Packet){.agenda = agenda, .route = route, .bytes = bytes, .tail = agenda->now, .arrive = arrive};
    forward(&packet->timer);
}
