#include "sim/race/exposure.h"

#include "sim/memory/registry.h"
#include "sim/rank/context.h"
#include "sim/rank/turns.h"

#include <pthread.h>

uint64_t exposures_version;
static Interval *exposures;
PER_RANK static size_t own_count;
PER_RANK static Span reach;

/* A child of the program's has copies of the memory, and must not speak to the supervisor. */
static void forget_in_child(void)
{
    exposures = NULL;
    exposures_version++;
    registry_reserve((Span){0});
}

void exposures_reach(Span span)
{
    reach = spans_hull(reach, span);
    registry_reserve(reach);
}

Exposure *exposure_begin(const WindowEvent *origin, uintptr_t base)
{
    const Span span = {base, base + (uintptr_t)origin->bytes};
    Exposure *exposure = g_new(Exposure, 1);
    *exposure = (Exposure){turn_self(), *origin, span, .interval = {span, .owner = exposure}};
    if (!exposures_version++)
        pthread_atfork(NULL, NULL, forget_in_child);
    own_count++;
    if (span.low < span.high) {
        intervals_add(&exposures, &exposure->interval);
        exposures_reach(span);
    }
    return exposure;
}

void exposure_end(Exposure *exposure)
{
    if (exposure->span.low < exposure->span.high)
        intervals_remove(&exposures, &exposure->interval);
    exposures_version++;
    if (!--own_count)
        registry_reserve(reach = (Span){0});
    g_free(exposure);
}

static bool take_first(const Interval *interval, void *found)
{
    *(const Exposure **)found = interval->owner;
    return false;
}

const Exposure *exposure_in(Span span)
{
    const Exposure *found = NULL;
    intervals_visit(exposures, span, take_first, (void *)&found);
    return found;
}
