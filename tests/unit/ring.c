/* Events from the sender to the receiver. A thread plays the supervisor. */
#include "sim/event/receiver.h"
#include "sim/event/sender.h"

#include <setjmp.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cmocka.h>

static Ring ring;
static Channel channel;
static int supervisor_socket;
static Receiver receiver;
static GByteArray *sent, *received;

static void record(void *log, const Event *event)
{
    const RecordHeader header = {event->kind, event->rank, event->time, event->data_size};
    g_byte_array_append(log, (const guint8 *)&header, sizeof header);
    g_byte_array_append(log, (const guint8 *)&event->begin, event_body_size(event->kind));
    g_byte_array_append(log, event->data, event->data_size);
}

static void drain(void)
{
    receiver_drain(&receiver,
                   &(Observer){.wanted = ALL_EVENTS | SEARCH_EVENTS, .observe = record, .state = received});
}

/* It ignores nudges, so that the ring really fills. */
static void *supervise(G_GNUC_UNUSED void *state)
{
    for (char request; recv(supervisor_socket, &request, 1, 0) == 1;) {
        if (request == REQUEST_NUDGE)
            continue;
        drain();
        if (receiver.is_damaged || send(supervisor_socket, &request, 1, MSG_NOSIGNAL) != 1)
            break;
    }
    shutdown(supervisor_socket, SHUT_RDWR);
    return NULL;
}

static void send_event(Event event)
{
    record(sent, &event);
    assert_true(channel_send(&channel, &event));
}

static int open_channel(G_GNUC_UNUSED void **state)
{
    int sockets[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets), 0);
    memset(&ring, 0, sizeof ring);
    channel = (Channel){.ring = &ring, .socket = sockets[0]};
    supervisor_socket = sockets[1];
    receiver_init(&receiver, &ring);
    sent = g_byte_array_new();
    received = g_byte_array_new();
    send_event((Event){EVENT_BEGIN, NO_RANK, .begin = {.ranks = 2}});
    return 0;
}

static int close_channel(G_GNUC_UNUSED void **state)
{
    close(channel.socket);
    close(supervisor_socket);
    receiver_clear(&receiver);
    g_byte_array_unref(sent);
    g_byte_array_unref(received);
    return 0;
}

static void assert_delivered(bool is_damaged)
{
    drain();
    assert_int_equal(receiver.is_damaged, is_damaged);
    assert_int_equal(received->len, sent->len);
    assert_true(memcmp(received->data, sent->data, sent->len) == 0);
}

static void send_random_events(int count, int least_data, int most_data)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const size_t noise_size = sizeof(Event) + (size_t)(most_data + count);
    g_autofree guint8 *noise = g_malloc(noise_size);
    for (size_t i = 0; i < noise_size; i++)
        noise[i] = (guint8)g_rand_int(random);

    GThread *supervisor = g_thread_new("supervisor", supervise, NULL);
    for (int i = 0; i < count; i++) {
        Event event = {.kind = 1 + i % (EVENT_KINDS - 1), .rank = i % 2, .time = i, .data = noise + i};
        event.data_size = (size_t)g_rand_int_range(random, least_data, most_data + 1);
        memcpy((char *)&event + offsetof(Event, begin), noise + i, event_body_size(event.kind));
        send_event(event);
    }
    shutdown(channel.socket, SHUT_WR);
    g_thread_join(supervisor);
    assert_true(ring.written > 3 * RING_BYTES);
    assert_delivered(false);
}

static void every_kind_survives_wrapping_round(G_GNUC_UNUSED void **state)
{
    send_random_events(40000, 0, 200);
}

static void a_record_may_be_larger_than_the_ring(G_GNUC_UNUSED void **state)
{
    send_random_events(3, RING_BYTES + 1, 3 * RING_BYTES);
}

static void the_sender_notices_that_the_supervisor_has_gone(G_GNUC_UNUSED void **state)
{
    g_autofree char *data = g_malloc0(RING_BYTES);
    shutdown(supervisor_socket, SHUT_RDWR);
    assert_false(channel_send(&channel, &(Event){EVENT_OUTPUT, .data = data, .data_size = RING_BYTES}));
}

static void a_damaged_count_is_noticed(G_GNUC_UNUSED void **state)
{
    drain();
    ring.written -= 8;
    assert_delivered(true);
}

static void nothing_after_a_damaged_header_is_believed(void **state)
{
    static const RecordHeader DAMAGED[] = {
        {.kind = EVENT_KINDS},
        {.kind = EVENT_BEGIN},
        {.kind = EVENT_CALL, .rank = 2},
        {.kind = EVENT_CALL, .rank = NO_RANK},
        {.kind = EVENT_CALL, .time = -1},
        {.kind = EVENT_CALL, .data_size = UINT64_MAX},
    };
    const Event call = {.kind = EVENT_CALL};
    for (size_t i = 0; i < G_N_ELEMENTS(DAMAGED); i++) {
        close_channel(state);
        open_channel(state);
        unsigned char *header = ring.bytes + ring.written;
        assert_true(channel_send(&channel, &call));
        memcpy(header, &DAMAGED[i], sizeof *DAMAGED);
        assert_delivered(true);
        assert_true(channel_send(&channel, &call));
        assert_delivered(true);
    }
}

static void an_invocation_from_another_build_is_refused(G_GNUC_UNUSED void **state)
{
    int sockets[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets), 0);
    const Channel near = {.socket = sockets[0]}, far = {.socket = sockets[1]};
    const char other_stamp[] = "old";
    assert_int_equal(send(near.socket, other_stamp, sizeof other_stamp, 0), sizeof other_stamp);
    g_autoptr(GError) error = NULL;
    assert_false(channel_receive_invocation(&far, &(Invocation){0}, &error));
    assert_non_null(strstr(error ? error->message : "", "from different builds"));
    close(near.socket);
    close(far.socket);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_kind_survives_wrapping_round, open_channel, close_channel),
        cmocka_unit_test_setup_teardown(a_record_may_be_larger_than_the_ring, open_channel, close_channel),
        cmocka_unit_test_setup_teardown(the_sender_notices_that_the_supervisor_has_gone, open_channel,
                                        close_channel),
        cmocka_unit_test_setup_teardown(a_damaged_count_is_noticed, open_channel, close_channel),
        cmocka_unit_test_setup_teardown(nothing_after_a_damaged_header_is_believed, open_channel,
                                        close_channel),
        cmocka_unit_test(an_invocation_from_another_build_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
