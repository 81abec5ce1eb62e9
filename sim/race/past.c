#include "sim/race/past.h"

#include "sim/race/polls.h"
#include "sim/race/report.h"
#include "sim/run/run.h"

#include <string.h>

/* Only touches that do not conflict pile up, such as every rank's read. A race with them all shows in any. */
enum { MOST_TOUCHES = 16 };

void past_release(Past *past, size_t holders)
{
    if (!past || (past->holders -= holders))
        return;
    for (unsigned i = 0; i < past->count; i++)
        touch_unref(past->touches[i]);
    g_free(past);
}

void visit_clear(TouchVisit *visit)
{
    past_release(visit->before, 1);
    past_release(visit->after, 1);
    news_clear(&visit->heard);
    g_clear_pointer(&visit->touch, touch_unref);
    *visit = (TouchVisit){0};
}

/* ---- Meeting earlier touches ---- */

static void hear(TouchVisit *visit, Touch *signal)
{
    news_add(run_engine(), &visit->heard, &signal->known);
    signal->was_seen |= visit->touch->reads;
}

/* Returns whether the outcome would be the same at another address. */
static bool meet(TouchVisit *visit, const Past *past, Touch *earlier, uintptr_t address)
{
    Touch *touch = visit->touch;
    if (!touches_conflict(earlier, touch)) {
        if (touch->is_atomic && earlier->is_atomic && touch_is_signal(earlier))
            hear(visit, earlier);
        return true;
    }
    if (touch_precedes(earlier, touch))
        return true;
    if (poll_sees(touch, earlier, past)) {
        hear(visit, earlier);
        return false;
    }
    if (poll_misses(earlier, touch, address))
        return false;
    race_report(earlier, touch, address);
    return true;
}

/* ---- The new past ---- */

/* The oldest read; failing that, the oldest of all. */
static unsigned least_missed(Touch *const *touches, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        if (!touches[i]->writes)
            return i;
    return 0;
}

static unsigned list_survivors(const Past *past, Touch *touch, Touch **touches)
{
    unsigned count = 0;
    for (unsigned i = 0; past && i < past->count; i++)
        if (past->touches[i] != touch && !touch_supersedes(touch, past->touches[i]))
            touches[count++] = past->touches[i];
    if (count == MOST_TOUCHES) {
        const unsigned dropped = least_missed(touches, count--);
        memmove(&touches[dropped], &touches[dropped + 1], (count - dropped) * sizeof(Touch *));
    }
    touches[count] = touch;
    return count + 1;
}

static bool consists_of(const Past *past, Touch *const *touches, unsigned count)
{
    return past && past->count == count && memcmp(past->touches, touches, count * sizeof(Touch *)) == 0;
}

static Past *past_new(Touch *const *touches, unsigned count)
{
    Past *past = g_malloc(sizeof *past + count * sizeof(Touch *));
    *past = (Past){1, count};
    for (unsigned i = 0; i < count; i++)
        past->touches[i] = touch_ref(touches[i]);
    return past;
}

Past *visit_examine(TouchVisit *visit, Past *past, uintptr_t address)
{
    Touch *touch = visit->touch;
    poll_note(touch, past, address);
    visit->may_repeat = true;
    for (unsigned i = 0; past && i < past->count; i++)
        if (past->touches[i] != touch)
            visit->may_repeat &= meet(visit, past, past->touches[i], address);

    Touch *touches[MOST_TOUCHES];
    const unsigned count = list_survivors(past, touch, touches);
    if (!consists_of(visit->after, touches, count)) {
        past_release(visit->after, 1);
        visit->after = consists_of(past, touches, count) ? past_hold(past, 1) : past_new(touches, count);
    }
    past_hold(past, 1);
    past_release(visit->before, 1);
    visit->before = past;
    return visit->after;
}

void visit_pass_on(TouchVisit *visit)
{
    Touch *touch = visit->touch;
    if (!visit->heard.instant.time)
        return;
    if (touch->reads)
        news_hear(run_engine(), touch->start.rank, &visit->heard);
    if (touch_is_signal(touch))
        news_add(run_engine(), &touch->known, &visit->heard);
    news_clear(&visit->heard);
}
