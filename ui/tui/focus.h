/* What all views follow: one trace, and a cursor in it.
 *
 * The moment shown is just after the event at the cursor. A live run's trace grows between two draws. */
#pragma once

#include "sim/trace/cursor.h"
#include "ui/tui/condition.h"

typedef struct {
    Trace *trace;
    Outline *outline;
    Condition *filter;      /* the events that stepping and the timeline keep to; or NULL */
    GPtrArray *findings;    /* of Finding; empty until the run is over */
    GArray *finding_events; /* where the cursor goes for each */
    const char *outcome;    /* as in its last event; NULL if it has not ended */
    int finding;            /* the index of the one last gone to */

    int64_t event;         /* the cursor: from 1, or 0 in a trace without events */
    TraceRecord *record;   /* at the cursor; never NULL */
    MessageEvents message; /* that the cursor's event is about; its events may lie after the cursor */
    int rank;              /* the selected one: that of the cursor's event, until the user picks another */

    TraceCursor *reader; /* for anybody's use: seek first, as every function here moves it */
} Focus;

/* It starts at event 1. The trace must outlive it. */
Focus *focus_new(Trace *trace);
void focus_free(Focus *focus);

/* After trace_refresh(). */
void focus_update(Focus *focus);

/* To the nearest event that there is. */
void focus_move(Focus *focus, int64_t event);
void focus_move_to_finding(Focus *focus, int index);

static inline int64_t focus_event_of_finding(const Focus *focus, int index)
{
    return g_array_index(focus->finding_events, int64_t, index);
}

static inline bool focus_has_completed(const Focus *focus)
{
    return g_strcmp0(focus->outcome, "completed") == 0;
}

/* The index of the nearest finding after the cursor, for direction 1, or before it, for -1; or else -1. */
int focus_next_finding(const Focus *focus, int direction);

/* A copy that holds its own text, to be freed with g_free(); or NULL if there is no such event. */
TraceRecord *focus_fetch(Focus *focus, int64_t event);
TraceRecord *record_copy(const TraceRecord *record);

/* A call and its return are about the first message that the call sends or receives. */
MessageEvents focus_message_of(Focus *focus, const TraceRecord *record);
