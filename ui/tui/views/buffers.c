/* A message's payload as it was sent, beside what the receive makes of it. */
#include "sim/base/text.h"
#include "ui/models/values.h"
#include "ui/tui/views/parts.h"
#include "ui/tui/views/views.h"

#include <inttypes.h>
#include <string.h>

enum { OFFSET_WIDTH = 7, MARK_WIDTH = 2, WIDEST_SIDE = 60, LABEL_WIDTH = 7, HEX_ROW = 16 };

typedef struct {
    bool is_hex; /* first, for the toggle */
    Values *values;
    EventNumber send, receive; /* that they are of */
} State;

typedef struct {
    Pane *pane;
    Ends ends;
    const Values *values;
    int side_width;
    int64_t cut; /* where the receive ends, if before the message does; or else INT64_MAX */
} Sheet;

static void *open_state(G_GNUC_UNUSED Focus *focus)
{
    return g_new0(State, 1);
}

static void close_state(void *state)
{
    g_clear_pointer(&((State *)state)->values, values_free);
    g_free(state);
}

static const Values *values_of(const Pane *pane, Ends ends)
{
    State *state = pane->state;
    Trace *trace = pane->focus->trace;
    const EventNumber receive = ends.receive ? ends.receive->event : 0;
    if (state->send == ends.send->event && state->receive == receive)
        return state->values;
    g_clear_pointer(&state->values, values_free);
    const TraceRecord send = *passage_record(trace, ends.send);
    *state =
        (State){state->is_hex, values_new(trace, &send, receive ? passage_record(trace, ends.receive) : NULL),
                ends.send->event, receive};
    return state->values;
}

/* A pen that keeps to one reading's part of a row. */
static Pen side_pen(const Sheet *sheet, Pen row, int reading)
{
    const int start = row.origin + OFFSET_WIDTH + reading * (sheet->side_width + MARK_WIDTH);
    const int width = reading == AS_SENT ? sheet->side_width - 1 : row.row.width - start;
    return (Pen){rect_part(row.row, start, 0, width, 1), MIN(start, 0), MIN(start, 0)};
}

/* ---- Headings ---- */

static void draw_end(const Sheet *sheet, Pen rows[2], int reading, const Passage *end)
{
    Pen first = side_pen(sheet, rows[0], reading), second = side_pen(sheet, rows[1], reading);
    if (!end) {
        pen_print(&first, STYLE_WARNING, "no receive takes it");
        return;
    }
    Trace *trace = sheet->pane->focus->trace;
    const TraceRecord *record = passage_record(trace, end);
    const bool is_past = has_happened(end->is_send ? end->event : end->match, sheet->pane->focus->event);
    pen_print(&first, STYLE_HEADING, "%s %s by rank %d ", is_past ? "as" : "to be",
              end->is_send ? "sent" : "received", end->rank);
    pen_place(&first, record->stack);
    rect_link(first.row, end->event);
    pen_take(&second, STYLE_PLAIN, amount_phrase(trace, record));
}

static void draw_verdict(const Sheet *sheet)
{
    const Passage *send = sheet->ends.send, *receive = sheet->ends.receive;
    const Values *values = sheet->values;
    Pen pen = pane_fixed_row(sheet->pane, send->event);
    pen_print(&pen, STYLE_STRONG, "message #%" PRIu32 " ", send->event);
    pen_envelope(&pen, STYLE_PLAIN, send, false);
    pen_print(&pen, STYLE_PLAIN, ", %" PRId64 " byte%s", send->bytes, plural(send->bytes));
    if (receive && receive->bytes < send->bytes)
        pen_print(&pen, STYLE_ERROR, ": truncated after %" PRId64, receive->bytes);
    if (values->first_misread >= 0)
        pen_print(&pen, STYLE_ERROR, ": the types differ");
}

static void draw_headings(const Sheet *sheet)
{
    draw_verdict(sheet);
    Pen rows[2] = {pane_fixed_row(sheet->pane, 0)};
    rows[1] = pane_fixed_row(sheet->pane, 0);
    draw_end(sheet, rows, AS_SENT, sheet->ends.send);
    draw_end(sheet, rows, AS_RECEIVED, sheet->ends.receive);
    pen_print(&rows[1], STYLE_FAINT, "%*s", OFFSET_WIDTH - 1, "byte");
}

/* ---- Values ---- */

