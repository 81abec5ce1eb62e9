/* Messages through the engine: protocols, order, choices, probes and cancelling. */
#include "tests/unit/support/toy.h"

enum { EAGER_LIMIT = 500, SMALL = 100, LARGE = 1000 };

#define CHOICES EVENT_BIT(EVENT_CHOICE)
#define STEPS (ALL_EVENTS & ~CHOICES)

static void start(int ranks, EventMask logged, Policy policy)
{
    toy_start((EngineSetup){
        .ranks = ranks, .settings.eager_limit = EAGER_LIMIT, .policy = policy, .observer.wanted = logged});
    toy_turn(0);
}

static void wait_until(Transfer *transfer, SimTime expected)
{
    toy_wait(transfer);
    toy_turn(transfer->info.rank);
    assert_int_equal(engine_now(toy_engine), expected);
}

static void assert_ends_clean(const char *log)
{
    assert_int_equal(toy_finish(), OUTCOME_COMPLETED);
    engine_describe_end(toy_engine);
    toy_assert_log(log);
}

static void an_eager_send_completes_at_once(G_GNUC_UNUSED void **state)
{
    start(2, STEPS, (Policy){0});
    Transfer *send = toy_send(1, 7, SMALL);
    assert_ptr_equal(engine_take_completed(toy_engine), send->batch);
    assert_null(engine_take_completed(toy_engine));
    toy_hand_over(1);
    Transfer *receive = toy_receive(0, 7);
    wait_until(receive, 1116);
    toy_assert_received(receive, send);
    assert_ends_clean("0 r0 send #1 eager\n"
                      "0 r1 receive #2\n"
                      "1116 r1 eager of #1\n"
                      "1116 r1 match #1 #2\n");
}

static void a_rendezvous_waits_for_its_receive(G_GNUC_UNUSED void **state)
{
    start(2, STEPS, (Policy){0});
    Transfer *send = toy_send(1, 7, LARGE);
    toy_wait(send);
    toy_turn(1);
    toy_nap_then(1);
    assert_false(toy_is_complete(send));
    Transfer *receive = toy_receive(0, 7);
    wait_until(receive, 1003032);
    toy_assert_received(receive, send);
    toy_hand_over(0);
    assert_ends_clean("0 r0 send #1 rendezvous\n"
                      "1016 r1 request of #1\n"
                      "1000000 r1 receive #2\n"
                      "1000000 r1 match #1 #2\n"
                      "1001016 r0 clear of #1\n"
                      "1003032 r1 data of #1\n");
}

static bool is_buffered(int64_t limit, Buffering buffering, int64_t bytes)
{
    toy_start((EngineSetup){.ranks = 2, .settings.eager_limit = limit});
    return toy_is_complete(toy_send_as(buffering, 1, 0, bytes));
}

static void the_eager_limit_is_inclusive_but_for_zero(G_GNUC_UNUSED void **state)
{
    assert_false(is_buffered(0, BUFFERING_OPEN, 0));
    assert_true(is_buffered(1, BUFFERING_OPEN, 0));
    assert_true(is_buffered(500, BUFFERING_OPEN, 500));
    assert_false(is_buffered(500, BUFFERING_OPEN, 501));
    assert_true(is_buffered(SIZE_UNLIMITED, BUFFERING_OPEN, 1 << 20));
    assert_false(is_buffered(SIZE_UNLIMITED, BUFFERING_NEVER, 0));
}

static void a_packet_that_passes_another_does_not_overtake_it(G_GNUC_UNUSED void **state)
{
    start(2, EVENT_BIT(EVENT_ARRIVAL), (Policy){0});
    toy_let_packets_pass();
    const Transfer *slow = toy_send(1, 1, EAGER_LIMIT), *quick = toy_send(1, 2, 1);
    toy_hand_over(1);
    const Transfer *first = toy_receive(0, ANY_TAG), *second = toy_receive(0, ANY_TAG);
    assert_ends_clean("1516 r1 eager of #1\n"
                      "1516 r1 eager of #2\n");
    toy_assert_received(first, slow);
    toy_assert_received(second, quick);
}

/* Ranks 1 and 2 send to rank 0, which sleeps. Rank 2's message, the smaller, arrives first. */
static void race(Transfer *sends[3])
{
    toy_nap_then(1);
    sends[1] = toy_send(0, 7, 2 * SMALL);
    toy_hand_over(2);
    sends[2] = toy_send(0, 7, SMALL);
    toy_hand_over(0);
}

