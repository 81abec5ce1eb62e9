#include "sim/rma/internal.h"

#include "sim/base/list.h"

/* Enough that a loop which merely measures a window's latency keeps the network's times. */
enum { IDLE_CALLS_BEFORE_SPINNING = 4096 };

void party_init(Party *party, Engine *engine, int rank)
{
    *party = (Party){engine, rank, .locks = {&LOCK_TURNS, engine_chooser(engine), rank},
                     .atomics = {&ATOMIC_TURNS, engine_chooser(engine), rank}};
}

bool party_spins(const Party *party)
{
    return party->idle_calls > IDLE_CALLS_BEFORE_SPINNING;
}

static void lane_free(void *lane)
{
    news_clear(&((Lane *)lane)->admission);
    g_free(lane);
}

void member_init(Member *member, Party *party, WindowId window)
{
    *member = (Member){party, window, ORDER_ALL, .lanes = g_hash_table_new_full(NULL, NULL, NULL, lane_free),
                       .guests = g_ptr_array_new()};
    list_append(&party->members, &member->link, member);
}

void member_clear(Member *member)
{
    g_queue_unlink(&member->party->members, &member->link);
    g_hash_table_unref(member->lanes);
    g_ptr_array_unref(member->guests);
    news_clear(&member->unlocks);
    news_clear(&member->exclusive_unlocks);
    news_clear(&member->completions);
}

/* ---- Epochs ---- */

static Event event_of(EpochStep step, const Member *member, const Epoch *epoch, int target)
{
    return (Event){EVENT_EPOCH, .epoch = {step, epoch->kind, member->window, target, epoch->call, epoch->site,
                                          epoch->assertions}};
}

void epoch_open(Member *member, Epoch *epoch, Epoch opened, int target, const GArray *group)
{
    *epoch = opened;
    Event event = event_of(EPOCH_OPENED, member, epoch, target);
    event.data = group ? group->data : NULL;
    event.data_size = group ? group->len * sizeof(int32_t) : 0;
    engine_emit(member->party->engine, member->party->rank, &event);
}

void epoch_close(Member *member, Epoch *epoch, int target, CallId call, SiteId site)
{
    Event event = event_of(EPOCH_CLOSED, member, &(Epoch){epoch->kind, call, site, .assertions = 0}, target);
    epoch->call = CALL_NONE;
    engine_emit(member->party->engine, member->party->rank, &event);
}

/* ---- Lanes ---- */

Lane *member_find_lane(const Member *origin, const Member *target)
{
    return g_hash_table_lookup(origin->lanes, target);
}

Lane *member_lane(Member *origin, Member *target)
{
    Lane *lane = member_find_lane(origin, target);
    if (!lane) {
        lane = g_new(Lane, 1);
        *lane = (Lane){origin, target, .epoch = NULL};
        g_hash_table_insert(origin->lanes, target, lane);
    }
    return lane;
}

void lane_engage(Lane *lane, const Epoch *epoch)
{
    lane->epoch = epoch;
    list_append(&lane->origin->engaged, &lane->engaged_link, lane);
}

void lane_announce_admission(const Lane *lane)
{
    const Party *origin = lane->origin->party;
    Event event = event_of(EPOCH_ADMITTED, lane->origin, lane->epoch, lane->target->party->rank);
    engine_emit(origin->engine, origin->rank, &event);
}

void lane_admit(Lane *lane)
{
    lane->is_admitted = true;
    lane_unpark(lane);
    lane_wake_origin(lane);
}

void lane_disengage(Lane *lane)
{
    lane->epoch = NULL;
    lane->has_asked = lane->is_admitted = false;
    g_queue_unlink(&lane->origin->engaged, &lane->engaged_link);
}

void lane_wake_origin(const Lane *lane)
{
    const Party *origin = lane->origin->party;
    if (origin->awaited_lane == lane)
        engine_alert(origin->engine, origin->rank);
}

/* ---- Packets ---- */

void lane_delay(const Lane *lane, const TransferInfo *subject, Timer *timer, void (*depart)(Timer *))
{
    const Party *origin = lane->origin->party;
    *timer = (Timer){.fire = depart};
    if (party_spins(origin))
        depart(timer);
    else
        engine_delay(origin->engine, subject, timer);
}

void lane_transmit(const Lane *lane, Direction direction, Packet *packet, int64_t bytes,
                   void (*arrive)(Packet *))
{
    const Party *origin = lane->origin->party, *target = lane->target->party;
    if (party_spins(origin))
        arrive(packet);
    else if (direction == TO_TARGET)
        engine_transmit(origin->engine, packet, origin->rank, target->rank, bytes, arrive);
    else
        engine_transmit(origin->engine, packet, target->rank, origin->rank, bytes, arrive);
}

typedef struct {
    Packet packet;
    Lane *lane;
    void (*arrive)(Lane *);
} Signal;

static void signal_arrives(Packet *packet)
{
    g_autofree Signal *signal = OWNER_OF(packet, Signal, packet);
    signal->arrive(signal->lane);
}

void lane_signal(Lane *lane, Direction direction, void (*arrive)(Lane *))
{
    Signal *signal = g_new(Signal, 1);
    *signal = (Signal){.lane = lane, .arrive = arrive};
    lane_transmit(lane, direction, &signal->packet, 0, signal_arrives);
}
