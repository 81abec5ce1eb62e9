/* The eager and rendezvous protocols. */
#include "sim/engine/internal.h"

#include "sim/base/list.h"
#include "sim/base/prefetch.h"
#include "sim/base/spares.h"
#include "sim/engine/hearsay.h"

#include <xxhash.h>

/* SimGrid's SMPI charges the same for an envelope. */
enum { HEADER_BYTES = 16 };

/* The envelopes under way from one rank to another. They reach the matcher in the order sent, even where the
 * network lets a small one pass a large one. */
typedef struct Lane {
    Chained chained;
    int to;
    const Route *route; /* NULL until a packet has taken it */
    GQueue messages;
} Lane;

Message *message_new(int64_t bytes)
{
    Message *message = spare_try_take(sizeof *message + (size_t)bytes);
    if (message)
        *message = (Message){.info.bytes = bytes};
    return message;
}

static void message_free(Message *message)
{
    list_remove(&message->engine->messages, &message->alive_link);
    hearsay_forget(message);
    spare_give_back(message);
}

/* ---- Completion ---- */

void engine_open_batch(Batch *batch)
{
    batch->outstanding++;
}

static void count_down(Rank *rank, Batch *batch)
{
    if (--batch->outstanding)
        return;
    batch->completion = ++rank->engine->completions;
    list_append(&rank->completed, &batch->link, batch);
    rank->batches_expected -= rank->batches_expected > 0;
    rank_notify(rank, batch->urgent);
}

void engine_close_batch(Engine *engine, Batch *batch)
{
    count_down(engine->running, batch);
}

void engine_close_batch_of(Engine *engine, int rank, Batch *batch)
{
    count_down(&engine->ranks[rank], batch);
}

Batch *engine_take_completed(Engine *engine)
{
    return list_take_first(&engine->running->completed);
}

void engine_want(const Engine *engine, Batch *batch)
{
    batch->wanted_in = engine->running->calls;
}

TransferId engine_new_transfer_id(Engine *engine)
{
    return ++engine->transfers;
}

static void begin(Engine *engine, Transfer *transfer)
{
    transfer->info.id = engine_new_transfer_id(engine);
    transfer->is_pending = true;
    transfer->batch->outstanding++;
}

static void complete(Engine *engine, Transfer *transfer)
{
    transfer->is_pending = false;
    count_down(&engine->ranks[transfer->info.rank], transfer->batch);
}

static void detach_sender(Message *message)
{
    if (message->sender)
        message->sender->message = NULL;
    message->sender = NULL;
}

void engine_release(Transfer *transfer)
{
    g_assert(!transfer->is_pending);
    if (transfer->message && transfer->is_send)
        detach_sender(transfer->message);
    g_clear_pointer(&transfer->message, message_free);
}

/* ---- Packets ---- */

static Lane *lane_between(Engine *engine, int from, int to)
{
    Chains *lanes = &engine->ranks[from].lanes;
    const uint32_t hash = chains_hash(0, (uint64_t)to);
    FOR_EACH_CHAINED(Lane, lane, lanes, hash)
        if (lane->to == to)
            return lane;
    Lane *lane = spare_take(sizeof *lane);
    *lane = (Lane){.to = to};
    chains_add(lanes, &lane->chained, hash);
    return lane;
}

void engine_transmit(Engine *engine, Packet *packet, int from, int to, int64_t bytes,
                     void (*arrive)(Packet *))
{
    const Router *router = &engine->setup.router;
    const Carrier *carrier = &engine->setup.carrier;
    Lane *lane = lane_between(engine, from, to);
    if (!lane->route)
        lane->route = router->between(router->state, from, to);
    const Route *route = lane->route;
    if (carrier->carry) {
        *packet = (Packet){.route = route, .bytes = HEADER_BYTES + bytes, .arrive = arrive};
        engine->carried++;
        carrier->carry(carrier->state, packet, from, to, engine->agenda.now);
    } else {
        network_transmit(&engine->agenda, packet, route, HEADER_BYTES + bytes, arrive);
    }
}

