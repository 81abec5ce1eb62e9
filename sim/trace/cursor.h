/* Streams a trace's events in order, from any of them. A seek costs one descent of each event table. */
#pragma once

#include "sim/trace/reader.h"
#include "sim/trace/record.h"

typedef struct TraceCursor TraceCursor;

/* It starts before event 1. Free it before the trace is closed. */
TraceCursor *trace_cursor_new(Trace *trace);
void trace_cursor_free(TraceCursor *cursor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TraceCursor, trace_cursor_free)

/* Makes `event`, from 1, the next. */
void trace_cursor_seek(TraceCursor *cursor, int64_t event);

/* NULL at the end, or at damage, which trace_check() tells apart. The record lasts until the cursor moves.
 *
 * An event that cites another also has that one's call, stack and envelope. In a match these are the call
 * and stack of the receive, the envelope and size of the message, and the send as the other call and stack.
 * In a match or an arrival, the peer is where the message or packet came from. */
const TraceRecord *trace_cursor_next(TraceCursor *cursor);

#define ANY_EVENT EVENT_KINDS

/* One event, or NULL if there is none of that number and kind. Naming the kind makes it quicker. The record's
 * words and texts last until the next call; its names and stacks, as long as the trace. */
const TraceRecord *trace_event(Trace *trace, EventKind kind, int64_t event);
