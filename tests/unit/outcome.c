/* How runs end, and how ranks idle without ending them. */
#include "tests/unit/support/toy.h"

enum { POLL_LIMIT = 20000, ENDLESS = 50 * POLL_LIMIT };

static void start(int ranks)
{
    toy_start((EngineSetup){.ranks = ranks,
                            .settings = {.eager_limit = 100, .poll_limit = POLL_LIMIT},
                            .observer.wanted = EVENT_BIT(EVENT_PENDING) | EVENT_BIT(EVENT_STUCK)});
    toy_turn(0);
}

static void assert_end(Outcome outcome, const char *description)
{
    toy_turn(NO_RANK);
    assert_int_equal(engine_outcome(toy_engine), outcome);
    engine_describe_end(toy_engine);
    toy_assert_log(description);
}

static void test_in_vain(Transfer *transfer)
{
    engine_note_call(toy_engine, 0, 0);
    engine_want(toy_engine, transfer->batch);
    engine_poll_in_vain(toy_engine);
}

/* Stops early when another rank has its turn, or the run ends. Returns the number of polls made. */
static int poll_for(Transfer *transfer, int most)
{
    int polls = 0;
    for (; polls < most && engine_next_rank(toy_engine) == transfer->info.rank && !toy_is_complete(transfer);
         polls++)
        test_in_vain(transfer);
    return polls;
}

static void a_deadlock_tells_awaited_from_leftover(G_GNUC_UNUSED void **state)
{
    start(3);
    toy_send(1, 1, 100);
    toy_send(1, 2, 101);
    toy_wait(toy_send(1, 3, 101));
    toy_turn(1);
    toy_receive(0, 4);
    toy_wait(toy_receive(0, 5));
    toy_turn(2);
    engine_wait_for_all_ranks(toy_engine);
    assert_end(OUTCOME_DEADLOCK, "r0 leftover send, tag 1\n"
                                 "r0 leftover send, tag 2\n"
                                 "r0 awaited send, tag 3\n"
                                 "r0 waiting\n"
                                 "r1 leftover receive, tag 4\n"
                                 "r1 awaited receive, tag 5\n"
                                 "r1 waiting\n"
                                 "r2 finalizing\n");
}

static void gathering_waits_for_ranks_and_packets(G_GNUC_UNUSED void **state)
{
    start(3);
    engine_wait_for_all_ranks(toy_engine);
    toy_turn(1);
    toy_hand_over(2);
    toy_nap_then(2);
    toy_send(0, 7, 100);
    engine_wait_for_all_ranks(toy_engine);
    toy_turn(0);
    assert_int_equal(engine_now(toy_engine), MICROSECOND + 1116);
    toy_hand_over(2);
    engine_retire(toy_engine);
    assert_end(OUTCOME_COMPLETED, "r2 leftover send, tag 7\n");
}

static void waiting_for_a_failed_rank_is_no_deadlock(G_GNUC_UNUSED void **state)
{
    start(2);
    engine_fail_rank(toy_engine);
    toy_wait(toy_receive(0, 7));
    assert_int_equal(toy_finish(), OUTCOME_STOPPED);
}

static void endless_polling_is_a_livelock(G_GNUC_UNUSED void **state)
{
    start(2);
    toy_wait(toy_receive(1, 1));
    toy_turn(1);
    poll_for(toy_receive(0, 2), 10);
    assert_int_equal(poll_for(toy_receive(0, 3), ENDLESS), POLL_LIMIT - 10);
    assert_end(OUTCOME_LIVELOCK, "r0 awaited receive, tag 1\n"
                                 "r0 waiting\n"
                                 "r1 leftover receive, tag 2\n"
                                 "r1 awaited receive, tag 3\n"
                                 "r1 polling\n");
}

static void ranks_that_probe_for_each_other_share_the_limit(G_GNUC_UNUSED void **state)
{
    start(2);
    int polls = 0;
    for (int rank; polls < ENDLESS && (rank = engine_next_rank(toy_engine)) != NO_RANK; polls++) {
        const TransferInfo probe = toy_envelope(1 - rank, rank);
        engine_note_call(toy_engine, 0, 0);
        assert_null(engine_probe(toy_engine, &probe, false));
        engine_poll_in_vain(toy_engine);
    }
    assert_in_range(polls, POLL_LIMIT, POLL_LIMIT * 11 / 10);
    assert_end(OUTCOME_LIVELOCK, "r0 awaited probe, tag 0\n"
                                 "r0 polling\n"
                                 "r1 awaited probe, tag 1\n"
                                 "r1 polling\n");
}

