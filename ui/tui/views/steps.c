#include "ui/tui/views/steps.h"

#include "sim/base/text.h"
#include "sim/trace/plans.h"
#include "ui/tui/views/parts.h"

#include <inttypes.h>

enum { STRETCH_COLUMN = 22 };

static void pen_stretch(Pen *pen, Style style, const Stretch *stretch)
{
    pen_print(pen, style, "%s", AREA_NAMES[stretch->area]);
    if (stretch->blocks == 1)
        pen_print(pen, style, " block %d", stretch->first_block);
    else if (stretch->blocks > 1)
        pen_print(pen, style, " blocks %d-%" PRId64, stretch->first_block,
                  (int64_t)stretch->first_block + stretch->blocks - 1);
    pen_print(pen, STYLE_FAINT, " @%" PRId64, stretch->offset);
}

static void draw_step(Pen pen, Style style, const StepInfo *step)
{
    const int64_t length = step->kind == STEP_SEND ? step->from.length : step->to.length;
    pen_print(&pen, style, "    %s", STEP_KIND_NAMES[step->kind]);
    if (step->kind == STEP_SEND || step->kind == STEP_RECEIVE)
        pen_print(&pen, style, " %s %d", step->kind == STEP_SEND ? "to" : "from", step->peer);
    pen_tab(&pen, STRETCH_COLUMN);
    pen_print(&pen, style, "%" PRId64 " byte%s", length, plural(length));
    if (length && step->kind != STEP_RECEIVE) {
        pen_print(&pen, style, " of ");
        pen_stretch(&pen, style, &step->from);
    }
    if (length && step->kind != STEP_SEND) {
        pen_print(&pen, style, " into ");
        pen_stretch(&pen, style, &step->to);
    }
    if (step->peer != NO_RANK && (step->tag || step->tag_is_shared))
        pen_print(&pen, STYLE_FAINT, "  %stag %d", step->tag_is_shared ? "shared " : "", step->tag);
}

static void draw_phase(Pane *pane, EventNumber event, bool is_current)
{
    Trace *trace = pane->focus->trace;
    const TraceRecord *phase = trace_event(trace, EVENT_PHASE, event);
    if (!phase)
        return;
    const bool has_begun = event <= pane->focus->event;
    Pen pen = pane_row(pane, event);
    pen_print(&pen, has_begun ? STYLE_STRONG : STYLE_FAINT, "%s phase %" PRId64 ": %s",
              is_current ? "▶" : " ", phase->phase, phase->name ? phase->name : "");
    const GArray *plan = trace_plan(trace, phase->plan);
    for (unsigned i = 0; plan && i < plan->len; i++)
        if (!pane_passes_row(pane))
            draw_step(pane_row(pane, event), has_begun ? STYLE_PLAIN : STYLE_FAINT,
                      &g_array_index(plan, StepInfo, i));
}

void draw_steps(Pane *pane, const Participant *participant)
{
    if (trace_run(pane->focus->trace)->version < 2)
        draw_remark(pane, STYLE_FAINT, "a trace of version 1 does not have the steps of phases");
    for (unsigned i = 0; i < participant->phases->len; i++) {
        const bool is_current = participant->standing == STANDING_INSIDE && i + 1 == participant->begun;
        if (is_current)
            pane_anchor(pane);
        draw_phase(pane, g_array_index(participant->phases, EventNumber, i), is_current);
    }
}

static bool pen_peer(Pen *pen, Style style, const GArray *plan, StepKind kind)
{
    int peer = NO_RANK;
    for (unsigned i = 0; plan && i < plan->len; i++) {
        const StepInfo *step = &g_array_index(plan, StepInfo, i);
        if (step->kind == kind)
            peer = peer == NO_RANK || peer == step->peer ? step->peer : ANY_RANK;
    }
    const char *arrow = kind == STEP_SEND ? "→" : "←";
    if (peer == ANY_RANK)
        pen_print(pen, style, "%s*", arrow);
    else if (peer != NO_RANK)
        pen_print(pen, style, "%s%d", arrow, peer);
    return peer != NO_RANK;
}

void pen_peers(Pen *pen, Style style, Trace *trace, EventNumber event)
{
    const TraceRecord *phase = trace_event(trace, EVENT_PHASE, event);
    const GArray *plan = phase ? trace_plan(trace, phase->plan) : NULL;
    const bool receives = pen_peer(pen, style, plan, STEP_RECEIVE);
    if (!pen_peer(pen, style, plan, STEP_SEND) && !receives)
        pen_print(pen, style, plan ? "·" : "●");
}
