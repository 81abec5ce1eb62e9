/* What several views draw, or need to know. */
#pragma once

#include "sim/trace/index.h"
#include "ui/tui/view.h"

/* With no more ranks than this, each is shown on its own. */
enum { FEW_RANKS = 8 };

/* The state of a view that has just one switch, and the callbacks for it. */
void *toggle_open(Focus *focus);
void toggle_flip(Pane *pane);
bool toggle_is_on(const Pane *pane);

/* Whether the next row is out of sight. If so it is passed over, and what it would say need not be looked up.
 */
bool pane_passes_row(Pane *pane);

/* A row that stays at the top of the pane. */
Pen pane_fixed_row(Pane *pane, int64_t event);

/* One row of text; and as many as it takes. */
void draw_label(Pane *pane, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);
void draw_remark(Pane *pane, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Goes on from where `pen` is, and starts any further rows at the same column. */
void draw_wrapped(Pane *pane, Pen pen, int64_t event, Style style, const char *text);

/* Writes a new string, and frees it. */
void pen_take(Pen *pen, Style style, char *text);

/* The innermost line of a stack, which may be NULL. */
void pen_place(Pen *pen, const Stack *stack);

/* "from 2 tag 0", "to 1 coll 3": a send as its sender or its receiver sees it, or a receive. */
void pen_envelope(Pen *pen, Style style, const Passage *passage, bool is_incoming);

/* The record of a send or a receive, as for trace_event(); a blank one in a damaged trace. */
const TraceRecord *passage_record(Trace *trace, const Passage *passage);

/* New strings: "1024 x MPI_DOUBLE", or "8 bytes" without a type; and "MPI_COMM_WORLD", or "comm 3". */
char *amount_phrase(Trace *trace, const TraceRecord *transfer);
char *comm_phrase(Trace *trace, int64_t comm);

/* Either end may be NULL, and may lie after the cursor. */
typedef struct {
    const Passage *send, *receive;
} Ends;

/* The message that the cursor's event is about, if it has an end on the selected rank. */
Ends ends_at_cursor(const Focus *focus);

/* The same; failing that, one of the collective at the cursor, or the last that the rank sent or asked for.
 */
Ends ends_near_cursor(const Focus *focus);

/* A new string: what a scenario did to a message, or NULL. */
char *steering_phrase(Trace *trace, const Passage *send);

/* A new string with blanks for its tabs. */
char *expand_tabs(const char *text);