static void wildcards_take_senders_as_they_arrive(G_GNUC_UNUSED void **state)
{
    Transfer *sends[3];
    start(3, 0, (Policy){0});
    const Transfer *posted = toy_receive(ANY_RANK, 7);
    race(sends);
    toy_assert_received(posted, sends[2]);

    start(3, 0, (Policy){0});
    race(sends);
    toy_assert_received(toy_receive(ANY_RANK, ANY_TAG), sends[2]);
    toy_assert_received(toy_receive(ANY_RANK, ANY_TAG), sends[1]);
}

/* Pins rank 0's first wildcard to one sender. */
static int32_t insist_on(void *state, const Choice *choice)
{
    const int32_t *sender = state;
    if (choice->kind != CHOICE_MATCH || choice->ordinal != 1)
        return choice->natural;
    for (int i = 0; i < choice->count; i++)
        if (choice->candidates[i] == *sender)
            return *sender;
    return CHOICE_DEFERRED;
}

static void a_policy_picks_another_sender(G_GNUC_UNUSED void **state)
{
    Transfer *sends[3];
    int32_t sender = 1;
    start(3, CHOICES, (Policy){.choose = insist_on, .state = &sender});
    race(sends);
    toy_assert_received(toy_receive(ANY_RANK, 7), sends[1]);
    toy_assert_received(toy_receive(ANY_RANK, 7), sends[2]);
    toy_assert_log("0 r1 buffering choice 1: 1 of 0 1\n"
                   "0 r2 buffering choice 1: 1 of 0 1\n"
                   "1000000 r0 match choice 1: 1 of 1 2\n"
                   "1000000 r0 match choice 2: 2 of 2\n");
}

static void nothing_steals_what_a_deferred_wildcard_fits(G_GNUC_UNUSED void **state)
{
    int32_t sender = 2;
    start(3, 0, (Policy){.choose = insist_on, .state = &sender});
    const Transfer *wildcard = toy_receive(ANY_RANK, 7);
    toy_nap_then(1);
    const Transfer *held = toy_send(0, 7, SMALL), *unrelated = toy_send(0, 8, SMALL);
    toy_hand_over(2);
    toy_nap_then(0);

    const TransferInfo probe = toy_envelope(1, 7);
    assert_null(engine_probe(toy_engine, &probe, true));
    const Transfer *later = toy_receive(1, 7);
    toy_assert_received(toy_receive(1, 8), unrelated);
    assert_false(toy_is_complete(wildcard) || toy_is_complete(later));
    toy_hand_over(2);
    const Transfer *awaited = toy_send(0, 7, SMALL);
    assert_ends_clean("");
    toy_assert_received(wildcard, awaited);
    toy_assert_received(later, held);
}

static void ordinals_follow_the_program_and_not_the_matches(G_GNUC_UNUSED void **state)
{
    start(2, CHOICES, (Policy){0});
    toy_receive(ANY_RANK, 1);
    toy_receive(1, ANY_TAG);
    toy_receive(ANY_RANK, 3);
    toy_hand_over(1);
    toy_send_as(BUFFERING_NEVER, 0, 2, 0);
    toy_send(0, 3, 0);
    toy_send(0, 1, LARGE);
    assert_ends_clean("0 r1 buffering choice 1: 1 of 0 1\n"
                      "0 r1 buffering choice 2: 0 of 0 1\n"
                      "1032 r0 match choice 2: 1 of 1\n"
                      "1048 r0 match choice 1: 1 of 1\n");
}

static void a_probe_leaves_its_message_and_a_claim_takes_it(G_GNUC_UNUSED void **state)
{
    start(2, 0, (Policy){0});
    const Transfer *first = toy_send(1, 7, LARGE), *second = toy_send(1, 7, SMALL);
    toy_hand_over(1);
    const TransferInfo probe = toy_envelope(ANY_RANK, ANY_TAG);
    assert_null(engine_probe(toy_engine, &probe, false));
    toy_nap_then(1);
    Message *message = engine_probe(toy_engine, &probe, false);
    assert_non_null(message);
    assert_ptr_equal(engine_probe(toy_engine, &probe, true), message);

    engine_claim(toy_engine, message);
    toy_assert_received(toy_receive(0, 7), second);
    assert_null(engine_probe(toy_engine, &probe, true));
    Transfer *receive = toy_transfer(0, 7);
    engine_receive_claimed(toy_engine, receive, message);
    wait_until(receive, 1003032);
    toy_assert_received(receive, first);
}

static int32_t say_no(G_GNUC_UNUSED void *state, const Choice *choice)
{
    return choice->candidates[0];
}

