/* What all views follow: one trace, and a cursor in it.
 *
 * The moment shown is just after the event at the cursor. A live run's trace grows between two draws. */
#pragma once

#include "sim/trace/cursor.h"

/* The events that tell of one message. Each is 0 if there is none, and may lie after the cursor. */
typedef struct {
    int64_t send, receive, match;
} MessageEvents;

typedef struct {
    Trace *trace;
    GPtrArray *findings; /* of Finding; empty until the run is over */
    int finding;         /* the index of the one last gone to */

    int64_t event;         /* the cursor: from 1, or 0 in a trace without events */
    TraceRecord *record;   /* at the cursor; never NULL */
    MessageEvents message; /* that the cursor's event is about */
    int rank;              /* the selected one: that of the cursor's event, until the user picks another */

    TraceCursor *reader; /* for anybody's use: seek first, as every function here moves it */
} Focus;

/* It starts at event 1. The trace must outlive it. */
Focus *focus_new(Trace *trace);
void focus_free(Focus *focus);

/* To the nearest event that there is. */
void focus_move(Focus *focus, int64_t event);
void focus_move_to_finding(Focus *focus, int index);

/* A copy that holds its own text, to be freed with g_free(); or NULL if there is no such event. */
TraceRecord *focus_fetch(Focus *focus, int64_t event);
TraceRecord *record_copy(const TraceRecord *record);

/* A call and its return are about the first message that the call sends or receives. */
MessageEvents focus_message_of(Focus *focus, const TraceRecord *record);
