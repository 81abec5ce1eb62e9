/* What the program has printed up to the cursor: by rank, or in the order of printing. */
#include "sim/base/text.h"
#include "ui/models/folds.h"
#include "ui/tui/views/parts.h"
#include "ui/tui/views/views.h"

#include <inttypes.h>
#include <string.h>

static const OutputLine *line_at(const Pane *pane, unsigned index)
{
    return &g_array_index(index_output(pane->focus->trace), OutputLine, index);
}

static void draw_line(Pane *pane, const OutputLine *line, bool shows_rank)
{
    Trace *trace = pane->focus->trace;
    const TraceRecord *record = trace_event(trace, EVENT_OUTPUT, line->event);
    Pen pen = pane_row(pane, line->event);
    if (!record)
        return;
    pen_print(&pen, STYLE_STRONG, line->event == pane->focus->event ? "▸" : " ");
    if (shows_rank)
        pen_print(&pen, STYLE_HEADING, "%*d ", g_snprintf(NULL, 0, "%" PRId64, trace_run(trace)->ranks - 1),
                  line->rank);
    const bool is_error = record->descriptor != 1;
    pen_print(&pen, is_error ? STYLE_WARNING : STYLE_FAINT, is_error ? "! " : "│ ");

    TraceText text = record->text;
    text.size -= text.size && text.data[text.size - 1] == '\n';
    if (text.size && memchr(text.data, '\0', text.size)) {
        pen_write(&pen, STYLE_PLAIN, text.data, text.size);
    } else if (text.size) {
        g_autofree char *string = g_strndup(text.data, text.size);
        pen_take(&pen, STYLE_PLAIN, expand_tabs(string));
    }
}

static void draw_in_order(Pane *pane, unsigned count)
{
    int index = pane_skip_hidden(pane, (int)count);
    for (; index < (int)count && !pane_is_full(pane); index++)
        draw_line(pane, line_at(pane, index), true);
    pane_skip(pane, (int)count - index);
    pane->anchor = pane->rows - 1;
}

static void draw_fold(Pane *pane, const Fold *fold, const GArray *indices)
{
    Pen pen = pane_row(pane, 0);
    pen_take(&pen, STYLE_HEADING, rankset_phrase(&fold->ranks));
    if (rankset_size(&fold->ranks) > 1)
        pen_print(&pen, STYLE_FAINT, ": each printed the same");
    const int count = (int)indices->len;
    int index = pane_skip_hidden(pane, count);
    for (; index < count && !pane_is_full(pane); index++)
        draw_line(pane, line_at(pane, g_array_index(indices, unsigned, index)), false);
    pane_skip(pane, count - index);
    if (rankset_contains(&fold->ranks, pane->focus->rank))
        pane->anchor = pane->rows - 1;
}

static void draw_by_rank(Pane *pane, unsigned count)
{
    const int ranks = (int)trace_run(pane->focus->trace)->ranks;
    g_autofree uint64_t *likenesses = g_new(uint64_t, ranks);
    g_autoptr(GPtrArray) indices = g_ptr_array_new_full(ranks, (GDestroyNotify)g_array_unref);
    for (int rank = 0; rank < ranks; rank++) {
        likenesses[rank] = LEFT_OUT;
        g_ptr_array_add(indices, g_array_new(FALSE, FALSE, sizeof(unsigned)));
    }
    const OutputLine *lines = line_at(pane, 0);
    for (unsigned i = 0; i < count; i++) {
        likenesses[lines[i].rank] = likeness_with(likenesses[lines[i].rank], lines[i].hash);
        g_array_append_val(indices->pdata[lines[i].rank], i);
    }
    g_autoptr(GArray) folds = folds_of(likenesses, ranks);
    for (unsigned i = 0; i < folds->len; i++) {
        const Fold *fold = &g_array_index(folds, Fold, i);
        const int selected = pane->focus->rank;
        draw_fold(pane, fold,
                  indices->pdata[rankset_contains(&fold->ranks, selected) ? selected : fold->first]);
    }
}

static void draw(Pane *pane)
{
    const GArray *lines = index_output(pane->focus->trace);
    const unsigned count = index_count(lines, pane->focus->event), later = lines->len - count;
    if (!count)
        draw_remark(pane, STYLE_FAINT, "nothing has been printed so far");
    else if (toggle_is_on(pane))
        draw_in_order(pane, count);
    else
        draw_by_rank(pane, count);
    if (later) {
        const EventNumber next = line_at(pane, count)->event;
        Pen pen = pane_row(pane, next);
        pen_print(&pen, STYLE_FAINT, "%u line%s to come, from event %" PRIu32, later, plural(later), next);
    }
}

const View OUTPUT_VIEW = {
    .name = "output",
    .draw = draw,
    .open = toggle_open,
    .close = g_free,
    .actions =
        (const ViewAction[]){{'r', "order", "lines in the order of printing, or by rank", toggle_flip}, {0}},
};
