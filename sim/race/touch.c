#include "sim/race/touch.h"

enum { LARGEST_FLAG = 8, LARGEST_ATOMIC_SIGNAL = 64 };

Touch *touch_new(const Touch *model, News known)
{
    Touch *touch = g_memdup2(model, sizeof *model);
    touch->known = known;
    touch->start = known.instant;
    touch->holders = 1;
    return touch;
}

Touch *touch_ref(Touch *touch)
{
    touch->holders++;
    return touch;
}

void touch_unref(Touch *touch)
{
    if (--touch->holders)
        return;
    news_clear(&touch->known);
    g_free(touch);
}

bool touch_is_local(const Touch *touch)
{
    return touch->guard == GUARD_NONE;
}

static uintptr_t width_of(const Touch *touch)
{
    return touch->bounds.high - touch->bounds.low;
}

bool touch_is_lone(const Touch *touch)
{
    return width_of(touch) <= LARGEST_FLAG;
}

bool touch_is_signal(const Touch *touch)
{
    return touch->writes && (touch_is_local(touch) || touch->guard == GUARD_LOCK) &&
           (touch->is_scalar || (touch->is_atomic && width_of(touch) <= LARGEST_ATOMIC_SIGNAL));
}

static bool agree(const char *one, const char *other)
{
    return !one || !other || one == other;
}

/* One origin's accumulates are applied in turn, whatever their operations. */
static bool are_atomic_together(const Touch *one, const Touch *other)
{
    const Atomicity *a = &one->atomicity, *b = &other->atomicity;
    return one->is_atomic && other->is_atomic &&
           (!a->element || !b->element || (a->element == b->element && a->alignment == b->alignment)) &&
           (agree(a->op, b->op) || one->start.rank == other->start.rank);
}

bool touches_conflict(const Touch *one, const Touch *other)
{
    return (one->writes || other->writes) && !are_atomic_together(one, other);
}

bool touch_precedes(const Touch *earlier, const Touch *later)
{
    return (earlier->end.time && news_covers(&later->known, earlier->end)) ||
           (earlier->was_seen && news_covers(&later->known, earlier->start));
}

static bool are_alike(const Touch *one, const Touch *other)
{
    return one->writes == other->writes && one->is_atomic == other->is_atomic &&
           one->atomicity.op == other->atomicity.op && one->atomicity.element == other->atomicity.element;
}

bool touch_supersedes(const Touch *later, const Touch *earlier)
{
    if (!are_alike(later, earlier))
        return later->writes && !later->is_atomic && touch_precedes(earlier, later);
    return (later->start.rank == earlier->start.rank && later->call == earlier->call) ||
           touch_precedes(earlier, later);
}
