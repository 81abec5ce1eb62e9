#include "sim/race/report.h"

#include "sim/memory/faults.h"
#include "sim/race/exposure.h"
#include "sim/rank/turns.h"
#include "sim/run/run.h"
#include "sim/variable/view.h"

#include <inttypes.h>

typedef struct {
    const Touch *earlier, *later;
    const Exposure *exposure;
    uintptr_t address;
} Race;

/* ---- The sides ---- */

static const char *label_of(const Touch *touch)
{
    if (!touch->call)
        return touch->writes ? "store" : "load";
    return !touch->writes ? "read" : touch->is_atomic ? "update" : "write";
}

static const char *name_of(const Touch *touch)
{
    return touch->call ? call_traits(touch->call)->name : touch->writes ? "store" : "load";
}

static char *phrase_side(const Touch *touch)
{
    return g_strdup_printf("rank %d's %s", touch->start.rank, name_of(touch));
}

static char *phrase_bytes(const Race *race, const Touch *touch)
{
    const Span window = race->exposure->span;
    const uintptr_t first = MAX(touch->bounds.low, window.low) - window.low;
    const uintptr_t last = MIN(touch->bounds.high, window.high) - window.low - 1;
    GString *text = g_string_new(NULL);
    if (first == last)
        g_string_printf(text, "byte %" PRIuPTR, first);
    else
        g_string_printf(text, "%sbytes %" PRIuPTR "-%" PRIuPTR, touch->has_gaps ? "some of " : "", first,
                        last);
    if (touch->atomicity.op)
        g_string_append_printf(text, ", %s", touch->atomicity.op);
    if (touch->atomicity.element)
        g_string_append_printf(text, "%s %s", touch->atomicity.op ? " on" : ", as", touch->atomicity.element);
    return g_string_free(text, false);
}

/* Only the first report of a pair of sites is shown, and names are slow to find. */
static bool is_first_of_its_kind(const Race *race)
{
    static GHashTable *pairs;
    if (!pairs)
        pairs = g_hash_table_new(NULL, NULL);
    return g_hash_table_add(pairs, GSIZE_TO_POINTER((gsize)race->earlier->site << 32 | race->later->site));
}

/* A variable has a name only while its statement is under way. */
static char *describe(const Race *race, const Touch *touch)
{
    const bool is_under_way = touch == race->later && !touch->call && touch->start.rank == turn_self() &&
                              news_is_current(run_engine(), &touch->known);
    g_autofree char *name =
        is_under_way && is_first_of_its_kind(race) ? variable_name_at(race->address) : NULL;
    g_autofree char *bytes = phrase_bytes(race, touch);
    return name ? g_strdup_printf("%s, %s", bytes, name) : g_steal_pointer(&bytes);
}

/* ---- What is missing ---- */

typedef struct {
    char *cause;
    const char *fix;
} Verdict;

static bool is_guarded_by(const Race *race, Guard guard)
{
    return race->earlier->guard == guard || race->later->guard == guard;
}

static Verdict judge_atomics(const Race *race)
{
    const Atomicity *a = &race->earlier->atomicity, *b = &race->later->atomicity;
    const char *difference = a->element != b->element       ? "have different datatypes"
                             : a->alignment != b->alignment ? "have elements that overlap in part"
                                                            : "use different operations";
    return (Verdict){
        g_strdup_printf("nothing orders the two, and they are not atomic together: they %s", difference),
        "use one operation (or MPI_NO_OP) on the same elements, or complete the first before the second "
        "starts"};
}

static Verdict judge_one_rank(const Race *race)
{
    const bool starts_first = race->earlier->start.time <= race->later->start.time;
    const Touch *first = starts_first ? race->earlier : race->later,
                *second = starts_first ? race->later : race->earlier;
    const Touch *operation = touch_is_local(first) ? second : first;
    static const char *const FIXES[] = {
        [GUARD_FENCE] = "put an MPI_Win_fence between them",
        [GUARD_GROUP] = "put them into different epochs",
        [GUARD_LOCK] = "call MPI_Win_flush for that target between them",
    };
    return (Verdict){
        g_strdup_printf("%s is not yet complete at its target, and one rank's operations keep no order",
                        name_of(operation)),
        FIXES[operation->guard]};
}

