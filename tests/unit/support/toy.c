#include "tests/unit/support/toy.h"

#include <inttypes.h>

enum { LATENCY = 1000 };

typedef struct {
    Transfer transfer;
    Batch batch;
} Request;

Engine *toy_engine;

static struct {
    int ranks;
    Link *links;
    GPtrArray *routes, *requests;
    GString *log;
} toy;

static const Route *route_between(G_GNUC_UNUSED void *state, int from, int to)
{
    return toy.routes->pdata[from * toy.ranks + to];
}

static char *describe_choice(const Event *event)
{
    const ChoiceEvent *choice = &event->choice;
    const int32_t *candidates = event->data;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s choice %u: %d of", choice_kind_name(choice->kind), choice->ordinal,
                    choice->pick);
    for (size_t i = 0; i < event->data_size / sizeof *candidates; i++)
        g_string_append_printf(text, " %d", candidates[i]);
    return g_string_free(text, FALSE);
}

static char *describe(const Event *event)
{
    static const char *const PROTOCOLS[] = {"eager", "rendezvous"};
    static const char *const PACKETS[] = {"eager", "request", "clear", "data"};
    static const char *const ROLES[] = {"send", "receive", "probe"};
    static const char *const STUCK[] = {"waiting", "polling", "finalizing"};
    switch (event->kind) {
    case EVENT_SEND:
        return g_strdup_printf("send #%" PRIu64 " %s", event->send.send.id, PROTOCOLS[event->send.protocol]);
    case EVENT_RECEIVE:
        return g_strdup_printf("receive #%" PRIu64, event->receive.receive.id);
    case EVENT_ARRIVAL:
        return g_strdup_printf("%s of #%" PRIu64, PACKETS[event->arrival.packet], event->arrival.message);
    case EVENT_MATCH:
        return g_strdup_printf("match #%" PRIu64 " #%" PRIu64, event->match.send.id, event->match.receive.id);
    case EVENT_CANCEL:
        return g_strdup_printf("cancel #%" PRIu64, event->cancel.transfer);
    case EVENT_CHOICE:
        return describe_choice(event);
    case EVENT_PENDING:
        return g_strdup_printf("%s %s, tag %" PRId64, event->pending.awaited ? "awaited" : "leftover",
                               ROLES[event->pending.role], event->pending.transfer.tag);
    case EVENT_STUCK:
        return g_strdup(STUCK[event->stuck.kind]);
    default:
        return g_strdup_printf("event %d", event->kind);
    }
}

static void log_event(G_GNUC_UNUSED void *state, const Event *event)
{
    g_autofree char *description = describe(event);
    if (event->kind != EVENT_PENDING && event->kind != EVENT_STUCK)
        g_string_append_printf(toy.log, "%" PRId64 " ", event->time);
    g_string_append_printf(toy.log, "r%d %s\n", event->rank, description);
}

void toy_start(EngineSetup setup)
{
    toy_stop(NULL);
    toy.ranks = setup.ranks;
    toy.links = g_new(Link, setup.ranks * setup.ranks);
    toy.routes = g_ptr_array_new_with_free_func(g_free);
    toy.requests = g_ptr_array_new_with_free_func(g_free);
    toy.log = g_string_new(NULL);
    for (int pair = 0; pair < setup.ranks * setup.ranks; pair++) {
        Route *route = g_malloc(sizeof *route + sizeof *route->links);
        toy.links[pair] = (Link){.picoseconds_per_byte = 1, .latency = LATENCY, .shared = true};
        route->length = 1;
        route->links[0] = &toy.links[pair];
        g_ptr_array_add(toy.routes, route);
    }
    setup.router = (Router){.between = route_between};
    setup.observer.observe = log_event;
    toy_engine = engine_new(&setup);
}

void toy_let_packets_pass(void)
{
    for (unsigned pair = 0; pair < toy.routes->len; pair++)
        toy.links[pair].shared = false;
}

int toy_stop(G_GNUC_UNUSED void **state)
{
    if (!toy_engine)
        return 0;
    g_clear_pointer(&toy_engine, engine_free);
    g_free(toy.links);
    g_ptr_array_unref(toy.routes);
    g_ptr_array_unref(toy.requests);
    g_string_free(toy.log, TRUE);
    return 0;
}

void toy_turn(int rank)
{
    assert_int_equal(engine_next_rank(toy_engine), rank);
}

void toy_hand_over(int rank)
{
    engine_retire(toy_engine);
    toy_turn(rank);
}

void toy_nap_then(int rank)
{
    engine_sleep(toy_engine, MICROSECOND);
    toy_turn(rank);
}

Outcome toy_finish(void)
{
    while (engine_next_rank(toy_engine) != NO_RANK)
        engine_retire(toy_engine);
    return engine_outcome(toy_engine);
}

TransferInfo toy_envelope(int peer, int64_t tag)
{
    const int rank = engine_next_rank(toy_engine);
    return (TransferInfo){.rank = rank, .member = rank, .peer = peer, .tag = tag, .comm = WORLD_COMM};
}

Transfer *toy_transfer(int peer, int64_t tag)
{
    Request *request = g_new0(Request, 1);
    request->transfer = (Transfer){.info = toy_envelope(peer, tag), .batch = &request->batch};
    g_ptr_array_add(toy.requests, request);
    return &request->transfer;
}

Transfer *toy_send_as(Buffering buffering, int peer, int64_t tag, int64_t bytes)
{
    Transfer *send = toy_transfer(peer, tag);
    Message *message = message_new(bytes);
    for (int64_t i = 0; i < bytes; i++)
        message->payload[i] = (unsigned char)(tag + i);
    send->info.bytes = bytes;
    engine_send(toy_engine, send, message, buffering);
    return send;
}

Transfer *toy_send(int peer, int64_t tag, int64_t bytes)
{
    return toy_send_as(BUFFERING_OPEN, peer, tag, bytes);
}

Transfer *toy_receive(int peer, int64_t tag)
{
    Transfer *receive = toy_transfer(peer, tag);
    engine_receive(toy_engine, receive);
    return receive;
}

bool toy_is_complete(const Transfer *transfer)
{
    return transfer->batch->outstanding == 0;
}

static bool has_completed(void *transfer)
{
    return toy_is_complete(transfer);
}

void toy_wait(Transfer *transfer)
{
    engine_note_call(toy_engine, 0, 0);
    engine_want(toy_engine, transfer->batch);
    if (!toy_is_complete(transfer))
        engine_wait(toy_engine, (Condition){has_completed, transfer});
}

void toy_assert_received(const Transfer *receive, const Transfer *send)
{
    assert_true(toy_is_complete(receive));
    assert_non_null(receive->message);
    assert_int_equal(receive->message->info.id, send->info.id);
    assert_int_equal(receive->message->info.bytes, send->info.bytes);
    for (int64_t i = 0; i < send->info.bytes; i++)
        assert_int_equal(receive->message->payload[i], (unsigned char)(send->info.tag + i));
}

void toy_assert_log(const char *expected)
{
    assert_string_equal(toy.log->str, expected);
    g_string_truncate(toy.log, 0);
}
