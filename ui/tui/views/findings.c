/* The run's findings, each with its argument, and the wait-for graph at the cursor. */
#include "ui/tui/views/parts.h"
#include "ui/tui/views/views.h"
#include "ui/tui/views/wait_graph.h"

#include <inttypes.h>

enum { INDENT = 2, WIDEST_LABEL = 12, CALLS_SEARCHED = 100000 };

/* The site's last call before the finding; or the finding's own event. */
static int64_t event_of_site(const Focus *focus, int64_t finding_event, const FindingLine *line)
{
    Database *database = trace_database(focus->trace);
    sqlite3_stmt *row =
        DATABASE_QUERY(database,
                       "SELECT event FROM calls WHERE event BETWEEN ?1 - ?2 AND ?1 AND rank = ?3 AND stack = "
                       "?4 ORDER BY event DESC",
                       value_number(finding_event), value_number(CALLS_SEARCHED), value_number(line->rank),
                       value_number(line->stack ? line->stack->id : 0));
    return line->stack && database_step(database, row) ? sqlite3_column_int64(row, 0) : finding_event;
}

static Pen labelled_row(Pane *pane, int64_t event, const char *label, int column)
{
    Pen pen = pane_row(pane, event);
    pen_print(&pen, STYLE_STRONG, "%*s%s", INDENT, "", label ? label : "");
    pen_tab(&pen, column);
    return pen;
}

static void draw_site(Pane *pane, int64_t finding_event, const FindingLine *line, int column)
{
    const bool is_near = !pane_is_full(pane) && pane->rows + pane->rect.height > pane->top;
    const int64_t event = is_near ? event_of_site(pane->focus, finding_event, line) : 0;
    g_autofree char *ranks = rankset_phrase(&line->ranks), *place = stack_format(line->stack);
    g_autofree char *text = g_strconcat(ranks, line->call ? "  " : "", line->call ? line->call : "",
                                        line->text ? "  " : "", line->text, NULL);
    Pen pen = labelled_row(pane, event, line->label, column);
    if (column + text_columns(text) + INDENT + text_columns(place) <= pane->rect.width) {
        pen_print(&pen, STYLE_PLAIN, "%s  ", text);
        pen_print(&pen, STYLE_PLACE, "%s", place);
        return;
    }
    draw_wrapped(pane, pen, event, STYLE_PLAIN, text);
    if (*place)
        draw_wrapped(pane, labelled_row(pane, event, NULL, column + INDENT), event, STYLE_PLACE, place);
}

static void draw_headline(Pane *pane, const Finding *finding, int64_t event)
{
    static const Style STYLES_BY_SEVERITY[SEVERITIES] = {
        [SEVERITY_ERROR] = STYLE_ERROR, [SEVERITY_WARNING] = STYLE_WARNING, [SEVERITY_NOTE] = STYLE_NOTE};
    g_autofree char *text = g_strdup_printf("%s[%s]: %s", SEVERITY_NAMES[finding->severity],
                                            FINDING_KIND_NAMES[finding->kind], finding->message);
    draw_wrapped(pane, pane_row(pane, event), event, STYLES_BY_SEVERITY[finding->severity], text);
}

static void draw_finding(Pane *pane, const Finding *finding, int64_t event)
{
    int column = 0;
    for (unsigned i = 0; i < finding->lines->len; i++) {
        const char *label = ((const FindingLine *)finding->lines->pdata[i])->label;
        column = CLAMP(label ? text_columns(label) : 0, column, WIDEST_LABEL);
    }
    column += 2 * INDENT;
    draw_headline(pane, finding, event);
    for (unsigned i = 0; i < finding->lines->len; i++) {
        const FindingLine *line = finding->lines->pdata[i];
        if (line->rank != NO_RANK)
            draw_site(pane, event, line, column);
        else
            draw_wrapped(pane, labelled_row(pane, event, line->label, column), event, STYLE_PLAIN,
                         line->text ? line->text : "");
    }
    if (finding->occurrences > 1) {
        Pen pen = labelled_row(pane, event, "seen", column);
        pen_print(&pen, STYLE_PLAIN, "%" PRId64 " times", finding->occurrences);
        if (rankset_size(&finding->ranks)) {
            pen_print(&pen, STYLE_PLAIN, ", on ");
            pen_take(&pen, STYLE_PLAIN, rankset_phrase(&finding->ranks));
        }
    }
    pane_row(pane, 0);
}

/* The graph follows the finding that was last gone to, so that both are in sight. */
static void draw(Pane *pane)
{
    const Focus *focus = pane->focus;
    const TraceRun *run = trace_run(focus->trace);
    if (!focus->findings->len) {
        draw_remark(pane, run->finished ? STYLE_GOOD : STYLE_FAINT, "%s",
                    run->finished  ? "this run has no findings"
                    : run->is_live ? "findings come when the run ends"
                                   : "mpistep was killed, so the trace has no findings");
        pane_row(pane, 0);
        draw_wait_graph(pane);
    }
    for (int i = 0, count = (int)focus->findings->len; i < count; i++) {
        const bool is_current = i == CLAMP(focus->finding, 0, count - 1);
        if (is_current)
            pane_anchor(pane);
        draw_finding(pane, focus->findings->pdata[i], focus_event_of_finding(focus, i));
        if (is_current)
            draw_wait_graph(pane);
        if (is_current && i + 1 < count)
            pane_row(pane, 0);
    }
}

const View FINDINGS_VIEW = {
    .name = "findings",
    .draw = draw,
    .open = toggle_open,
    .close = g_free,
    .actions =
        (const ViewAction[]){{'a', "all", "a row for every waiting rank, or fold those alike", toggle_flip},
                             {0}},
};