static Verdict judge_active_target(const Race *race)
{
    if (is_guarded_by(race, GUARD_FENCE))
        return (Verdict){
            g_strdup("no fence lies between them, and an operation may take effect at any time in its epoch"),
            "put an MPI_Win_fence between them, or give each its own bytes"};
    return (Verdict){
        g_strdup_printf(
            "an operation may take effect at any time from rank %d's MPI_Win_post to its MPI_Win_wait",
            race->exposure->rank),
        "move one of them out of that exposure epoch, or give each its own bytes"};
}

static Verdict judge_passive_target(const Race *race)
{
    const Touch *earlier = race->earlier, *later = race->later;
    g_autofree char *first = phrase_side(earlier), *second = phrase_side(later);
    if (!is_guarded_by(race, GUARD_LOCK))
        return (Verdict){g_strdup_printf("no message, collective or lock orders %s and %s", first, second),
                         "put MPI_Win_sync, a barrier or message, and MPI_Win_sync between them"};
    char *cause =
        !earlier->end.time ? g_strdup_printf("no flush or unlock has completed %s before %s", first, second)
        : earlier->ended_by
            ? g_strdup_printf("%s has completed %s, but no later message, collective or lock tells rank %d",
                              call_traits(earlier->ended_by)->name, first, later->start.rank)
            : g_strdup_printf("no message, collective or lock orders %s and %s", first, second);
    return (Verdict){
        cause, is_guarded_by(race, GUARD_NONE)
                   ? "flush and then send a message or enter a barrier between them, or lock the window "
                     "round both, once exclusively"
                   : "flush and then send a message or enter a barrier between them, lock exclusively, or "
                     "use accumulates"};
}

static Verdict judge(const Race *race)
{
    if (race->earlier->is_atomic && race->later->is_atomic)
        return judge_atomics(race);
    if (race->earlier->start.rank == race->later->start.rank)
        return judge_one_rank(race);
    if (is_guarded_by(race, GUARD_FENCE) || is_guarded_by(race, GUARD_GROUP))
        return judge_active_target(race);
    return judge_passive_target(race);
}

/* ---- The finding ---- */

/* Whichever came first, two sites are one fault: operations lead, then writes. */
static bool leads(const Touch *one, const Touch *other)
{
    if (touch_is_local(one) != touch_is_local(other))
        return touch_is_local(other);
    return one->writes != other->writes ? one->writes : one->site <= other->site;
}

static void complain(const Race *race)
{
    const Exposure *exposure = race->exposure;
    const WindowEvent *origin = &exposure->origin;
    const Touch *one = leads(race->earlier, race->later) ? race->earlier : race->later;
    const Touch *other = one == race->earlier ? race->later : race->earlier;
    g_autofree char *one_name = phrase_side(one), *one_text = describe(race, one);
    g_autofree char *other_name = phrase_side(other), *other_text = describe(race, other);
    g_autofree char *size = g_strdup_printf("%" PRId64 " bytes", origin->bytes);
    g_autofree char *headline =
        g_strdup_printf("%s races with %s at byte %" PRIuPTR " of rank %d's %s", one_name, other_name,
                        race->address - exposure->span.low, exposure->rank,
                        origin->attachment ? "attached memory" : "window");
    const Verdict verdict = judge(race);
    fault_complain(&(Complaint){
        FINDING_RMA_RACE, .headline = headline, .cause = verdict.cause, .fix = verdict.fix,
        .citations = {{label_of(one), one->call, one->site, one_text, true, one->start.rank},
                      {label_of(other), other->call, other->site, other_text, true, other->start.rank},
                      {"window", origin->call, origin->site, size, true, exposure->rank}}});
    g_free(verdict.cause);
}

void race_report(const Touch *earlier, Touch *later, uintptr_t address)
{
    if (later->rival == earlier->site)
        return;
    later->rival = earlier->site;
    const Race race = {earlier, later, exposure_in((Span){address, address + 1}), address};
    if (race.exposure)
        complain(&race);
}
