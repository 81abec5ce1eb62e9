#include "sim/mpi/window/races.h"

#include "sim/mpi/datatype_internal.h"
#include "sim/mpi/process.h"
#include "sim/race/exposure.h"
#include "sim/race/local.h"
#include "sim/race/polls.h"
#include "sim/race/shadow.h"
#include "sim/rma/lock.h"
#include "sim/run/checks.h"
#include "sim/run/run.h"

static const Span EVERYWHERE = {1, UINTPTR_MAX};

/* ---- Memory ---- */

void races_expose(Patch *patch, const WindowEvent *origin)
{
    if (!run_checks(FINDING_RMA_RACE))
        return;
    patch->exposure = exposure_begin(origin, patch->base);
    if (origin->flavour == FLAVOUR_SHARED) /* the other ranks' parts may be yet to come */
        exposures_reach(EVERYWHERE);
}

void races_withdraw(Patch *patch)
{
    if (!patch->exposure)
        return;
    polls_conclude(patch->exposure->span);
    shadow_forget(patch->exposure->span);
    g_clear_pointer(&patch->exposure, exposure_end);
}

void races_conclude(void)
{
    polls_conclude(EVERYWHERE);
}

/* ---- Operations ---- */

/* Locks are built from a compare-and-swap and some other operation, so it goes with any. */
static Atomicity atomicity_of(const AccessEvent *event, const Datatype *type, uintptr_t first)
{
    Atomicity atomicity = {
        .op = event->writes && event->kind != ACCESS_COMPARE_AND_SWAP ? g_intern_string(event->op) : NULL};
    if (type->element < 0)
        return atomicity;
    const Datatype *element = datatype_predefined(process_self(), type->element);
    atomicity.element = handle_predefined(HANDLE_DATATYPE, element->handle)->name;
    atomicity.alignment = first % (uintptr_t)datatype_extent(element);
    return atomicity;
}

/* Like a receive, the target may have room for more elements than the origin gives. */
static Buffer reached_part(const Errand *errand)
{
    Buffer target = errand->target;
    const int64_t size = datatype_size(target.type);
    if (!errand->result.type)
        target.count = (buffer_bytes(errand->origin) + size - 1) / size;
    return target;
}

Touch *races_issue(const Lane *lane, const AccessEvent *event, const Errand *errand)
{
    if (!errand->patch || !errand->patch->exposure)
        return NULL;
    const Buffer target = reached_part(errand);
    if (!target.count)
        return NULL;
    const Footprint footprint = footprint_of(&target, 1);
    Touch model = {event->info.call,
                   event->info.site,
                   !lane->epoch                    ? GUARD_FENCE
                   : epoch_is_passive(lane->epoch) ? GUARD_LOCK
                                                   : GUARD_GROUP,
                   .reads = access_fetches(event->kind),
                   .writes = event->writes,
                   .is_atomic = access_is_atomic(event->kind),
                   .bounds = footprint.bounds,
                   .has_gaps = (uintptr_t)footprint.bytes < footprint.bounds.high - footprint.bounds.low,
                   .is_in_a_lock = lane->epoch && epoch_is_passive(lane->epoch),
                   .awaits_admission = lane->epoch && !lane->is_admitted};
    model.is_scalar = touch_is_lone(&model);
    if (model.is_atomic)
        model.atomicity = atomicity_of(event, target.type, footprint.bounds.low);
    return touch_new(&model, news_tell(run_engine(), event->info.rank));
}

void races_take_effect(Touch *touch, const Lane *lane, const Errand *errand)
{
    if (!touch)
        return;
    if (touch->awaits_admission)
        news_add(run_engine(), &touch->known, &lane->admission);
    TouchVisit visit = {.touch = touch_ref(touch)};
    const Buffer target = reached_part(errand);
    g_auto(Footprint) footprint = footprint_of(&target, 1);
    const Spans spans = footprint_spans(&footprint);
    for (const Span *span = spans.first; span < spans.end; span++)
        shadow_visit(*span, &visit);
    visit_pass_on(&visit);
    visit_clear(&visit);
    if (!touch_is_signal(touch))
        news_clear(&touch->known);
}

static void end_touch(Touch *touch, const Call *call)
{
    touch->end = engine_instant(run_engine(), call->process->rank);
    touch->ended_by = call->id;
    touch_unref(touch);
}

/* MPI_Win_complete says nothing of the target, where a write lasts until MPI_Win_wait. */
void races_complete(Touch *touch, const Lane *lane, const Call *call)
{
    Win *target = win_of(lane->target);
    if (touch && touch->guard == GUARD_GROUP && touch->writes)
        target->exposed_writes = g_slist_prepend(target->exposed_writes, touch);
    else if (touch)
        end_touch(touch, call);
}

/* ---- Epochs ---- */

void races_open_epoch(const Epoch *epoch)
{
    race_count_locks(epoch_is_passive(epoch));
}

void races_close_epoch(const Call *call, Win *win, const Epoch *epoch)
{
    race_count_locks(-epoch_is_passive(epoch));
    if (epoch->kind != EPOCH_EXPOSURE)
        return;
    for (const GSList *link = win->exposed_writes; link; link = link->next)
        end_touch(link->data, call);
    g_clear_slist(&win->exposed_writes, NULL);
}

/* Whoever polls a flag that was set before this learns nothing of what comes after. */
void races_sync(const Win *win)
{
    News news = news_tell(run_engine(), win_rank(win));
    news_clear(&news);
}
