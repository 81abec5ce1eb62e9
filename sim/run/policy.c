#include "sim/run/policy.h"

#include "sim/engine/engine.h"
#include "sim/run/clock.h"
#include "sim/run/run.h"

#include <string.h>
#include <xxhash.h>

static Curiosity curious;

/* A loop that polls for a deferred choice would otherwise ask the same thing millions of times. */
static uint64_t *last_deferred(int rank)
{
    static uint64_t *fingerprints;
    if (!fingerprints)
        fingerprints = g_new0(uint64_t, run_ranks());
    return &fingerprints[rank];
}

static int32_t choose(G_GNUC_UNUSED void *state, const Choice *choice)
{
    if (!curious.choices[choice->kind])
        return choice->natural;
    const size_t size = (size_t)choice->count * sizeof *choice->candidates;
    const uint64_t identity = ((uint64_t)choice->site << 32 | choice->ordinal) * CHOICE_KINDS + choice->kind;
    const uint64_t fingerprint = XXH3_64bits_withSeed(choice->candidates, size, identity);
    if (*last_deferred(choice->rank) == fingerprint)
        return CHOICE_DEFERRED;

    QuestionEvent question = {QUESTION_CHOICE, .subject = {.peer = NO_RANK, .tag = NO_TAG},
                              .choice = {choice->kind, choice->ordinal, choice->site, choice->natural, 0}};
    if (choice->subject)
        question.subject = *choice->subject;
    question.subject.rank = choice->rank;
    question.subject.site = choice->site;
    const int32_t pick = run_ask(question, choice->candidates, size).pick;
    if (pick == CHOICE_DEFERRED)
        *last_deferred(choice->rank) = fingerprint;
    return pick;
}

static void treat(G_GNUC_UNUSED void *state, const TransferInfo *send, const void *payload,
                  Treatment *treatment)
{
    const QuestionEvent question = {QUESTION_SEND, .subject = *send};
    *treatment = run_ask(question, payload, curious.payloads ? (size_t)MIN(send->bytes, LARGEST_PAYLOAD) : 0)
                     .treatment;
}

Policy policy_of_supervisor(Curiosity curiosity)
{
    curious = curiosity;
    return (Policy){.choose = choose, .treat = curious.sends ? treat : NULL};
}

void policy_before_call(CallId call, SiteId site)
{
    if (!curious.calls)
        return;
    const SimTime pause =
        run_ask((QuestionEvent){QUESTION_CALL, .subject = {.site = site, .call = call}}, NULL, 0).pause;
    if (pause > 0)
        clock_sleep(pause);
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
