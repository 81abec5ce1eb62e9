#include "sim/engine/chooser.h"

#include <glib.h>

typedef struct {
    uint32_t ordinals[CHOICE_KINDS]; /* the last one used */
    unsigned denials;                /* of visibility, in a row */
} RankChoices;

struct Chooser {
    Policy policy;
    const Observer *observer;
    const SimTime *clock;
    RankChoices ranks[];
};

Chooser *chooser_new(int ranks, Policy policy, const Observer *observer, const SimTime *clock)
{
    Chooser *chooser = g_malloc0(sizeof *chooser + (size_t)ranks * sizeof *chooser->ranks);
    chooser->policy = policy;
    chooser->observer = observer;
    chooser->clock = clock;
    return chooser;
}

void chooser_free(Chooser *chooser)
{
    g_free(chooser);
}

uint32_t chooser_reserve(Chooser *chooser, int rank, ChoiceKind kind)
{
    return ++chooser->ranks[rank].ordinals[kind];
}

uint32_t chooser_count(const Chooser *chooser, int rank, ChoiceKind kind)
{
    return chooser->ranks[rank].ordinals[kind];
}

static bool is_allowed(const Choice *choice, int32_t pick)
{
    if (choice->kind == CHOICE_POLLING)
        return pick != CHOICE_DEFERRED;
    if (pick == CHOICE_DEFERRED)
        return choice_selects(choice->kind);
    for (int i = 0; i < choice->count; i++)
        if (choice->candidates[i] == pick)
            return true;
    return false;
}

static void announce(const Chooser *chooser, const Choice *choice, int32_t pick)
{
    const Event event = {
        .kind = EVENT_CHOICE,
        .rank = choice->rank,
        .time = *chooser->clock,
        .data = choice->candidates,
        .data_size = (size_t)choice->count * sizeof *choice->candidates,
        .choice = {choice->kind, choice->ordinal, choice->site, pick,
                   choice->subject ? choice->subject->id : 0, choice->natural},
    };
    observer_notify(chooser->observer, &event);
}

/* Only a search needs to know of each operation that could have been late or hasty. */
static bool is_news(const Chooser *chooser, ChoiceKind kind, int32_t pick)
{
    if (kind == CHOICE_LATENESS || kind == CHOICE_HASTE)
        return pick || observer_wants(chooser->observer, EVENT_INQUIRY);
    return pick != POLLS_AS_THEY_COME;
}

int32_t chooser_choose(Chooser *chooser, Choice choice)
{
    RankChoices *rank = &chooser->ranks[choice.rank];
    uint32_t *last_ordinal = &rank->ordinals[choice.kind];
    if (!choice.ordinal)
        choice.ordinal = *last_ordinal + 1;

    int32_t pick = choice.natural;
    if (chooser->policy.choose) {
        pick = chooser->policy.choose(chooser->policy.state, &choice);
        g_assert(is_allowed(&choice, pick));
    }
    if (choice.kind == CHOICE_VISIBILITY) {
        pick = pick || rank->denials == MOST_DENIALS;
        rank->denials = pick ? 0 : rank->denials + 1;
    }
    if (pick == CHOICE_DEFERRED)
        return pick;
    *last_ordinal = MAX(*last_ordinal, choice.ordinal);
    if (observer_wants(chooser->observer, EVENT_CHOICE) && is_news(chooser, choice.kind, pick))
        announce(chooser, &choice, pick);
    return pick;
}

bool chooser_decide(Chooser *chooser, ChoiceKind kind, int rank, SiteId site, const TransferInfo *subject,
                    bool natural)
{
    static const int32_t NO_AND_YES[] = {0, 1};
    return chooser_choose(chooser, (Choice){kind, rank, 0, site, subject, NO_AND_YES, 2, .natural = natural});
}
