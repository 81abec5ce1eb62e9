/* The eager and rendezvous protocols. */
#include "sim/engine/internal.h"

#include "sim/base/list.h"

#include <xxhash.h>

/* SimGrid's SMPI charges the same for an envelope. */
enum { HEADER_BYTES = 16 };

/* The envelopes under way from one rank to another. They reach the matcher in the order sent, even where the
 * network lets a small one pass a large one. An empty lane does not exist. */
typedef struct Lane {
    gint64 ends;
    GQueue messages;
} Lane;

Message *message_new(int64_t bytes)
{
    Message *message = g_try_malloc(sizeof *message + (size_t)bytes);
    if (message)
        *message = (Message){.info.bytes = bytes};
    return message;
}

static void message_free(Message *message)
{
    g_queue_unlink(&message->engine->messages, &message->alive_link);
    g_free(message);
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
    rank_notify(rank, batch->urgent);
}

void engine_close_batch(Engine *engine, Batch *batch)
{
    count_down(engine->running, batch);
}

Batch *engine_take_completed(Engine *engine)
{
    return list_take_first(&engine->running->completed);
}

void engine_want(const Engine *engine, Batch *batch)
{
    batch->wanted_in = engine->running->calls;
}

static void begin(Engine *engine, Transfer *transfer)
{
    transfer->info.id = ++engine->transfers;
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

static void transmit(Message *message, PacketKind kind, void (*arrive)(Packet *))
{
    const Router *router = &message->engine->setup.router;
    const int sender = message->info.rank, receiver = message->info.peer;
    const Route *route = kind == PACKET_CLEAR ? router->between(router->state, receiver, sender)
                                              : router->between(router->state, sender, receiver);
    const bool has_payload = kind == PACKET_EAGER || kind == PACKET_DATA;
    network_transmit(&message->engine->agenda, &message->packet, route,
                     HEADER_BYTES + (has_payload ? message->info.bytes : 0), arrive);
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
    receive->message = message;
    message->receiver = receive;
    rank_progress(&engine->ranks[receive->info.rank]);
    engine_emit(engine, receive->info.rank, &(Event){EVENT_MATCH, .match = {message->info, receive->info}});
    if (message->protocol == PROTOCOL_RENDEZVOUS) {
        transmit(message, PACKET_CLEAR, clear_arrives);
    } else {
        detach_sender(message);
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
    Engine *engine = message->engine;
    Lane *lane = message->lane;
    message->has_arrived = true;
    while ((message = list_first(&lane->messages)) && message->has_arrived)
        deliver_envelope(list_take_first(&lane->messages));
    if (!message)
        g_hash_table_remove(engine->lanes, lane);
}

static void join_lane(Engine *engine, Message *message)
{
    const Lane empty = {.ends = (gint64)message->info.rank * engine->setup.ranks + message->info.peer};
    message->lane = g_hash_table_lookup(engine->lanes, &empty);
    if (!message->lane)
        g_hash_table_add(engine->lanes, message->lane = g_memdup2(&empty, sizeof empty));
    list_append(&message->lane->messages, &message->lane_link, message);
    engine->running->in_flight++;
}

/* ---- Starting transfers ---- */

static Protocol choose_protocol(Engine *engine, const TransferInfo *send, Buffering buffering)
{
    if (buffering == BUFFERING_NEVER)
        return PROTOCOL_RENDEZVOUS;
    const int64_t limit = engine->setup.settings.eager_limit;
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
                 XXH3_64bits(message->payload, (size_t)message->info.bytes)},
    };
    engine_emit(engine, message->info.rank, &event);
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
    message->protocol = choose_protocol(engine, &send->info, buffering);
    list_append(&engine->messages, &message->alive_link, message);
    if (engine_wants(engine, EVENT_SEND))
        announce_send(engine, message);

    join_lane(engine, message);
    transmit(message, first_packet(message), envelope_arrives);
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
    if (!message)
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
        matcher_remove_message(engine->ranks[message->info.peer].matcher, message);
        message_free(message);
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
        matcher_remove_receive(engine->running->matcher, transfer);
    if (transfer->is_pending)
        complete(engine, transfer);
}

void transfers_init(Engine *engine)
{
    engine->lanes = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (int rank = 0; rank < engine->setup.ranks; rank++)
        engine->ranks[rank].matcher = matcher_new(engine->chooser, match);
}

void transfers_clear(Engine *engine)
{
    while (engine->messages.length)
        message_free(list_first(&engine->messages));
    for (int rank = 0; rank < engine->setup.ranks; rank++)
        matcher_free(engine->ranks[rank].matcher);
    g_hash_table_unref(engine->lanes);
}