void engine_delay(Engine *engine, const TransferInfo *subject, Timer *timer)
{
    const Policy *policy = &engine->setup.policy;
    Treatment treatment = {0};
    if (policy->treat)
        policy->treat(policy->state, subject, NULL, &treatment);
    if (treatment.delay > 0)
        agenda_set(&engine->agenda, timer, engine->agenda.now + MIN(treatment.delay, TIME_LIMIT));
    else
        timer->fire(timer);
}

void engine_alert(Engine *engine, int rank)
{
    rank_progress(&engine->ranks[rank]);
    rank_notify(&engine->ranks[rank], false);
}

static void transmit(Message *message, PacketKind kind, void (*arrive)(Packet *))
{
    const int from = kind == PACKET_CLEAR ? message->info.peer : message->info.rank;
    const int to = kind == PACKET_CLEAR ? message->info.rank : message->info.peer;
    const int64_t bytes = kind == PACKET_EAGER || kind == PACKET_DATA ? message->info.bytes : 0;
    engine_transmit(message->engine, &message->packet, from, to, bytes, arrive);
}

static PacketKind first_packet(const Message *message)
{
    return message->protocol == PROTOCOL_EAGER ? PACKET_EAGER : PACKET_REQUEST;
}

static void note_arrival(const Message *message, PacketKind kind)
{
    const int rank = kind == PACKET_CLEAR ? message->info.rank : message->info.peer;
    rank_progress(&message->engine->ranks[rank]);
    if (engine_wants(message->engine, EVENT_ARRIVAL))
        engine_emit(message->engine, rank, &(Event){EVENT_ARRIVAL, .arrival = {message->info.id, kind}});
}

static void data_arrives(Packet *packet)
{
    Message *message = OWNER_OF(packet, Message, packet);
    Transfer *sender = message->sender;
    note_arrival(message, PACKET_DATA);
    detach_sender(message);
    hearsay_deliver(message->engine, message);
    complete(message->engine, message->receiver);
    complete(message->engine, sender);
}

static void clear_arrives(Packet *packet)
{
    Message *message = OWNER_OF(packet, Message, packet);
    note_arrival(message, PACKET_CLEAR);
    transmit(message, PACKET_DATA, data_arrives);
}

static void match(Transfer *receive, Message *message)
{
    Engine *engine = message->engine;
    prefetch(receive->batch, sizeof *receive->batch);
    receive->message = message;
    message->receiver = receive;
    rank_progress(&engine->ranks[receive->info.rank]);
    const bool was_known = hearsay_match(engine, message, &receive->info);
    engine_emit(engine, receive->info.rank,
                &(Event){EVENT_MATCH, .match = {message->info, receive->info, !was_known}});
    if (message->protocol == PROTOCOL_RENDEZVOUS) {
        transmit(message, PACKET_CLEAR, clear_arrives);
    } else {
        detach_sender(message);
        hearsay_deliver(engine, message);
        complete(engine, receive);
    }
}

static void deliver_envelope(Message *message)
{
    Rank *sender = &message->engine->ranks[message->info.rank];
    Rank *receiver = &message->engine->ranks[message->info.peer];
    message->lane = NULL;
    if (message->cancelled) {
        message_free(message);
    } else {
        note_arrival(message, first_packet(message));
        matcher_arrive(receiver->matcher, message);
        if (!message->receiver)
            rank_notify(receiver, false);
    }
    if (--sender->in_flight == 0 && sender->state == RANK_WAITING)
        rank_notify(sender, false);
}

static void envelope_arrives(Packet *packet)
{
    Message *message = OWNER_OF(packet, Message, packet);
    prefetch(message, sizeof *message);
    prefetch(&message->engine->ranks[message->info.peer], offsetof(Rank, probes));
    Lane *lane = message->lane;
    message->has_arrived = true;
    for (GList *link = lane->messages.head; link;) {
        message = link->data;
        link = link->next;
        if (message->has_arrived && !message->is_held) {
            list_remove(&lane->messages, &message->lane_link);
            deliver_envelope(message);
            link = lane->messages.head; /* its arrival may have let an earlier one go */
        } else if (!message->is_held || !message->is_passable) {
            break;
        }
    }
}

static void envelope_leaves(Timer *timer)
{
    Message *message = OWNER_OF(timer, Message, packet.timer);
    transmit(message, first_packet(message), envelope_arrives);
}