static void bounded_polling_is_no_livelock(G_GNUC_UNUSED void **state)
{
    start(1);
    for (int round = 0; round < 3; round++) {
        Transfer *receive = toy_receive(0, round);
        assert_int_equal(poll_for(receive, POLL_LIMIT - 1), POLL_LIMIT - 1);
        toy_send(0, round, 0);
        toy_wait(receive);
    }
    assert_int_equal(toy_finish(), OUTCOME_COMPLETED);
}

/* False if the run ends first. */
static bool poll_until(SimTime deadline)
{
    start(1);
    Transfer *receive = toy_receive(0, 7);
    for (int polls = 0; engine_next_rank(toy_engine) == 0; polls++) {
        assert_true(polls < ENDLESS);
        if (engine_read_clock(toy_engine) >= deadline)
            return true;
        poll_for(receive, 1);
    }
    return false;
}

static void a_time_out_within_the_hour_is_no_livelock(G_GNUC_UNUSED void **state)
{
    assert_true(poll_until(HOUR * 59 / 60));
    assert_false(poll_until(TIME_LIMIT));
    assert_end(OUTCOME_LIVELOCK, "r0 awaited receive, tag 7\n"
                                 "r0 polling\n");
}

static void polling_for_a_long_sleeper_is_no_livelock(G_GNUC_UNUSED void **state)
{
    start(2);
    engine_sleep(toy_engine, 25 * HOUR);
    Transfer *receive = toy_receive(0, 7);
    assert_true(poll_for(receive, ENDLESS) > POLL_LIMIT);
    toy_turn(0);
    const Transfer *send = toy_send(1, 7, 100);
    toy_hand_over(1);
    poll_for(receive, ENDLESS);
    toy_assert_received(receive, send);
    assert_int_equal(engine_now(toy_engine), 25 * HOUR + 1116);
}

static void watching_the_clock_moves_it(G_GNUC_UNUSED void **state)
{
    start(1);
    int readings = 0;
    for (SimTime last = 0; last < SECOND; readings++) {
        toy_turn(0);
        const SimTime now = engine_read_clock(toy_engine);
        assert_true(now > last && readings < ENDLESS);
        last = now;
    }
}

static void sleeping_for_ever_runs_out_of_time(G_GNUC_UNUSED void **state)
{
    start(1);
    toy_nap_then(0);
    engine_sleep(toy_engine, INT64_MAX);
    assert_end(OUTCOME_OUT_OF_TIME, "");
}

static void a_sender_that_never_waits_is_throttled(G_GNUC_UNUSED void **state)
{
    start(2);
    int sends = 0;
    for (; sends < POLL_LIMIT && engine_next_rank(toy_engine) == 0; sends++) {
        toy_send(1, 7, 101);
        engine_throttle(toy_engine);
    }
    assert_int_equal(sends, 1024);
    toy_hand_over(0);
    assert_int_equal(engine_now(toy_engine), 1000 + 16 * sends);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deadlock_tells_awaited_from_leftover),
        cmocka_unit_test(gathering_waits_for_ranks_and_packets),
        cmocka_unit_test(waiting_for_a_failed_rank_is_no_deadlock),
        cmocka_unit_test(endless_polling_is_a_livelock),
        cmocka_unit_test(ranks_that_probe_for_each_other_share_the_limit),
        cmocka_unit_test(bounded_polling_is_no_livelock),
        cmocka_unit_test(a_time_out_within_the_hour_is_no_livelock),
        cmocka_unit_test(polling_for_a_long_sleeper_is_no_livelock),
        cmocka_unit_test(watching_the_clock_moves_it),
        cmocka_unit_test(sleeping_for_ever_runs_out_of_time),
        cmocka_unit_test(a_sender_that_never_waits_is_throttled),
    };
    return cmocka_run_group_tests(tests, NULL, toy_stop);
}
