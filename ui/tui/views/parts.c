#include "ui/tui/views/parts.h"

#include "sim/base/text.h"

#include <inttypes.h>
#include <string.h>

enum { NARROWEST_TEXT = 16, TAB_STOP = 8 };

void *toggle_open(G_GNUC_UNUSED Focus *focus)
{
    return g_new0(bool, 1);
}

void toggle_flip(Pane *pane)
{
    *(bool *)pane->state = !toggle_is_on(pane);
    pane->drawn_event = -1; /* back to the anchor */
}

bool toggle_is_on(const Pane *pane)
{
    return *(bool *)pane->state;
}

/* ---- Rows ---- */

bool pane_passes_row(Pane *pane)
{
    const bool is_hidden = pane->rows < pane->top || pane_is_full(pane);
    pane_skip(pane, is_hidden);
    return is_hidden;
}

Pen pane_fixed_row(Pane *pane, int64_t event)
{
    const Rect row = rect_cut_top(&pane->rect, 1);
    rect_link(row, event);
    Pen pen = rect_pen(row, -pane->left, 0);
    pen.origin = pen.x;
    return pen;
}

void draw_wrapped(Pane *pane, Pen pen, int64_t event, Style style, const char *text)
{
    const int indent = pen.x - pen.origin;
    g_auto(GStrv) lines = text_wrap(text, MAX(pane->rect.width - indent, NARROWEST_TEXT));
    for (char **line = lines; *line; line++) {
        if (line > lines) {
            pen = pane_row(pane, event);
            pen.x += indent;
        }
        pen_print(&pen, style, "%s", *line);
    }
}

void draw_label(Pane *pane, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Pen pen = pane_row(pane, 0);
    pen_take(&pen, style, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void draw_remark(Pane *pane, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    draw_wrapped(pane, pane_row(pane, 0), 0, style, text);
}

/* ---- Phrases ---- */

void pen_take(Pen *pen, Style style, char *text)
{
    pen_write(pen, style, text, strlen(text));
    g_free(text);
}

void pen_place(Pen *pen, const Stack *stack)
{
    if (stack && stack->depth)
        pen_take(pen, STYLE_PLACE, frame_format(&stack->frames[0]));
}

void pen_envelope(Pen *pen, Style style, const Passage *passage, bool is_incoming)
{
    const int peer = passage->is_send && is_incoming ? passage->rank : passage->peer;
    if (peer == ANY_RANK)
        pen_print(pen, style, "from any");
    else
        pen_print(pen, style, "%s %d", is_incoming ? "from" : "to", peer);
    if (passage->collective)
        pen_print(pen, style, " coll %" PRIu32, passage->collective);
    else if (passage->tag == ANY_TAG)
        pen_print(pen, style, " any tag");
    else
        pen_print(pen, style, " tag %" PRId64, passage->tag);
}

const TraceRecord *passage_record(Trace *trace, const Passage *passage)
{
    static const TraceRecord BLANK = {.kind = EVENT_SEND};
    const TraceRecord *record =
        trace_event(trace, passage->is_send ? EVENT_SEND : EVENT_RECEIVE, passage->event);
    return record ? record : &BLANK;
}

char *amount_phrase(Trace *trace, const TraceRecord *transfer)
{
    const TraceType *type = trace_type(trace, transfer->type);
    return type ? g_strdup_printf("%" PRId64 " x %s", transfer->count, type->description)
                : g_strdup_printf("%" PRId64 " byte%s", transfer->bytes, plural(transfer->bytes));
}

char *comm_phrase(Trace *trace, int64_t comm)
{
    const char *name = trace_comm_name(trace, comm);
    if (name && *name)
        return g_strdup(name);
    return comm == WORLD_COMM ? g_strdup("MPI_COMM_WORLD")
                              : g_strdup_printf("%s %" PRId64, trace_comm_noun(trace, comm), comm);
}

char *steering_phrase(Trace *trace, const Passage *send)
{
    Database *database = trace_database(trace);
    sqlite3_stmt *row = DATABASE_QUERY(
        database, "SELECT group_concat(text, '; ') FROM steers WHERE event BETWEEN ?1 AND ?2 AND send = ?1",
        value_number(send->event),
        value_number(send->match ? MAX(send->match, send->delivery) : trace_run(trace)->events));
    return database_step(database, row) ? g_strdup(column_string(row, 0)) : NULL;
}

char *expand_tabs(const char *text)
{
    g_auto(GStrv) pieces = g_strsplit(text, "\t", 0);
    GString *line = g_string_new(NULL);
    for (char **piece = pieces; *piece; piece++) {
        g_string_append(line, *piece);
        if (piece[1])
            g_string_append_printf(line, "%*s", TAB_STOP - text_columns(*piece) % TAB_STOP, "");
    }
    return g_string_free(line, FALSE);
}

/* ---- The message in question ---- */

static Ends ends_of(Trace *trace, const Passage *end)
{
    const Passage *other = end ? index_passage(trace, end->partner) : NULL;
    return end && end->is_send ? (Ends){end, other} : (Ends){other, end};
}

Ends ends_at_cursor(const Focus *focus)
{
    const MessageEvents *message = &focus->message;
    const Ends ends =
        ends_of(focus->trace, index_passage(focus->trace, message->send ? message->send : message->receive));
    const bool is_ranks = (ends.send && (ends.send->rank == focus->rank || ends.send->peer == focus->rank)) ||
                          (ends.receive && ends.receive->rank == focus->rank);
    return is_ranks ? ends : (Ends){0};
}

static const Passage *last_of_rank(const GArray *passages, const Focus *focus)
{
    for (unsigned i = index_count(passages, focus->event); i-- > 0;)
        if (g_array_index(passages, Passage, i).rank == focus->rank)
            return &g_array_index(passages, Passage, i);
    return NULL;
}

static const Passage *next_of_rank(const GArray *passages, const Focus *focus)
{
    for (unsigned i = index_count(passages, focus->event); i < passages->len; i++)
        if (g_array_index(passages, Passage, i).rank == focus->rank)
            return &g_array_index(passages, Passage, i);
    return NULL;
}

static bool serves(const Passage *end, const TraceRecord *record)
{
    return end && end->collective == record->collective && end->comm == record->comm;
}

/* A rank that has only just entered a collective has its messages still ahead. */
static const Passage *next_in_collective(const Focus *focus)
{
    const Passage *send = next_of_rank(index_sends(focus->trace), focus);
    const Passage *receive = next_of_rank(index_receives(focus->trace), focus);
    const Passage *next = !send || (receive && receive->event < send->event) ? receive : send;
    return serves(next, focus->record) ? next : NULL;
}

Ends ends_near_cursor(const Focus *focus)
{
    const Ends ends = ends_at_cursor(focus);
    if (ends.send || ends.receive)
        return ends;
    const Passage *send = last_of_rank(index_sends(focus->trace), focus);
    const Passage *receive = last_of_rank(index_receives(focus->trace), focus);
    const Passage *last = !send || (receive && receive->event > send->event) ? receive : send;
    const Passage *next =
        focus->record->collective && !serves(last, focus->record) ? next_in_collective(focus) : NULL;
    return ends_of(focus->trace, next ? next : last);
}
