/* Rounds of polls. Whether a test succeeds depends on timing, so a schedule that must come out the same under
 * any timing says instead how many of a round's polls fail. */
#include "sim/engine/internal.h"

enum { LONGEST_LAP = 256 };

bool engine_follows_polls(const Engine *engine)
{
    return engine->setup.settings.curiosity.choices[CHOICE_POLLING] || engine_wants(engine, EVENT_INQUIRY);
}

static void begin_round(Rank *rank, const InquiryEvent *poll)
{
    Chooser *chooser = rank->engine->chooser;
    Round *round = &rank->round;
    GArray *targets = round->targets ? round->targets : g_array_new(FALSE, FALSE, sizeof(uint64_t));
    const Choice choice = {CHOICE_POLLING,
                           rank->index,
                           chooser_reserve(chooser, rank->index, CHOICE_POLLING),
                           poll->site,
                           .natural = POLLS_AS_THEY_COME,
                           .is_subsumed = poll->is_subsumed};
    *round =
        (Round){choice.ordinal, chooser_choose(chooser, choice), .targets = g_array_set_size(targets, 0)};
}

static void find_place(GArray *targets, InquiryEvent *poll, uint64_t target)
{
    unsigned place = 0;
    while (place < targets->len && g_array_index(targets, uint64_t, place) != target)
        place++;
    poll->is_partial |= place == LONGEST_LAP;
    poll->is_first_visit = place == targets->len && place < LONGEST_LAP;
    if (poll->is_first_visit)
        g_array_append_val(targets, target);
    poll->place = (int32_t)place;
    poll->lap = targets->len;
}

PollVerdict engine_begin_poll(Engine *engine, InquiryEvent *poll, uint64_t target)
{
    Round *round = &engine->running->round;
    if (!round->ordinal)
        begin_round(engine->running, poll);
    poll->round = round->ordinal;
    poll->failures = round->failures;
    find_place(round->targets, poll, target);
    if (round->pick >= 0)
        return round->failures < round->pick ? POLL_FAILS : POLL_WAITS;
    const bool is_barred = polls_barring(poll->place + 1) >= round->pick && round->denials < MOST_DENIALS;
    round->denials += is_barred;
    return is_barred ? POLL_FAILS : POLL_LOOKS;
}

void engine_end_poll(Engine *engine, bool has_succeeded)
{
    Round *round = &engine->running->round;
    round->failures += round->failures < INT32_MAX;
    if (has_succeeded)
        round->ordinal = 0;
}

void engine_skip_polls(Engine *engine, uint64_t count)
{
    Round *round = &engine->running->round;
    round->failures += (int32_t)MIN(count, (uint64_t)(INT32_MAX - round->failures));
}

void engine_end_round(Engine *engine)
{
    Round *round = &engine->running->round;
    if (!round->ordinal)
        return;
    const InquiryEvent end = {.round = round->ordinal,
                              .failures = round->failures,
                              .lap = round->targets->len,
                              .has_ended_round = true};
    engine_emit(engine, engine->running->index, &(Event){EVENT_INQUIRY, .inquiry = end});
    round->ordinal = 0;
}
