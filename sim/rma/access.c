#include "sim/rma/access.h"

#include "sim/base/list.h"
#include "sim/rma/internal.h"
#include "sim/rma/lock.h"

#include <xxhash.h>

/* The places of which a rank remembers what it found there: more than a loop is likely to watch. */
enum { FINDINGS_KEPT = 256 };

static void announce(const Party *party, const Access *access, EffectStep step, bool is_futile, GBytes *data)
{
    Event event = {EVENT_EFFECT, .effect = {step, access->event.info.id, is_futile}};
    event.data = data ? g_bytes_get_data(data, &event.data_size) : NULL;
    engine_emit(party->engine, party->rank, &event);
}

/* ---- At the target ---- */

static uint64_t *finding_for(const Access *access)
{
    Party *origin = access->lane->origin->party;
    const AccessEvent *event = &access->event;
    const int64_t place[] = {event->info.comm, event->info.peer, event->attachment, event->low, event->high};
    if (!origin->findings)
        origin->findings = g_new0(uint64_t, FINDINGS_KEPT);
    return &origin->findings[XXH3_64bits(place, sizeof place) % FINDINGS_KEPT];
}

static uint64_t peek(const Access *access)
{
    return access_fetches(access->event.kind) ? access->class->peek(access) : 0;
}

static bool is_futile(const Access *access, uint64_t found)
{
    return found && found == *finding_for(access);
}

static void answer_arrives(Packet *packet)
{
    const Access *access = OWNER_OF(packet, Access, packet);
    Lane *lane = access->lane;
    Party *origin = lane->origin->party;
    lane->unanswered--;
    origin->bytes_under_way -= access->event.info.bytes;
    if (origin->is_throttled)
        engine_alert(origin->engine, origin->rank);
    if (access_fetches(access->event.kind)) {
        lane->unanswered_fetches--;
        engine_close_batch_of(origin->engine, origin->rank, access->batch);
    }
    lane_wake_origin(lane);
}

static void take_effect(Access *access)
{
    Lane *lane = access->lane;
    const Party *target = lane->target->party;
    const bool fetches = access_fetches(access->event.kind);
    const uint64_t found = peek(access);
    const bool is_in_vain = is_futile(access, found);
    if (fetches)
        *finding_for(access) = found;
    if (!is_in_vain)
        lane->origin->party->idle_calls = 0;
    g_autoptr(GBytes) contents = access->class->apply(access);
    announce(target, access, EFFECT_TAKEN, is_in_vain, contents);
    access->class->observe(access);
    if (access->event.writes && !found) /* the target may be polling its own memory */
        engine_alert(target->engine, target->rank);
    lane_transmit(lane, TO_ORIGIN, &access->packet, fetches ? access->event.info.bytes : 0, answer_arrives);
}

/* The first of a lane's atomics waits at the turnstile. A futile one takes no turn: how often a loop goes
 * round in vain is no choice that anybody could want to make. */
static void advance_atomics(Lane *lane)
{
    for (Access *first; (first = list_first(&lane->atomics)) && first->has_arrived;) {
        if (!is_futile(first, peek(first))) {
            turnstile_enter(&lane->target->party->atomics, &first->entrant);
            return;
        }
        take_effect(list_take_first(&lane->atomics));
    }
}

static void take_turn(Entrant *entrant)
{
    Lane *lane = OWNER_OF(entrant, Access, entrant)->lane;
    take_effect(list_take_first(&lane->atomics));
    advance_atomics(lane);
}

const TurnstileClass ATOMIC_TURNS = {CHOICE_ATOMIC, NULL, take_turn};

static void arrive(Packet *packet)
{
    Access *access = OWNER_OF(packet, Access, packet);
    access->has_arrived = true;
    if (!access_is_atomic(access->event.kind))
        take_effect(access);
    else if (access == list_first(&access->lane->atomics))
        advance_atomics(access->lane);
}

/* ---- Leaving ---- */

static void depart(Timer *timer)
{
    Access *access = OWNER_OF(timer, Access, packet.timer);
    const AccessEvent *event = &access->event;
    lane_transmit(access->lane, TO_TARGET, &access->packet, event->writes ? event->info.bytes : 0, arrive);
}

static void transmit(Access *access)
{
    access->lane->origin->party->bytes_under_way += access->event.info.bytes;
    if (access_is_atomic(access->event.kind))
        list_append(&access->lane->atomics, &access->way_link, access);
    lane_delay(access->lane, &access->event.info, &access->packet.timer, depart);
}

void lane_unpark(Lane *lane)
{
    for (Access *access; (access = list_take_first(&lane->parked));)
        transmit(access);
}