static void draw_datum(const Sheet *sheet, Pen pen, int reading, const Datum *datum, bool is_misread)
{
    const TraceType *type = sheet->values->types[reading];
    if (datum->scalar) {
        pen_print(&pen, STYLE_FAINT, "[%d]", datum->element);
        if (!type->basic)
            pen_print(&pen, STYLE_FAINT, ".%d", datum->member);
    }
    pen_tab(&pen, LABEL_WIDTH);
    if (datum->scalar && !type->basic && type->runs->len) {
        const Wide place =
            shape_locate((const void *)type->runs->data, type->runs->len, type->extent, datum->offset);
        pen_print(&pen, STYLE_PLACE, "@%" PRId64, (int64_t)place);
        pen_tab(&pen, 2 * LABEL_WIDTH - 1);
    }
    pen_take(&pen, is_misread ? STYLE_ERROR : STYLE_PLAIN, values_format(sheet->values, datum));
    if (datum->scalar && (is_misread || type->parts->len > 1)) {
        pen_print(&pen, STYLE_PLAIN, " ");
        pen_take(&pen, STYLE_FAINT, g_ascii_strdown(datum->scalar->name + strlen("MPI_"), -1));
    }
}

static int64_t offset_of_row(const Sheet *sheet, unsigned row)
{
    if (toggle_is_on(sheet->pane))
        return (int64_t)row * HEX_ROW;
    const Datum *sent = values_at(sheet->values, row, AS_SENT);
    return (sent ? sent : values_at(sheet->values, row, AS_RECEIVED))->offset;
}

static bool overflows_side(const Sheet *sheet, const Datum *sent)
{
    g_autofree char *text = values_format(sheet->values, sent);
    return LABEL_WIDTH + text_columns(text) >= sheet->side_width;
}

/* A value that both ends read alike is shown once and whole, rather than twice and cut. */
static void draw_values(const Sheet *sheet, Pen pen, unsigned row)
{
    const bool is_misread = values_are_misread(sheet->values, row);
    const Datum *sent = values_at(sheet->values, row, AS_SENT);
    const Datum *received = values_at(sheet->values, row, AS_RECEIVED);
    if (sent && received && sent->scalar == received->scalar && !is_misread && overflows_side(sheet, sent)) {
        Sheet whole = *sheet;
        whole.side_width = sheet->pane->rect.width + sheet->pane->left;
        draw_datum(sheet, side_pen(&whole, pen, AS_SENT), AS_SENT, sent, false);
        return;
    }
    for (int reading = 0; reading < READINGS; reading++) {
        const Datum *datum = values_at(sheet->values, row, reading);
        if (datum)
            draw_datum(sheet, side_pen(sheet, pen, reading), reading, datum, is_misread);
    }
    pen_tab(&pen, OFFSET_WIDTH + sheet->side_width);
    if (offset_of_row(sheet, row) >= sheet->cut)
        pen_print(&pen, STYLE_ERROR, "✗ lost");
    else
        pen_print(&pen, is_misread ? STYLE_ERROR : STYLE_FAINT, is_misread ? "≠" : "│");
}

static void draw_hex(const Sheet *sheet, Pen pen, unsigned row)
{
    size_t size;
    const unsigned char *bytes = g_bytes_get_data(sheet->values->payload, &size);
    const size_t start = (size_t)row * HEX_ROW, end = MIN(start + HEX_ROW, size);
    for (size_t i = start; i < end; i++)
        pen_print(&pen, (int64_t)i < sheet->cut ? STYLE_PLAIN : STYLE_ERROR, "%s%02x",
                  (int64_t)i == sheet->cut ? "✗" : " ", bytes[i]);
    pen_tab(&pen, OFFSET_WIDTH + 3 * HEX_ROW + 1);
    for (size_t i = start; i < end; i++)
        pen_print(&pen, STYLE_FAINT, "%c", g_ascii_isprint(bytes[i]) ? bytes[i] : '.');
}

static void draw_rows(const Sheet *sheet, int first, int end)
{
    Pane *pane = sheet->pane;
    int row = first + pane_skip_hidden(pane, end - first);
    for (; row < end && !pane_is_full(pane); row++) {
        Pen pen = pane_row(pane, 0);
        pen_print(&pen, STYLE_FAINT, "%*" PRId64, OFFSET_WIDTH - 1, offset_of_row(sheet, row));
        (toggle_is_on(pane) ? draw_hex : draw_values)(sheet, pen, row);
    }
    pane_skip(pane, end - row);
}

/* ---- The whole ---- */

