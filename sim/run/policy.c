#include "sim/run/policy.h"

#include "sim/engine/engine.h"
#include "sim/run/prompter.h"
#include "sim/run/run.h"
#include "sim/search/player.h"

#include <string.h>
#include <xxhash.h>

static Curiosity curious;
static Player *player; /* only in a search */

/* A loop that polls for a deferred choice would otherwise ask the same thing millions of times. */
static uint64_t *last_deferred(int rank)
{
    static uint64_t *fingerprints;
    if (!fingerprints)
        fingerprints = g_new0(uint64_t, run_ranks());
    return &fingerprints[rank];
}

static Answer ask_about(const Choice *choice)
{
    const size_t size = (size_t)choice->count * sizeof *choice->candidates;
    const uint64_t identity = ((uint64_t)choice->site << 32 | choice->ordinal) * CHOICE_KINDS + choice->kind;
    const uint64_t fingerprint = XXH3_64bits_withSeed(choice->candidates, size, identity);
    if (*last_deferred(choice->rank) == fingerprint)
        return (Answer){CHOICE_DEFERRED, .is_pinned = true};

    QuestionEvent question = {
        QUESTION_CHOICE, .subject = {.peer = NO_RANK, .tag = NO_TAG},
        .choice = {choice->kind, choice->ordinal, choice->site, choice->natural, 0, choice->natural}};
    if (choice->subject)
        question.subject = *choice->subject;
    question.subject.rank = choice->rank;
    question.subject.site = choice->site;
    const Answer answer = run_ask(question, choice->candidates, size);
    if (answer.pick == CHOICE_DEFERRED)
        *last_deferred(choice->rank) = fingerprint;
    return answer;
}

/* A scenario's word comes before a search's. */
static int32_t choose(G_GNUC_UNUSED void *state, const Choice *choice)
{
    if (curious.choices[choice->kind]) {
        const Answer answer = ask_about(choice);
        if (answer.is_pinned)
            return run_playback.is_on ? run_prompter->choose(choice, &answer.pick) : answer.pick;
    }
    if (G_UNLIKELY(run_playback.is_on))
        return run_prompter->choose(choice, NULL);
    return player ? player_choose(player, choice) : choice->natural;
}

static void treat(G_GNUC_UNUSED void *state, const TransferInfo *send, const void *payload,
                  Treatment *treatment)
{
    const QuestionEvent question = {QUESTION_SEND, .subject = *send};
    const bool has_payload = payload && curious.payloads && !run_playback.is_on;
    *treatment =
        run_ask(question, payload, has_payload ? (size_t)MIN(send->bytes, LARGEST_PAYLOAD) : 0).treatment;
}

Policy policy_of_run(const Invocation *invocation)
{
    curious = invocation->settings.curiosity;
    if (invocation->plan)
        player = player_new(plan_unpack(invocation->plan, invocation->plan_size), run_ranks());
    return (Policy){.choose = choose,
                    .treat = curious.sends ? treat : NULL,
                    .relent = run_playback.is_on ? run_prompter->relent : NULL};
}

SimTime policy_pause_before(SiteId site, const CallEvent *call)
{
    SimTime pause = player ? player_pause(player, run_running_rank(), call) : 0;
    if (curious.calls)
        pause +=
            run_ask((QuestionEvent){QUESTION_CALL, .subject = {.site = site, .call = call->call}}, NULL, 0)
                .pause;
    return pause;
}

void policy_learn_site(const Event *site)
{
    if (player)
        player_learn_site(player, site);
}

SimTime policy_skew(SimTime reading)
{
    return player ? player_skew(player, run_running_rank(), reading) : reading;
}

void policy_after_event(const Event *event)
{
    const EventMask may_release = EVENT_BIT(EVENT_CALL) | EVENT_BIT(EVENT_SEND) | EVENT_BIT(EVENT_ARRIVAL) |
                                  EVENT_BIT(EVENT_MATCH) | EVENT_BIT(EVENT_CHOICE);
    for (bool has_more = may_release & EVENT_BIT(event->kind); has_more;) {
        const Answer answer = run_ask((QuestionEvent){.kind = QUESTION_RELEASES}, NULL, 0);
        for (uint32_t i = 0; i < MIN(answer.release_count, RELEASES_PER_ANSWER); i++)
            engine_let_go(run_engine(), answer.releases[i]);
        has_more = answer.release_count == RELEASES_PER_ANSWER;
    }
}

double policy_slowdown_of(const char *link)
{
    return curious.links ? run_ask((QuestionEvent){.kind = QUESTION_LINK}, link, strlen(link)).slowdown : 1;
}
