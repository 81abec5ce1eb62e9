#include "sim/engine/agenda.h"

#include "sim/base/prefetch.h"

static bool is_before(const AgendaEntry *left, const AgendaEntry *right)
{
    /* Without a branch, which nothing could predict. */
    return left->due < right->due + (left->order < right->order);
}

static void place(Agenda *agenda, unsigned position, AgendaEntry entry)
{
    agenda->heap[position] = entry;
    if (entry.order % 2)
        entry.timer->position = position;
}

/* Fills the hole at `position` with `entry`, moving the hole up or down as order demands. */
static void settle(Agenda *agenda, unsigned position, AgendaEntry entry)
{
    const AgendaEntry *heap = agenda->heap;
    for (; position > 1 && is_before(&entry, &heap[position / 2]); position /= 2)
        place(agenda, position, heap[position / 2]);
    for (unsigned child; (child = 2 * position) <= agenda->size; position = child) {
        child += child < agenda->size && is_before(&heap[child + 1], &heap[child]);
        if (!is_before(&heap[child], &entry))
            break;
        place(agenda, position, heap[child]);
    }
    place(agenda, position, entry);
}

void agenda_set(Agenda *agenda, Timer *timer, SimTime due)
{
    g_assert(due >= agenda->now);
    if (++agenda->size >= agenda->capacity) {
        agenda->capacity = 2 * agenda->size;
        agenda->heap = g_renew(AgendaEntry, agenda->heap, agenda->capacity);
    }
    settle(agenda, agenda->size,
           (AgendaEntry){due, 2 * agenda->timers_set++ + timer->may_be_cancelled, timer});
}

static void take_out(Agenda *agenda, unsigned hole)
{
    const AgendaEntry last = agenda->heap[agenda->size--];
    if (hole <= agenda->size)
        settle(agenda, hole, last);
}

void agenda_cancel(Agenda *agenda, Timer *timer)
{
    g_assert(timer->position && timer->position <= agenda->size &&
             agenda->heap[timer->position].timer == timer);
    take_out(agenda, timer->position);
}

SimTime agenda_next_due(const Agenda *agenda)
{
    return agenda->size ? agenda->heap[1].due : TIME_LIMIT + 1;
}

bool agenda_advance(Agenda *agenda)
{
    if (!agenda->size)
        return false;
    const AgendaEntry first = agenda->heap[1];
    take_out(agenda, 1);
    for (unsigned soon = 1; soon <= MIN(agenda->size, 3); soon++)
        prefetch(agenda->heap[soon].timer, 2 * CACHE_LINE);
    agenda->now = first.due;
    first.timer->fire(first.timer);
    return true;
}

void agenda_clear(Agenda *agenda)
{
    g_free(agenda->heap);
    *agenda = (Agenda){0};
}
