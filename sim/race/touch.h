/* A touch is one use of window memory: a one-sided operation at its target, or the loads or stores that a
 * rank makes from one place between two MPI calls. It lasts from its start until the program knows it to be
 * complete. Two that conflict race unless one has ended before the other starts (MPI-3.1, section 11.7). */
#pragma once

#include "sim/engine/hearsay.h"
#include "sim/memory/intervals.h"

/* How the touch is synchronised: not at all if it is a load or store. */
typedef enum { GUARD_NONE, GUARD_FENCE, GUARD_GROUP, GUARD_LOCK } Guard;

/* What must agree for two atomic touches to overlap safely. NULL agrees with anything. */
typedef struct {
    const char *op, *element; /* interned names */
    unsigned alignment;       /* the first element's address, modulo its size */
} Atomicity;

typedef struct Touch {
    CallId call; /* the MPI call that reads or writes, if one does */
    SiteId site;
    Guard guard;
    bool reads, writes, is_atomic;
    Atomicity atomicity;
    Span bounds;
    bool has_gaps;
    bool is_scalar;        /* each access is of one machine word at most */
    bool awaits_admission; /* it has started before its target's post or lock */
    bool is_in_a_lock;     /* its rank has a passive-target epoch open */

    Instant start, end; /* the end's time is 0 while it is pending */
    CallId ended_by;
    News known; /* at its start. Later only a signal has it, and there it covers the signals before it. */

    bool was_seen; /* a poll or a fetch has shown that this write has happened */
    bool is_retry; /* this read comes back to where its site has read before */
    SiteId rival;  /* of the latest race that has been reported of it */
    unsigned holders;
} Touch;

/* A copy of the model, with one holder. It starts with this news, which it takes over. */
Touch *touch_new(const Touch *model, News known);
Touch *touch_ref(Touch *touch);
void touch_unref(Touch *touch);

bool touch_is_local(const Touch *touch);

/* It has only been at one scalar, as a flag's reader or writer has. */
bool touch_is_lone(const Touch *touch);

/* A write from which another rank may learn what its writer had done before. */
bool touch_is_signal(const Touch *touch);

bool touches_conflict(const Touch *one, const Touch *other);
bool touch_precedes(const Touch *earlier, const Touch *later);

/* Whether `later` will show the races of `earlier`, which need then not be kept. */
bool touch_supersedes(const Touch *later, const Touch *earlier);
