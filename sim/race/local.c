#include "sim/race/local.h"

#include "sim/mpi/datatype.h"
#include "sim/mpi/process.h"
#include "sim/race/shadow.h"
#include "sim/rank/context.h"
#include "sim/rank/turns.h"
#include "sim/run/run.h"

enum { STREAKS = 256, LARGEST_WORD = 8 };

/* A loop's accesses from one place are one touch, for as long as nothing else happens to the rank. */
typedef struct {
    TouchVisit visit;
    Manner manner;
    SimTime time;
    Span exposed; /* where the latest access was */
    uint64_t exposures_version;
} Streak;

PER_RANK static int locks;

void race_count_locks(int change)
{
    locks += change;
}

static Touch *begin_touch(const Touch *model, News known)
{
    Touch *touch = touch_new(model, known);
    touch->end = touch->start;
    touch->is_in_a_lock = locks > 0;
    return touch;
}

static void widen(Touch *touch, Span span)
{
    touch->has_gaps |= touch->bounds.high && (span.low > touch->bounds.high || span.high < touch->bounds.low);
    touch->bounds = spans_hull(touch->bounds, span);
}

static void visit_exposed_parts(TouchVisit *visit, Span span)
{
    for (const Exposure *exposure; span.low < span.high && (exposure = exposure_in(span));) {
        const Span part = {MAX(span.low, exposure->span.low), MIN(span.high, exposure->span.high)};
        widen(visit->touch, part);
        shadow_visit(part, visit);
        span.low = part.high;
    }
}

/* ---- Loads and stores ---- */

static bool goes_on(const Streak *streak, SiteId site, Manner manner, bool is_scalar)
{
    const Touch *touch = streak->visit.touch;
    const Engine *engine = run_engine();
    return touch && touch->site == site && streak->manner == manner && touch->is_scalar == is_scalar &&
           touch->start.rank == turn_self() && streak->exposures_version == exposures_version &&
           streak->time == engine_now(engine) && news_is_current(engine, &touch->known);
}

/* An atomic update tells what came before it, and no more. */
static void begin_streak(Streak *streak, SiteId site, Manner manner, bool is_scalar)
{
    Engine *engine = run_engine();
    const Touch model = {.site = site,
                         .reads = manner != MANNER_STORE,
                         .writes = manner_stores(manner),
                         .is_atomic = manner >= MANNER_ATOMIC_LOAD,
                         .is_scalar = is_scalar};
    const News known =
        manner == MANNER_ATOMIC_UPDATE ? news_tell(engine, turn_self()) : news_so_far(engine, turn_self());
    visit_clear(&streak->visit);
    *streak = (Streak){{.touch = begin_touch(&model, known)},
                       manner,
                       engine_now(engine),
                       .exposures_version = exposures_version};
}

/* A loop that only loads a flag would hold time still for ever, so now and then it counts as a poll. */
static void pace_spinning(Span span, Manner manner)
{
    enum { LOADS_PER_POLL = 1 << 14 };
    static uintptr_t watched;
    static unsigned loads;
    loads = span.low == watched && !manner_stores(manner) ? loads + 1 : 1;
    watched = span.low;
    if (loads % LOADS_PER_POLL == 0 && locks > 0) {
        engine_poll_in_vain(run_engine());
        turn_yield();
    }
}

void race_note_access(Span span, Manner manner, Caller caller)
{
    static Streak streaks[STREAKS];
    pace_spinning(span, manner);
    const SiteId site = site_of_caller(caller);
    const bool is_scalar = span.high - span.low <= LARGEST_WORD;
    Streak *streak = &streaks[site % STREAKS];
    if (!goes_on(streak, site, manner, is_scalar))
        begin_streak(streak, site, manner, is_scalar);
    if (span.low >= streak->exposed.low && span.high <= streak->exposed.high) {
        widen(streak->visit.touch, span);
        shadow_visit(span, &streak->visit);
    } else {
        const Exposure *exposure = exposure_in(span);
        streak->exposed = exposure ? exposure->span : (Span){0};
        visit_exposed_parts(&streak->visit, span);
    }
    visit_pass_on(&streak->visit);
}

/* ---- Buffers ---- */

void race_examine_buffer(Buffer buffer, int64_t bytes, Manner manner, const Loan *loan)
{
    if (!buffer.name || !bytes || !buffer_bytes(buffer))
        return;
    buffer.count = MIN(buffer.count, bytes / datatype_size(buffer.type));
    g_auto(Footprint) footprint = footprint_of(&buffer, 1);
    if (!exposure_in(footprint.bounds))
        return;
    Call *call = process_self()->call;
    const Touch model = {loan ? loan->call : call->id, loan ? loan->site : call_site(call),
                         .reads = manner == MANNER_LOAD, .writes = manner == MANNER_STORE};
    TouchVisit visit = {.touch = begin_touch(&model, news_so_far(run_engine(), turn_self()))};
    const Spans spans = footprint_spans(&footprint);
    for (const Span *span = spans.first; span < spans.end; span++)
        visit_exposed_parts(&visit, *span);
    visit_clear(&visit);
}
