/* The matcher against MPI's ordering rule, as two plain lists state it. */
#include "sim/engine/matcher.h"
#include "sim/base/spares.h"

#include <setjmp.h>

#include <cmocka.h>

enum { SENDERS = 3, TAGS = 3, STEPS = 200, ROUNDS = 200 };

static struct {
    GRand *random;
    GPtrArray *posted, *unexpected;
    bool is_steered;
    int matches;
} model;

static int below(unsigned end)
{
    return g_rand_int_range(model.random, 0, (int)end);
}

static bool fits(const TransferInfo *receive, const TransferInfo *send)
{
    return receive->comm == send->comm && receive->collective == send->collective &&
           (receive->peer == ANY_RANK || receive->peer == send->rank) &&
           (receive->tag == ANY_TAG || receive->tag == send->tag);
}

static Message *first_message_for(const TransferInfo *receive)
{
    for (unsigned i = 0; i < model.unexpected->len; i++) {
        Message *message = model.unexpected->pdata[i];
        if (fits(receive, &message->info))
            return message;
    }
    return NULL;
}

static Transfer *first_receive_for(const Message *message)
{
    for (unsigned i = 0; i < model.posted->len; i++) {
        Transfer *receive = model.posted->pdata[i];
        if (fits(&receive->info, &message->info))
            return receive;
    }
    return NULL;
}

/* A policy may pick the sender, and nothing else. */
static void assert_first_in_line(TransferInfo wanted, const Message *message)
{
    assert_true(fits(&wanted, &message->info));
    if (model.is_steered)
        wanted.peer = message->info.rank;
    assert_ptr_equal(message, first_message_for(&wanted));
}

static void check_match(Transfer *receive, Message *message)
{
    assert_first_in_line(receive->info, message);
    assert_ptr_equal(receive, first_receive_for(message));
    g_ptr_array_remove(model.posted, receive);
    g_ptr_array_remove(model.unexpected, message);
    model.matches++;
}

/* Only a deferred wildcard may hold up a match. */
static void check_nothing_is_overdue(void)
{
    for (unsigned i = 0; i < model.posted->len; i++) {
        const Transfer *receive = model.posted->pdata[i];
        if (first_message_for(&receive->info)) {
            assert_true(model.is_steered && receive->info.peer == ANY_RANK);
            return;
        }
    }
}

static int32_t choose_or_defer(G_GNUC_UNUSED void *state, const Choice *choice)
{
    for (int i = 1; i < choice->count; i++)
        assert_true(choice->candidates[i - 1] < choice->candidates[i]);
    return below(4) ? CHOICE_DEFERRED : choice->candidates[below(choice->count)];
}

static TransferInfo random_envelope(TransferId id)
{
    TransferInfo info = {.id = id, .comm = WORLD_COMM};
    info.tag = below(TAGS);
    info.comm += !below(5);
    info.collective = !below(8);
    return info;
}

static TransferInfo random_pattern(TransferId id)
{
    TransferInfo info = random_envelope(id);
    info.peer = below(3) ? below(SENDERS) : ANY_RANK;
    info.tag = below(3) ? info.tag : ANY_TAG;
    return info;
}

static void check_probe(Matcher *matcher)
{
    const TransferInfo probe = random_pattern(0);
    const Message *seen = matcher_choose(matcher, &probe);
    if (seen) {
        assert_first_in_line(probe, seen);
        assert_null(first_receive_for(seen));
    } else if (!model.is_steered) {
        assert_null(first_message_for(&probe));
    }
}

static void *take_any(GPtrArray *list)
{
    return g_ptr_array_remove_index(list, below(list->len));
}

static void take_random_step(Matcher *matcher, TransferId id, GPtrArray *memory)
{
    const int action = below(10);
    if (action < 4) {
        Transfer *receive = spare_take(sizeof *receive);
        *receive = (Transfer){.info = random_pattern(id)};
        g_ptr_array_add(memory, receive);
        g_ptr_array_add(model.posted, receive);
        matcher_post(matcher, receive);
    } else if (action < 8) {
        Message *message = message_new(0);
        message->info = random_envelope(id);
        message->info.rank = below(SENDERS);
        g_ptr_array_add(memory, message);
        g_ptr_array_add(model.unexpected, message);
        matcher_arrive(matcher, message);
    } else if (action == 8 && model.posted->len) {
        matcher_remove_receive(matcher, take_any(model.posted));
    } else if (model.unexpected->len) {
        matcher_remove_message(matcher, take_any(model.unexpected));
    }
}

static void play_round(Policy policy, unsigned seed)
{
    g_autoptr(GRand) random = model.random = g_rand_new_with_seed(seed);
    g_autoptr(GPtrArray) posted = model.posted = g_ptr_array_new();
    g_autoptr(GPtrArray) unexpected = model.unexpected = g_ptr_array_new();
    g_autoptr(GPtrArray) memory = g_ptr_array_new_with_free_func(spare_give_back);
    const Observer nobody = {0};
    const SimTime clock = 0;
    Chooser *chooser = chooser_new(1, policy, &nobody, &clock);
    Matcher *matcher = matcher_new(chooser, check_match);
    for (TransferId id = 1; id <= STEPS; id++) {
        take_random_step(matcher, id, memory);
        check_nothing_is_overdue();
        check_probe(matcher);
        assert_int_equal(matcher_posted(matcher)->length, posted->len);
    }
    matcher_free(matcher);
    chooser_free(chooser);
}

static void play(Policy policy)
{
    model.is_steered = policy.choose != NULL;
    model.matches = 0;
    for (unsigned seed = 0; seed < ROUNDS; seed++)
        play_round(policy, seed);
    assert_true(model.matches > ROUNDS * STEPS / 10);
}

static void natural_matches_are_those_of_two_lists(G_GNUC_UNUSED void **state)
{
    play((Policy){0});
}

static void no_policy_can_break_the_ordering_rule(G_GNUC_UNUSED void **state)
{
    play((Policy){.choose = choose_or_defer});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(natural_matches_are_those_of_two_lists),
        cmocka_unit_test(no_policy_can_break_the_ordering_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