static void a_policy_may_refuse_buffering_and_hide_from_a_poll(G_GNUC_UNUSED void **state)
{
    start(1, 0, (Policy){.choose = say_no});
    assert_false(toy_is_complete(toy_send(0, 7, SMALL)));
    toy_nap_then(0);
    const TransferInfo probe = toy_envelope(0, 7);
    assert_null(engine_probe(toy_engine, &probe, false));
    assert_non_null(engine_probe(toy_engine, &probe, true));
}

static void cancel(Transfer *transfer, bool succeeds)
{
    engine_cancel(toy_engine, transfer);
    assert_int_equal(transfer->cancelled, succeeds);
    if (succeeds) {
        assert_true(toy_is_complete(transfer));
        engine_release(transfer);
    }
}

static void a_cancelled_receive_takes_nothing(G_GNUC_UNUSED void **state)
{
    start(1, EVENT_BIT(EVENT_CANCEL) | EVENT_BIT(EVENT_MATCH) | EVENT_BIT(EVENT_PENDING), (Policy){0});
    Transfer *first = toy_receive(ANY_RANK, 7);
    toy_receive(0, 7);
    cancel(first, true);
    toy_send(0, 7, SMALL);
    assert_ends_clean("0 r0 cancel #1\n"
                      "1116 r0 match #3 #2\n");
}

static void check_cancelled_send(int64_t bytes, bool has_arrived)
{
    start(1, EVENT_BIT(EVENT_PENDING), (Policy){0});
    Transfer *withdrawn = toy_send(0, 7, bytes), *kept = toy_send(0, 7, bytes);
    if (has_arrived)
        toy_nap_then(0);
    cancel(withdrawn, true);
    const Transfer *receive = toy_receive(0, 7);
    assert_ends_clean("");
    toy_assert_received(receive, kept);
}

static void a_send_is_cancelled_in_flight_or_unexpected(G_GNUC_UNUSED void **state)
{
    check_cancelled_send(SMALL, false);
    check_cancelled_send(SMALL, true);
    check_cancelled_send(LARGE, false);
    check_cancelled_send(LARGE, true);
}

static void matched_transfers_are_past_cancelling(G_GNUC_UNUSED void **state)
{
    for (int64_t bytes = SMALL; bytes <= LARGE; bytes += LARGE - SMALL) {
        start(1, EVENT_BIT(EVENT_CANCEL), (Policy){0});
        Transfer *send = toy_send(0, 7, bytes);
        toy_nap_then(0);
        Transfer *receive = toy_receive(0, 7);
        cancel(send, false);
        cancel(receive, false);
        assert_ends_clean("");
        toy_assert_received(receive, send);
    }
}

static void a_long_queue_is_taken_in_reverse(G_GNUC_UNUSED void **state)
{
    enum { MESSAGES = 100000 };
    g_autofree Transfer **sends = g_new(Transfer *, MESSAGES);
    start(2, EVENT_BIT(EVENT_PENDING), (Policy){0});
    for (int tag = 0; tag < MESSAGES; tag++)
        sends[tag] = toy_send(1, tag, 4);
    toy_hand_over(1);
    engine_sleep(toy_engine, SECOND);
    for (int tag = MESSAGES - 1; tag >= 0; tag--) {
        Transfer *receive = toy_receive(tag % 2 ? 0 : ANY_RANK, tag);
        toy_assert_received(receive, sends[tag]);
        engine_release(receive);
    }
    assert_ends_clean("");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_eager_send_completes_at_once),
        cmocka_unit_test(a_rendezvous_waits_for_its_receive),
        cmocka_unit_test(the_eager_limit_is_inclusive_but_for_zero),
        cmocka_unit_test(a_packet_that_passes_another_does_not_overtake_it),
        cmocka_unit_test(wildcards_take_senders_as_they_arrive),
        cmocka_unit_test(a_policy_picks_another_sender),
        cmocka_unit_test(nothing_steals_what_a_deferred_wildcard_fits),
        cmocka_unit_test(ordinals_follow_the_program_and_not_the_matches),
        cmocka_unit_test(a_probe_leaves_its_message_and_a_claim_takes_it),
        cmocka_unit_test(a_policy_may_refuse_buffering_and_hide_from_a_poll),
        cmocka_unit_test(a_cancelled_receive_takes_nothing),
        cmocka_unit_test(a_send_is_cancelled_in_flight_or_unexpected),
        cmocka_unit_test(matched_transfers_are_past_cancelling),
        cmocka_unit_test(a_long_queue_is_taken_in_reverse),
    };
    return cmocka_run_group_tests(tests, NULL, toy_stop);
}
