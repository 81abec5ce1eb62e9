#include "sim/rma/turnstile.h"

#include "sim/base/list.h"

/* Each origin's first that may pass. Returns how many there are. */
static int find_candidates(const Turnstile *turnstile, Entrant **entrants, int32_t *origins)
{
    int count = 0;
    FOR_EACH_LINK(link, &turnstile->waiting) {
        Entrant *entrant = link->data;
        if ((count && origins[count - 1] == entrant->info->rank) ||
            (turnstile->class->may_pass && !turnstile->class->may_pass(entrant)))
            continue;
        origins[count] = entrant->info->rank;
        entrants[count++] = entrant;
    }
    return count;
}

/* NULL if none may pass, or if the policy defers. */
static Entrant *choose(const Turnstile *turnstile)
{
    g_autofree Entrant **entrants = g_new(Entrant *, turnstile->waiting.length);
    g_autofree int32_t *origins = g_new(int32_t, turnstile->waiting.length);
    const int count = find_candidates(turnstile, entrants, origins);
    if (!count)
        return NULL;
    const Entrant *earliest = entrants[0], *latest = entrants[0];
    for (int i = 1; i < count; i++) {
        earliest = entrants[i]->arrival < earliest->arrival ? entrants[i] : earliest;
        latest = entrants[i]->arrival > latest->arrival ? entrants[i] : latest;
    }
    const TransferInfo *first = earliest->info;
    const int32_t pick = chooser_choose(
        turnstile->chooser, (Choice){turnstile->class->choice, turnstile->rank, 0, first->site, first,
                                     origins, count, first->rank, .latest = latest->info->rank});
    for (int i = 0; i < count; i++)
        if (origins[i] == pick)
            return entrants[i];
    return NULL;
}

void turnstile_turn(Turnstile *turnstile)
{
    if (turnstile->is_turning) /* one who passes may bring the next along */
        return;
    turnstile->is_turning = true;
    for (Entrant *next; turnstile->waiting.length && (next = choose(turnstile));) {
        g_queue_unlink(&turnstile->waiting, &next->link);
        turnstile->class->pass(next);
    }
    turnstile->is_turning = false;
}

void turnstile_enter(Turnstile *turnstile, Entrant *entrant)
{
    GList *before = turnstile->waiting.tail;
    while (before && ((const Entrant *)before->data)->info->rank > entrant->info->rank)
        before = before->prev;
    entrant->arrival = ++turnstile->arrivals;
    entrant->link = (GList){.data = entrant};
    g_queue_insert_after_link(&turnstile->waiting, before, &entrant->link);
    turnstile_turn(turnstile);
}