static void envelope_arrives_again(Timer *timer)
{
    envelope_arrives(OWNER_OF(timer, Packet, timer));
}

static void set_timer(Message *message, SimTime wait, void (*fire)(Timer *))
{
    message->packet.timer = (Timer){.fire = fire};
    agenda_set(&message->engine->agenda, &message->packet.timer, message->engine->agenda.now + wait);
}

/* ---- Holding back ---- */

static void hold(Engine *engine, Message *message, bool is_passable)
{
    message->is_held = true;
    message->is_passable = is_passable;
    list_append(&engine->held, &message->held_link, message);
    g_hash_table_insert(engine->held_by_id, &message->info.id, message);
}

void engine_let_go(Engine *engine, TransferId id)
{
    Message *message = g_hash_table_lookup(engine->held_by_id, &id);
    if (!message)
        return;
    g_hash_table_remove(engine->held_by_id, &id);
    if (message == list_first(&engine->held))
        engine->polls_for_held = 0;
    list_remove(&engine->held, &message->held_link);
    message->is_held = false;
    if (message->has_arrived) {
        message->has_arrived = false;
        set_timer(message, 0, envelope_arrives_again);
    }
}

bool engine_holds_messages(const Engine *engine)
{
    return engine->held.length > 0;
}

bool transfers_let_oldest_go(Engine *engine)
{
    const Message *oldest = list_first(&engine->held);
    if (oldest)
        engine_let_go(engine, oldest->info.id);
    return oldest != NULL;
}

/* ---- Starting transfers ---- */

static void join_lane(Engine *engine, Message *message)
{
    message->lane = lane_between(engine, message->info.rank, message->info.peer);
    list_append(&message->lane->messages, &message->lane_link, message);
    engine->running->in_flight++;
}

static Protocol choose_protocol(Engine *engine, const TransferInfo *send, Buffering buffering, int64_t limit)
{
    if (buffering == BUFFERING_NEVER)
        return PROTOCOL_RENDEZVOUS;
    const bool fits = limit > 0 && send->bytes <= limit;
    /* A collective's messages are its algorithm's business, so they take no ordinal from the program's. */
    const bool is_buffered = send->collective ? fits
                                              : chooser_decide(engine->chooser, CHOICE_BUFFERING, send->rank,
                                                               send->site, send, fits);
    return is_buffered ? PROTOCOL_EAGER : PROTOCOL_RENDEZVOUS;
}

static void announce_send(const Engine *engine, const Message *message)
{
    Event event = {
        .kind = EVENT_SEND,
        .data = message->payload,
        .data_size = (size_t)MIN(message->info.bytes, engine->setup.settings.payload_cap),
        .send = {message->info, message->protocol,
                 engine->setup.settings.playback.is_on
                     ? 0
                     : XXH3_64bits(message->payload, (size_t)message->info.bytes)},
    };
    engine_emit(engine, message->info.rank, &event);
}

static Treatment choose_treatment(const Engine *engine, Message *message)
{
    const Policy *policy = &engine->setup.policy;
    const Settings *settings = &engine->setup.settings;
    const bool is_within_host = settings->has_host_eager_limit &&
                                engine->setup.router.share_host(message->info.rank, message->info.peer);
    Treatment treatment = {.eager_limit = settings_eager_limit(settings, is_within_host)};
    if (policy->treat)
        policy->treat(policy->state, &message->info, message->payload, &treatment);
    if (treatment.flipped_byte >= 0 && treatment.flipped_byte < message->info.bytes)
        message->payload[treatment.flipped_byte] ^= treatment.flipped_bits;
    return treatment;
}

static void dispatch(Engine *engine, Message *message, Treatment treatment)
{
    join_lane(engine, message);
    if (treatment.is_held)
        hold(engine, message, treatment.is_passable);
    if (treatment.delay > 0)
        set_timer(message, MIN(treatment.delay, TIME_LIMIT), envelope_leaves);
    else
        envelope_leaves(&message->packet.timer);
}

