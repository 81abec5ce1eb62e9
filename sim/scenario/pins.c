/* Choices that a scenario has pinned. */
#include "sim/scenario/flight.h"
#include "sim/scenario/hooks.h"

#include "sim/platform/hostlist.h"

#include <inttypes.h>
#include <string.h>

/* A choice that was deferred for a candidate which has not come so far. */
typedef struct {
    gint64 key;
    const char *where;
    int rank;
    ChoiceEvent choice; /* with the pick that is wanted */
    char candidates[];
} UnmetPin;

static gint64 key_of(int rank, const ChoiceEvent *choice)
{
    return ((gint64)choice->ordinal * CHOICE_KINDS + choice->kind) * (MOST_HOSTS + 1) + rank;
}

/* A choice's ordinal already counts the rank's choices of its kind; only a narrower selector needs a count.
 */
static int64_t number_of(RuleState *state, int rank, const ChoiceEvent *choice)
{
    if (!selector_has_filters(&state->rule->selector))
        return choice->ordinal;
    const gint64 key = key_of(rank, choice);
    intptr_t number = (intptr_t)g_hash_table_lookup(state->numbers, &key);
    if (!number) {
        number = rule_count_one(state, rank);
        g_hash_table_insert(state->numbers, g_memdup2(&key, sizeof key), (void *)number);
    }
    return number;
}

/* Each rule counts every choice that fits it; where several pin one, the last wins. */
static const Rule *find_pin(Pilot *pilot, const QuestionEvent *question)
{
    const int rank = question->subject.rank;
    const RuleSubject subject = {rank, rank, &question->subject, NULL};
    const Rule *pin = NULL;
    for (RuleState *state = pilot->rules; state < pilot->rules + pilot->rule_count; state++) {
        const Rule *rule = state->rule;
        if (rule_is_on_choices(rule) && rule->choice == question->choice.kind &&
            selector_fits(&rule->selector, &pilot->world, subject) &&
            selector_takes_nth(&rule->selector, number_of(state, rank, &question->choice))) {
            state->selected++;
            pin = rule;
        }
    }
    return pin;
}

static void remember_unmet(Pilot *pilot, const Event *question, int32_t pick, const char *where)
{
    const int32_t *candidates = question->data;
    g_auto(RankSet) set = {0};
    for (size_t i = 0; i < question->data_size / sizeof *candidates; i++)
        rankset_add(&set, CLAMP(candidates[i], 0, INT_MAX - 1));
    g_autofree char *list = rankset_format(&set);

    const QuestionEvent *asked = &question->question;
    UnmetPin *pin = g_malloc(sizeof *pin + strlen(list) + 1);
    *pin = (UnmetPin){key_of(asked->subject.rank, &asked->choice), where, asked->subject.rank, asked->choice};
    pin->choice.pick = pick;
    g_strlcpy(pin->candidates, list, strlen(list) + 1);
    g_hash_table_add(pilot->unmet_pins, pin);
}

static bool is_candidate(const Event *question, int32_t pick)
{
    const int32_t *candidates = question->data;
    for (size_t i = 0; i < question->data_size / sizeof *candidates; i++)
        if (candidates[i] == pick)
            return true;
    return false;
}

Answer pins_answer(Pilot *pilot, const Event *question)
{
    const QuestionEvent *asked = &question->question;
    if (!pilot_knows_rank(pilot, asked->subject.rank) || (unsigned)asked->choice.kind >= CHOICE_KINDS)
        return (Answer){.pick = asked->choice.pick};
    const Rule *pin = find_pin(pilot, asked);
    if (asked->choice.kind == CHOICE_POLLING)
        return (Answer){pin ? pin->pick : asked->choice.pick, .is_pinned = pin != NULL};
    const int32_t pinned = pin ? pin->pick : asked->choice.pick;
    const int32_t pick = hook_on_choice(pilot, question, pinned);
    if (is_candidate(question, pick)) {
        const gint64 key = key_of(asked->subject.rank, &asked->choice);
        g_hash_table_remove(pilot->unmet_pins, &key);
        return (Answer){pick, .is_pinned = pin || pick != asked->choice.pick};
    }
    remember_unmet(pilot, question, pick,
                   pin && pick == pinned ? pin->where : pilot->briefing.scenario->where);
    return (Answer){CHOICE_DEFERRED, .is_pinned = true};
}

bool pins_were_met(const Pilot *pilot, GError **error)
{
    const UnmetPin *first = NULL;
    g_autoptr(GList) pins = g_hash_table_get_keys(pilot->unmet_pins);
    for (const GList *link = pins; link; link = link->next)
        if (!first || ((const UnmetPin *)link->data)->key < first->key)
            first = link->data;
    if (!first)
        return true;
    g_autofree char *place = stack_format(catalog_stack(pilot->briefing.catalog, first->choice.site));
    const ChoiceKind kind = first->choice.kind;
    const char *noun = choice_is_among_ranks(kind) ? "rank" : "request";
    return fail(error, STATUS_BAD_INPUT,
                "%s: the pinned choice cannot happen: rank %d's %s number %" PRIu32
                " (%s) cannot take %s %d; it could take %s%s %s",
                first->where, first->rank, kind == CHOICE_MATCH ? "wildcard" : choice_kind_name(kind),
                first->choice.ordinal, place, noun, first->choice.pick, noun,
                strpbrk(first->candidates, ",-") ? "s" : "", first->candidates);
}