static void draw_gap(const Sheet *sheet, int64_t from, int64_t to)
{
    if (from >= to)
        return;
    const bool is_kept = from < (int64_t)g_bytes_get_size(sheet->values->payload);
    Pen pen = pane_row(sheet->pane, 0);
    pen_print(&pen, STYLE_FAINT, "%*" PRId64 " … %" PRId64 " more byte%s, %s", OFFSET_WIDTH - 1, from,
              to - from, plural(to - from),
              is_kept                                              ? "of which x shows those kept"
              : trace_run(sheet->pane->focus->trace)->is_recording ? "of which a recording has only the hash"
                                                                   : "not kept; see --trace-payload");
}

static void draw_cut(const Sheet *sheet)
{
    pane_anchor(sheet->pane);
    Pen pen = pane_row(sheet->pane, 0);
    const int64_t lost = sheet->ends.send->bytes - sheet->cut;
    pen_print(&pen, STYLE_ERROR,
              "%*" PRId64 " ── the receive ends here, with no room for %" PRId64 " byte%s ──",
              OFFSET_WIDTH - 1, sheet->cut, lost, plural(lost));
}

static void draw_payload(const Sheet *sheet)
{
    const Values *values = sheet->values;
    const bool is_hex = toggle_is_on(sheet->pane);
    const int64_t shown = is_hex ? (int64_t)g_bytes_get_size(values->payload) : values->decoded;
    const int64_t size = sheet->ends.send->bytes;
    const int rows = (int)(is_hex ? (shown + HEX_ROW - 1) / HEX_ROW : values->rows->len);
    int received = is_hex ? (int)MIN(rows, sheet->cut / HEX_ROW) : 0;
    while (received < rows && offset_of_row(sheet, received) < sheet->cut)
        received++;
    draw_rows(sheet, 0, received);
    draw_gap(sheet, shown, MIN(sheet->cut, size));
    if (sheet->cut < size) {
        draw_cut(sheet);
        draw_rows(sheet, received, rows);
        draw_gap(sheet, MAX(shown, sheet->cut), size);
    }
    if (!is_hex && values->first_misread >= 0)
        sheet->pane->anchor = values->first_misread;
}

static void draw_footnotes(const Sheet *sheet)
{
    const Passage *send = sheet->ends.send, *receive = sheet->ends.receive;
    if (receive && receive->bytes > send->bytes)
        draw_remark(sheet->pane, STYLE_FAINT,
                    "%*" PRId64 " the receive has room for %" PRId64 " more, which stay as they were",
                    OFFSET_WIDTH - 1, send->bytes, receive->bytes - send->bytes);
    bool has_layout = false, lacks_layout = false;
    for (int reading = 0; reading < READINGS; reading++) {
        const TraceType *type = sheet->values->types[reading];
        if (type && !type->basic && type->bytes && !toggle_is_on(sheet->pane))
            *(type->runs->len ? &has_layout : &lacks_layout) = true;
    }
    if (has_layout)
        draw_remark(sheet->pane, STYLE_FAINT,
                    "[i].k is value k of element i; @ is its byte in the program's buffer");
    if (lacks_layout)
        draw_remark(sheet->pane, STYLE_FAINT, "the trace does not say where the values lie in memory: %s",
                    trace_run(sheet->pane->focus->trace)->version < 2
                        ? "it is of version 1"
                        : "the datatype is too intricate, or holds addresses");
}

static void draw(Pane *pane)
{
    const Ends ends = ends_near_cursor(pane->focus);
    if (!ends.send) {
        if (ends.receive)
            draw_remark(pane, STYLE_WARNING, "no message matches receive #%" PRIu32 " of rank %d",
                        ends.receive->event, ends.receive->rank);
        else
            draw_remark(pane, STYLE_FAINT, "rank %d has sent and received nothing so far", pane->focus->rank);
        return;
    }
    const bool is_cut = ends.receive && ends.receive->bytes < ends.send->bytes;
    const Sheet sheet = {pane, ends, values_of(pane, ends),
                         CLAMP((pane->rect.width - OFFSET_WIDTH - MARK_WIDTH) / 2, LABEL_WIDTH, WIDEST_SIDE),
                         is_cut ? ends.receive->bytes : INT64_MAX};
    draw_headings(&sheet);
    draw_payload(&sheet);
    draw_footnotes(&sheet);
}

const View BUFFERS_VIEW = {
    .name = "buffers",
    .draw = draw,
    .open = open_state,
    .close = close_state,
    .actions = (const ViewAction[]){{'x', "hex", "show the bytes in hex, or as values", toggle_flip}, {0}},
};