void engine_send(Engine *engine, Transfer *send, Message *message, Buffering buffering)
{
    g_assert(send->info.bytes == message->info.bytes);
    begin(engine, send);
    rank_progress(engine->running);
    send->is_send = true;
    send->message = message;
    message->sender = send;
    message->engine = engine;
    message->info = send->info;
    message->synchronous = buffering == BUFFERING_NEVER;
    hearsay_send(engine, message);
    const Treatment treatment = choose_treatment(engine, message);
    message->protocol = choose_protocol(engine, &send->info, buffering, treatment.eager_limit);
    list_append(&engine->messages, &message->alive_link, message);
    if (engine_wants(engine, EVENT_SEND))
        announce_send(engine, message);

    if (!treatment.is_dropped)
        dispatch(engine, message, treatment);
    if (message->protocol == PROTOCOL_EAGER)
        complete(engine, send);
}

static void begin_receive(Engine *engine, Transfer *receive)
{
    begin(engine, receive);
    if (engine_wants(engine, EVENT_RECEIVE))
        engine_emit(engine, receive->info.rank, &(Event){EVENT_RECEIVE, .receive = {receive->info}});
}

void engine_receive(Engine *engine, Transfer *receive)
{
    begin_receive(engine, receive);
    matcher_post(engine->running->matcher, receive);
}

/* ---- Probing and cancelling ---- */

static void remember_probe(Rank *rank, const TransferInfo *probe)
{
    FailedProbe *slot = &rank->probes[0];
    for (FailedProbe *known = rank->probes; known < rank->probes + PROBES_REMEMBERED; known++) {
        if (known->info.comm == probe->comm && known->info.peer == probe->peer &&
            known->info.tag == probe->tag) {
            slot = known;
            break;
        }
        if (known->wanted_in < slot->wanted_in)
            slot = known;
    }
    *slot = (FailedProbe){*probe, rank->calls};
}

Message *engine_probe(Engine *engine, const TransferInfo *probe, bool blocks)
{
    Rank *rank = engine->running;
    const bool sees =
        blocks || (matcher_has_candidate(rank->matcher, probe) &&
                   chooser_decide(engine->chooser, CHOICE_VISIBILITY, rank->index, probe->site, probe, true));
    Message *message = sees ? matcher_choose(rank->matcher, probe) : NULL;
    if (message)
        hearsay_see(engine, message);
    else
        remember_probe(rank, probe);
    return message;
}

void engine_claim(Engine *engine, Message *message)
{
    matcher_remove_message(engine->running->matcher, message);
    rank_progress(engine->running);
}

void engine_receive_claimed(Engine *engine, Transfer *receive, Message *message)
{
    begin_receive(engine, receive);
    match(receive, message);
}

static bool withdraw_send(Engine *engine, Message *message)
{
    const bool is_unexpected = message && message->bins[0];
    if (!message || (!message->lane && !is_unexpected))
        return false;
    detach_sender(message);
    message->cancelled = true;
    if (is_unexpected) {
        Rank *receiver = &engine->ranks[message->info.peer];
        matcher_remove_message(receiver->matcher, message);
        message_free(message);
        rank_notify(receiver, false); /* a probe may now see what lay behind it */
    }
    return true;
}

void engine_cancel(Engine *engine, Transfer *transfer)
{
    if (transfer->is_send ? !withdraw_send(engine, transfer->message) : !transfer->bin)
        return;
    transfer->cancelled = true;
    engine_emit(engine, transfer->info.rank, &(Event){EVENT_CANCEL, .cancel = {transfer->info.id}});
    if (!transfer->is_send)
        matcher_remove_receive(engine->ranks[transfer->info.rank].matcher, transfer);
    if (transfer->is_pending)
        complete(engine, transfer);
}

void transfers_init(Engine *engine)
{
    hearsay_init(engine);
    engine->held_by_id = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (int rank = 0; rank < engine->setup.ranks; rank++)
        engine->ranks[rank].matcher = matcher_new(engine->chooser, match);
}

void transfers_clear(Engine *engine)
{
    while (engine->messages.length)
        message_free(list_first(&engine->messages));
    for (int rank = 0; rank < engine->setup.ranks; rank++) {
        matcher_free(engine->ranks[rank].matcher);
        chains_clear(&engine->ranks[rank].lanes, spare_give_back);
    }
    hearsay_clear(engine);
    g_hash_table_unref(engine->held_by_id);
}
