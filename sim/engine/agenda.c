#include "sim/engine/agenda.h"

static bool is_before(const AgendaEntry *left, const AgendaEntry *right)
{
    return left->due != right->due ? left->due < right->due : left->order < right->order;
}

static void place(Agenda *agenda, unsigned position, AgendaEntry entry)
{
    agenda->heap[position] = entry;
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
    g_assert(!timer->position && due >= agenda->now);
    if (++agenda->size >= agenda->capacity) {
        agenda->capacity = 2 * agenda->size;
        agenda->heap = g_renew(AgendaEntry, agenda->heap, agenda->capacity);
    }
    settle(agenda, agenda->size, (AgendaEntry){due, agenda->timers_set++, timer});
}

void agenda_cancel(Agenda *agenda, Timer *timer)
{
    const unsigned hole = timer->position;
    g_assert(hole);
    timer->position = 0;
    const AgendaEntry last = agenda->heap[agenda->size--];
    if (hole <= agenda->size)
        settle(agenda, hole, last);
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
    agenda_cancel(agenda, first.timer);
    agenda->now = first.due;
    first.timer->fire(first.timer);
    return true;
}

void agenda_clear(Agenda *agenda)
{
    g_free(agenda->heap);
    *agenda = (Agenda){0};
}