static void leave(Access *access)
{
    Lane *lane = access->lane;
    if (!lane->epoch || lane->is_admitted) {
        transmit(access);
        return;
    }
    list_append(&lane->parked, &access->way_link, access);
    lock_ask(lane);
}

static void send_late_ones(Lane *lane)
{
    lane->late_atomics = (Reach){0};
    lane->late_fetches = 0;
    for (Access *access; (access = list_take_first(&lane->late));) {
        access->class->leave_late(access);
        leave(access);
    }
}

static Reach reach_of(const AccessEvent *event)
{
    return (Reach){event->low, event->high, access_fetches(event->kind), event->writes};
}

static bool must_follow(Reach earlier, Reach later, unsigned ordering)
{
    const unsigned orders =
        (earlier.reads && later.reads ? ORDER_RAR : 0) | (earlier.writes && later.reads ? ORDER_RAW : 0) |
        (earlier.reads && later.writes ? ORDER_WAR : 0) | (earlier.writes && later.writes ? ORDER_WAW : 0);
    return orders & ordering && earlier.low < later.high && later.low < earlier.high;
}

static Reach reach_of_both(Reach some, Reach more)
{
    return some.reads || some.writes ? (Reach){MIN(some.low, more.low), MAX(some.high, more.high),
                                               some.reads || more.reads, some.writes || more.writes}
                                     : more;
}

static void keep_back(Lane *lane, Access *access)
{
    list_append(&lane->late, &access->way_link, access);
    lane->late_fetches += access_fetches(access->event.kind);
    if (access_is_atomic(access->event.kind))
        lane->late_atomics = reach_of_both(lane->late_atomics, reach_of(&access->event));
}

static void enlist(Lane *lane, Access *access)
{
    const AccessKind kind = access->event.kind;
    if (!lane->lent.length && !lane->buffered.length)
        list_append(&lane->origin->busy, &lane->busy_link, lane);
    list_append(&lane->lent, &access->known_link, access);
    lane->open_atomics += access_is_atomic(kind);
    lane->unanswered++;
    lane->unanswered_fetches += access_fetches(kind);
    if (access_fetches(kind))
        engine_open_batch(access->batch);
    else
        lane->origin->party->idle_calls = 0;
}

void access_issue(Lane *lane, Access *access)
{
    const Party *origin = lane->origin->party;
    AccessEvent *event = &access->event;
    const bool is_atomic = access_is_atomic(event->kind);
    access->lane = lane;
    access->entrant.info = &event->info;
    event->info.id = engine_new_transfer_id(origin->engine);
    event->may_pass = is_atomic && lane->open_atomics && lane->origin->ordering != ORDER_ALL;
    if (engine_wants(origin->engine, EVENT_ACCESS))
        engine_emit(origin->engine, origin->rank, &(Event){EVENT_ACCESS, .access = *event});
    enlist(lane, access);
    if (access->is_late) {
        keep_back(lane, access);
        return;
    }
    if (is_atomic && must_follow(lane->late_atomics, reach_of(event), lane->origin->ordering))
        send_late_ones(lane);
    leave(access);
}

/* ---- Completion ---- */

void lane_urge(Lane *lane, EffectStep step)
{
    if (step == EFFECT_REMOTE || lane->late_fetches)
        send_late_ones(lane);
    if (step == EFFECT_REMOTE && lane->epoch)
        lock_ask(lane);
}

bool lane_is_through(const Lane *lane, EffectStep step)
{
    return step == EFFECT_LOCAL ? !lane->unanswered_fetches
                                : !lane->unanswered && (!lane->epoch || lane->is_admitted);
}

Access *lane_next_to_conclude(const Lane *lane, EffectStep step)
{
    return list_first(step == EFFECT_REMOTE && lane->buffered.length ? &lane->buffered : &lane->lent);
}

bool access_conclude(Access *access, EffectStep step)
{
    if (access->known >= step)
        return access->known == EFFECT_REMOTE;
    Lane *lane = access->lane;
    const Party *origin = lane->origin->party;
    g_queue_unlink(access->known == EFFECT_LOCAL ? &lane->buffered : &lane->lent, &access->known_link);
    if (access->known != EFFECT_LOCAL)
        announce(origin, access, EFFECT_LOCAL, false, NULL);
    access->known = access_fetches(access->event.kind) ? EFFECT_REMOTE : step;
    if (access->known == EFFECT_LOCAL) {
        list_append(&lane->buffered, &access->known_link, access);
        return false;
    }
    announce(origin, access, EFFECT_REMOTE, false, NULL);
    lane->open_atomics -= access_is_atomic(access->event.kind);
    if (!lane->lent.length && !lane->buffered.length)
        g_queue_unlink(&lane->origin->busy, &lane->busy_link);
    return true;
}
