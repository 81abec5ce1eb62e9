/* The touches of a byte that a later one could still race with, oldest first. A past never changes, so all
 * bytes with the same one share it. NULL is the empty past. */
#pragma once

#include "sim/race/touch.h"

typedef struct Past {
    size_t holders;
    unsigned count;
    Touch *touches[];
} Past;

static inline Past *past_hold(Past *past, size_t holders)
{
    if (past)
        past->holders += holders;
    return past;
}

void past_release(Past *past, size_t holders);

/* A touch on its way over bytes. Neighbours mostly have the same past, so it remembers the latest change. */
typedef struct {
    Touch *touch;
    Past *before, *after;
    bool may_repeat;
    News heard; /* from the signals that it has met */
} TouchVisit;

void visit_clear(TouchVisit *visit);

/* Reports the touch's races with a past, and returns that past with the touch; the visit holds it. */
Past *visit_examine(TouchVisit *visit, Past *past, uintptr_t address);

static inline Past *visit_extend(TouchVisit *visit, Past *past, uintptr_t address)
{
    return visit->may_repeat && past == visit->before ? visit->after : visit_examine(visit, past, address);
}

/* A read passes what it has heard on to its rank, and a signal to its own readers. */
void visit_pass_on(TouchVisit *visit);
