/* The search over matchings.
 *
 * It plays the messages in order. Then, from each matching that it has found, it tries every deviation: one
 * send and one receive that were not partners, with all else kept as far as it can be. That reaches every
 * matching. Any other agrees with a known one up to some first match of its own, and the deviation by that
 * match agrees with it for longer. */
#include "sim/verify/verify.h"

#include "sim/verify/internal.h"

#include <xxhash.h>

/* Steps played before the search gives up, if there is more than one way to match: about a second's worth. */
enum { MOST_WORK = 1 << 25 };

typedef struct {
    Play play;
    const Definition *definition;
    Verdict *verdict;
    GHashTable *seen;  /* the matchings' 128-bit hashes, as GBytes */
    GQueue unexplored; /* their partners */
    int64_t work;
} Search;

static void record_pairings(const Play *play, Verdict *verdict)
{
    const Post *posts = play->traffic->posts;
    verdict->pairings = g_array_sized_new(FALSE, FALSE, sizeof(StepPair), play->matches->len);
    for (unsigned i = 0; i < play->matches->len; i++) {
        const int send = g_array_index(play->matches, int, i);
        g_array_append_vals(verdict->pairings, &(StepPair){posts[send].id, posts[play->partners[send]].id},
                            1);
    }
}

static bool find_flaw(const Play *play, const Definition *definition, Verdict *verdict)
{
    verdict->matchings++;
    if (!find_truncation(play, verdict) && !find_hang(play, verdict) &&
        !find_wrong_result(play, definition, verdict) && !find_early_exit(play, verdict) &&
        !find_stray(play, verdict))
        return false;
    record_pairings(play, verdict);
    return true;
}

/* Returns whether the play's matching is a new one. */
static bool remember(Search *search)
{
    const size_t size = (size_t)search->play.traffic->count * sizeof *search->play.partners;
    const XXH128_hash_t hash = XXH3_128bits(search->play.partners, size);
    if (!g_hash_table_add(search->seen, g_bytes_new(&hash, sizeof hash)))
        return false;
    g_queue_push_tail(&search->unexplored, g_memdup2(search->play.partners, size));
    return true;
}

/* Sends of the same bytes in one phase can stand in for each other. */
static bool are_twins(const Traffic *traffic, int one, int other)
{
    if (other == NO_POST)
        return false;
    const Post *posts = traffic->posts;
    const Region left = traffic_step(traffic, one)->from, right = traffic_step(traffic, other)->from;
    return posts[one].id.part == posts[other].id.part && posts[one].phase == posts[other].phase &&
           left.length == right.length &&
           (!left.length || (left.area == right.area && left.offset == right.offset));
}

/* Returns whether the search is over. */
static bool try_deviation(Search *search, const int *partners, int send, int receive)
{
    Play *play = &search->play;
    if (partners[receive] == send ||
        (play->conditions.overtaking && are_twins(play->traffic, send, partners[receive])))
        return false;
    search->work += play->traffic->count;
    if (search->work > MOST_WORK) {
        search->verdict->flaw = FLAW_UNDECIDED;
        return true;
    }
    search->verdict->needs_luck = play_deviation(play, partners, send, receive) && remember(search) &&
                                  find_flaw(play, search->definition, search->verdict);
    return search->verdict->needs_luck;
}

static bool explore_around(Search *search, const int *partners)
{
    const Play *play = &search->play;
    for (unsigned i = 0; i < play->contested->len; i++) {
        const Mailbox *mailbox = traffic_mailbox(play->traffic, g_array_index(play->contested, unsigned, i));
        for (int receive = mailbox->first_receive; receive < mailbox->end; receive++)
            for (int send = mailbox->first_send; send < mailbox->first_receive; send++)
                if (try_deviation(search, partners, send, receive))
                    return true;
    }
    return false;
}

static void explore(Search *search)
{
    search->seen = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    remember(search);
    for (bool is_over = false; !is_over && search->unexplored.length;) {
        g_autofree int *partners = g_queue_pop_head(&search->unexplored);
        is_over = explore_around(search, partners);
    }
    g_queue_clear_full(&search->unexplored, g_free);
    g_hash_table_unref(search->seen);
}

/* Returns whether the messages might match in more than one way. */
static bool search_under(const Traffic *traffic, const Definition *definition, Verdict *verdict)
{
    Search search = {.definition = definition, .verdict = verdict};
    play_init(&search.play, traffic, verdict->conditions);
    const bool is_contested = search.play.contested->len;
    play_in_order(&search.play);
    if (!find_flaw(&search.play, definition, verdict) && is_contested)
        explore(&search);
    play_clear(&search.play);
    return is_contested;
}

void verify(const Ensemble *ensemble, Conditions conditions, Verdict *verdict)
{
    *verdict = (Verdict){.conditions = conditions, .step.step = NO_STEP, .other.step = NO_STEP};
    verdict->conditions.eager_limit = MAX(conditions.eager_limit, 0);
    if (find_malformed_step(ensemble, verdict) || (!conditions.allows_races && find_race(ensemble, verdict)))
        return;
    g_auto(Traffic) traffic;
    traffic_init(&traffic, ensemble);
    g_autoptr(Definition) definition = definition_new(ensemble);
    verdict->repeats_tags = (unsigned)traffic.count != 2 * traffic.mailboxes->len;

    /* With only one way to match, buffering changes no result and can only end a hang. */
    const bool is_contested = search_under(&traffic, definition, verdict);
    if (is_contested && conditions.eager_limit == EAGER_NONE_AND_ALL && !verdict_has_fault(verdict)) {
        verdict->conditions.eager_limit = SIZE_UNLIMITED;
        search_under(&traffic, definition, verdict);
    }
    if (verdict->flaw == FLAW_HANG && verdict->is_cycle) {
        g_auto(Play) buffered;
        play_init(&buffered, &traffic, (Conditions){SIZE_UNLIMITED, .overtaking = conditions.overtaking});
        play_in_order(&buffered);
        verdict->buffering_helps = !play_is_stuck(&buffered, verdict->part);
    }
}

void verdict_clear(Verdict *verdict)
{
    g_clear_pointer(&verdict->found, g_free);
    g_clear_pointer(&verdict->expected, g_free);
    g_clear_pointer(&verdict->waits, g_array_unref);
    g_clear_pointer(&verdict->pairings, g_array_unref);
}

const char *flaw_name(Flaw flaw)
{
    static const char *const NAMES[FLAWS] = {
        [FLAW_NONE] = "ok",
        [FLAW_MALFORMED] = "malformed",
        [FLAW_RACE] = "race",
        [FLAW_TRUNCATION] = "truncation",
        [FLAW_HANG] = "hang",
        [FLAW_WRONG_DATA] = "wrong-data",
        [FLAW_MISSING_DATA] = "missing-data",
        [FLAW_SHORT_DATA] = "short-data",
        [FLAW_EARLY_EXIT] = "early-exit",
        [FLAW_STRAY] = "stray-message",
        [FLAW_UNDECIDED] = "undecided",
    };
    return NAMES[flaw];
}
