/* The verifier's search against brute force, on random traffic whose data does not matter. */
#include "sim/verify/verify.h"

#include <setjmp.h>

#include <cmocka.h>

enum { ROUNDS = 3000, MEMBERS = 2, CALLS = 2, PARTS = MEMBERS * CALLS, MOST_MESSAGES = 5, PHASES = 3 };
enum { MOST_POSTS = 2 * MOST_MESSAGES, UNMATCHED = -1 };

/* Posts are in the order of their parts, then of their steps. Each message is a send and a receive. */
typedef struct {
    int part, phase, peer;
    bool is_send;
} Posting;

typedef struct {
    Posting operations[MOST_POSTS];
    int count;
    Conditions conditions;
    signed char partners[MOST_POSTS];
    GHashTable *seen; /* of partial matchings */
    int complete, stuck;
} World;

static bool is_done(const World *world, int index)
{
    return world->partners[index] != UNMATCHED ||
           (world->operations[index].is_send && world->conditions.eager_limit);
}

static bool is_ready(const World *world, int index)
{
    const Posting post = world->operations[index];
    int part = -1, first_phase = 0;
    for (int i = 0; i < index; i++) {
        const Posting earlier = world->operations[i];
        if (earlier.part != part)
            first_phase = earlier.phase;
        part = earlier.part;
        const bool is_first_phase = earlier.phase == first_phase;
        const bool is_rival = earlier.part % MEMBERS == post.part % MEMBERS && earlier.peer == post.peer &&
                              earlier.is_send == post.is_send && world->partners[i] == UNMATCHED;
        if (earlier.part == post.part && earlier.phase < post.phase && !is_done(world, i))
            return false;
        if (is_rival && !world->conditions.overtaking && (earlier.part == post.part || is_first_phase))
            return false;
    }
    return world->partners[index] == UNMATCHED;
}

static void try_all(World *world)
{
    if (!g_hash_table_add(world->seen, g_bytes_new(world->partners, (size_t)world->count)))
        return;
    bool can_move = false;
    for (int pair = 0; pair < world->count * world->count; pair++) {
        const int send = pair / world->count, receive = pair % world->count;
        const Posting from = world->operations[send], to = world->operations[receive];
        if (!from.is_send || to.is_send || from.peer != to.part % MEMBERS || to.peer != from.part % MEMBERS ||
            !is_ready(world, send) || !is_ready(world, receive))
            continue;
        can_move = true;
        world->partners[send] = (signed char)receive;
        world->partners[receive] = (signed char)send;
        try_all(world);
        world->partners[send] = world->partners[receive] = UNMATCHED;
    }
    if (!can_move)
        ++*(memchr(world->partners, UNMATCHED, (size_t)world->count) ? &world->stuck : &world->complete);
}

static int by_place(const void *left_operation, const void *right_operation)
{
    const Posting *left = left_operation, *right = right_operation;
    return (left->part - right->part) * PHASES + left->phase - right->phase;
}

static void invent(World *world, GRand *random)
{
    g_autoptr(GArray) operations = g_array_new(FALSE, FALSE, sizeof(Posting));
    for (int left = g_rand_int_range(random, 2, MOST_MESSAGES + 1); left; left--) {
        const int first_part = MEMBERS * g_rand_int_range(random, 0, CALLS),
                  from = g_rand_int_range(random, 0, 3) / 2;
        Posting pair[] = {{first_part + from, 0, !from, true}, {first_part + !from, 0, from, false}};
        pair[0].phase = g_rand_int_range(random, 0, PHASES);
        pair[1].phase = g_rand_int_range(random, 0, PHASES);
        g_array_append_vals(operations, pair, G_N_ELEMENTS(pair));
    }
    g_array_sort(operations, by_place);
    world->count = (int)operations->len;
    memcpy(world->operations, operations->data, operations->len * sizeof(Posting));
    memset(world->partners, UNMATCHED, sizeof world->partners);
}

static bool plan(void *state, Schedule *schedule, const Problem *problem, G_GNUC_UNUSED GError **error)
{
    const World *world = state;
    schedule->tag.is_shared = true;
    for (int i = 0; i < world->count; i++) {
        const Posting *post = &world->operations[i];
        if (post->part != (int)problem->ordinal * MEMBERS + problem->member)
            continue;
        if (!i || by_place(post - 1, post))
            schedule_phase(schedule, "any");
        (post->is_send ? schedule_send : schedule_receive)(schedule, post->peer,
                                                           schedule_scratch(schedule, 1));
    }
    return true;
}

static void judge(World *world, Verdict *verdict)
{
    const Algorithm algorithm = {"random", .script = plan, .state = world};
    MemberPart parts[PARTS];
    for (int i = 0; i < PARTS; i++) {
        parts[i].problem = (Problem){COLL_BCAST, i % MEMBERS, MEMBERS, .ordinal = i / MEMBERS};
        assert_true(schedule_plan(&parts[i].schedule, &algorithm, &parts[i].problem, NULL));
    }
    verify(&(Ensemble){MEMBERS, CALLS, .parts = parts}, world->conditions, verdict);
    for (int i = 0; i < PARTS; i++)
        schedule_clear(&parts[i].schedule);
}

static void finds_each_matching_and_each_standstill(G_GNUC_UNUSED void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int with_choices = 0, with_rare_standstills = 0;
    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(GHashTable) seen =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
        World world = {.conditions = {round & 1 ? SIZE_UNLIMITED : 0, .overtaking = round & 2}, .seen = seen};
        invent(&world, random);
        try_all(&world);
        g_auto(Verdict) verdict;
        judge(&world, &verdict);
        assert_int_equal(verdict.flaw, world.stuck ? FLAW_HANG : FLAW_NONE);
        if (!world.stuck)
            assert_int_equal(verdict.matchings, world.complete);
        with_choices += !world.stuck && world.complete > 1;
        with_rare_standstills += verdict.needs_luck;
    }
    assert_true(with_choices > ROUNDS / 10);
    assert_true(with_rare_standstills > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(finds_each_matching_and_each_standstill)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
