#include "ui/tui/bars.h"

#include "sim/base/text.h"
#include "sim/trace/schema.h"
#include "ui/report/description.h"
#include "ui/tui/actions.h"

#include <inttypes.h>

static const Style SEVERITY_STYLES[SEVERITIES] = {STYLE_ERROR, STYLE_WARNING, STYLE_NOTE};

/* ---- The top ---- */

/* A new string: "running", "2 errors". */
static char *phrase_state(const Tab *tab)
{
    if (tab->is_running)
        return g_strdup(tab->is_paused ? "paused" : "running");
    int counts[SEVERITIES] = {0};
    for (unsigned i = 0; i < tab->focus->findings->len; i++)
        counts[((const Finding *)tab->focus->findings->pdata[i])->severity]++;
    for (Severity severity = 0; severity < SEVERITIES; severity++)
        if (counts[severity])
            return g_strdup_printf("%d %s%s", counts[severity], SEVERITY_NAMES[severity],
                                   plural(counts[severity]));
    return g_strdup(focus_has_completed(tab->focus) ? "no error"
                    : tab->focus->outcome           ? tab->focus->outcome
                                                    : "unfinished");
}

static char *phrase_position(const Focus *focus)
{
    return g_strdup_printf("event %" PRId64 "/%" PRId64, focus->event, outline_length(focus->outline));
}

static char *file_name(const char *path)
{
    return path ? g_path_get_basename(path) : NULL;
}

/* What does not fit is left out, the least needed first. The position never is. */
void bars_draw_title(const Debugger *debugger, Rect row)
{
    const Tab *tab = debugger->tab;
    const TraceRun *run = trace_run(tab->focus->trace);
    g_autofree char *time = time_format(tab->focus->record->time);
    struct {
        char *text;
        int need;
    } parts[] = {
        {file_name(run->program), 3},
        {g_strdup_printf("%" PRId64 " rank%s", run->ranks, plural(run->ranks)), 5},
        {file_name(run->platform), 6},
        {debugger->tabs->len > 1
             ? g_strdup_printf("branch %d/%u", debugger_number_of(debugger, tab), debugger->tabs->len)
             : NULL,
         2},
        {phrase_position(tab->focus), 0},
        {g_strconcat("t=", time, NULL), 4},
        {phrase_state(tab), 1},
    };
    const int count = G_N_ELEMENTS(parts);
    for (int need = 0, used = 0; need < count; need++)
        for (int i = 0; i < count; i++) {
            const int columns = parts[i].need == need && parts[i].text ? text_columns(parts[i].text) + 2 : 0;
            if (need && used + columns > row.width && columns)
                g_clear_pointer(&parts[i].text, g_free);
            else
                used += columns;
        }
    Pen pen = rect_pen(row, -1, 0);
    for (int i = 0; i < count; i++) {
        if (parts[i].text && i == count - 1)
            pen.x = row.width - 3 - text_columns(parts[i].text);
        if (parts[i].text)
            pen_print(&pen, parts[i].need <= 1 ? STYLE_STRONG : STYLE_PLAIN, "  %s", parts[i].text);
        g_free(parts[i].text);
    }
    rect_highlight(row);
}

static bool has_tab(const Debugger *debugger, ViewId view)
{
    return view == debugger->view || view_applies(view, debugger->tab->focus->trace);
}

static const char *tab_name(ViewId view, bool is_short)
{
    return is_short && VIEWS[view]->short_name ? VIEWS[view]->short_name : VIEWS[view]->name;
}

static int tabs_columns(const Debugger *debugger, bool is_short, const char *gap)
{
    int columns = 0;
    for (ViewId view = 0; view < VIEW_COUNT; view++)
        if (has_tab(debugger, view))
            columns += 2 + text_columns(gap) + text_columns(tab_name(view, is_short));
    return columns;
}

/* On a narrow screen the blanks go first, then long names, and then the names of all views but the one shown.
 */
void bars_draw_tabs(Debugger *debugger, Rect row)
{
    const char *gap = row.width >= tabs_columns(debugger, false, " ") ? " " : "";
    const bool has_names = row.width >= tabs_columns(debugger, true, "");
    const bool is_short = has_names && row.width < tabs_columns(debugger, false, "");
    Pen pen = rect_pen(row, 0, 0);
    for (ViewId view = 0; view < VIEW_COUNT; view++) {
        const bool is_shown = view == debugger->view && !debugger->help.view;
        const int start = pen.x;
        if (has_tab(debugger, view))
            pen_print(&pen, STYLE_KEY, "%s%d", is_shown ? "▸" : " ", view + 1);
        if (has_tab(debugger, view) && (is_shown || has_names))
            pen_print(&pen, is_shown ? STYLE_HEADING : STYLE_FAINT, "%s%s", gap, tab_name(view, is_short));
        debugger->tab_rects[view] = rect_part(row, start, 0, pen.x - start, 1);
    }
}

void bars_draw_side(const Debugger *debugger, RunIndex run, Rect row)
{
    const Tab *tab = debugger->pairing.tabs[run];
    g_autofree char *position = phrase_position(tab->focus);
    Pen pen = rect_pen(row, 0, 0);
    pen_print(&pen, STYLE_KEY, "%s", tab == debugger->tab ? "▸" : " ");
    pen_print(&pen, STYLE_HEADING, "%s ", debugger->pairing.names[run]);
    pen_print(&pen, STYLE_PLAIN, "%s ", position);
    pen_print(&pen, STYLE_STRONG, "%s", debugger_title_of(debugger, tab));
}

/* ---- The bottom ---- */

void bars_draw_event(const Focus *focus, Rect row)
{
    const TraceRecord *record = focus->record;
    if (!focus->event)
        return;
    g_autofree char *what = describe_event(focus->trace, record), *where = stack_format(record->stack);
    Pen pen = rect_pen(row, 1, 0);
    if (record->rank != NO_RANK)
        pen_print(&pen, STYLE_STRONG, "rank %" PRId64 " ", record->rank);
    pen_print(&pen, STYLE_STRONG, "%s: ", EVENT_TABLES[record->kind].kind);
    pen_print(&pen, STYLE_PLAIN, "%s", what);
    if (pen.x + 12 < row.width)
        pen_print(&pen, STYLE_PLACE, "  %s", where);
    rect_highlight(row);
}

/* Rows gathered for the bottom of the screen, since their number decides where they start. */
typedef struct {
    char *label, *text;
    Style label_style, style;
} TextRow;

static void clear_row(void *row)
{
    g_free(((TextRow *)row)->label);
    g_free(((TextRow *)row)->text);
}

static GArray *paragraphs_new(void)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(TextRow));
    g_array_set_clear_func(rows, clear_row);
    return rows;
}

/* The first row starts with the label. */
static void add_paragraph(GArray *rows, int width, Style label_style, const char *label, Style style,
                          const char *text)
{
    g_autofree char *whole = g_strconcat(label, text, NULL);
    g_auto(GStrv) lines = text_wrap(whole, width - 2);
    for (char **line = lines; *line; line++) {
        const size_t skipped = line == lines && g_str_has_prefix(*line, label) ? strlen(label) : 0;
        const TextRow row = {g_strndup(*line, skipped), g_strdup(*line + skipped), label_style, style};
        g_array_append_val(rows, row);
    }
}

static void draw_paragraphs(const GArray *rows, Rect *rect, int most)
{
    const Rect strip = rect_cut_bottom(rect, MIN((int)rows->len, most));
    for (int y = 0; y < strip.height; y++) {
        const TextRow *row = &g_array_index(rows, TextRow, y);
        Pen pen = rect_pen(strip, 1, y);
        pen_print(&pen, row->label_style, "%s", row->label);
        pen_print(&pen, row->style, "%s%s", row->text, y == most - 1 && most < (int)rows->len ? "…" : "");
    }
}

/* Its sites are in the views; here are the remarks that explain. */
static void add_causes(GArray *rows, int width, const Finding *finding)
{
    static const char *const LABELS[] = {"cause",    "rounding", "parted",   "cycle", "result",
                                         "required", "uses",     "avoid it", "note"};
    for (size_t wanted = 0; wanted < G_N_ELEMENTS(LABELS); wanted++)
        for (unsigned i = 0; i < finding->lines->len; i++) {
            const FindingLine *line = finding->lines->pdata[i];
            g_autofree char *label = g_strconcat(LABELS[wanted], ": ", NULL);
            if (line->rank == NO_RANK && line->text && g_strcmp0(line->label, LABELS[wanted]) == 0)
                add_paragraph(rows, width, STYLE_KEY, label, STYLE_PLAIN, line->text);
        }
}

static const char *phrase_no_finding(const Tab *tab)
{
    if (tab->is_running)
        return tab->is_paused ? "the run is paused; c at its last event lets it go on, Ctrl-C ends it"
                              : "the run goes on; findings come when it ends, or at Ctrl-C";
    if (!trace_run(tab->focus->trace)->finished)
        return "the trace is unfinished: it lacks the last events and all findings";
    return focus_has_completed(tab->focus)
               ? "no error found in this run; o goes to its choices, w tries others"
               : "the run was cut short, with no error found by then";
}

void bars_draw_verdict(const Debugger *debugger, Rect *rect, int most)
{
    const Tab *tab = debugger->tab;
    const Finding *finding =
        tab->focus->findings->len ? tab->focus->findings->pdata[tab->focus->finding] : NULL;
    const int width = rect->width;
    g_autoptr(GArray) rows = paragraphs_new();
    g_autoptr(GError) damage = NULL;
    if (tab->parent && !debugger->pairing.comparison && most > 1)
        add_paragraph(rows, width, STYLE_CHOICE, "what if: ", STYLE_PLAIN, branch_title(tab->branch));
    if (!trace_check(tab->focus->trace, &damage)) {
        add_paragraph(rows, width, STYLE_ERROR, "", STYLE_ERROR, damage->message);
    } else if (debugger->pairing.comparison) {
        add_paragraph(rows, width, STYLE_ERROR, "", STYLE_STRONG, debugger->pairing.difference->message);
        add_causes(rows, width, debugger->pairing.difference);
    } else if (finding) {
        g_autofree char *label =
            g_strdup_printf("%s[%s]: ", SEVERITY_NAMES[finding->severity], FINDING_KIND_NAMES[finding->kind]);
        add_paragraph(rows, width, SEVERITY_STYLES[finding->severity], label, STYLE_STRONG, finding->message);
        add_causes(rows, width, finding);
        if (finding->kind == FINDING_WRONG_RESULT && most > 1) /* no source shows what the library did */
            most *= 2;
    } else {
        add_paragraph(rows, width, STYLE_PLAIN, "", STYLE_FAINT, phrase_no_finding(tab));
    }
    draw_paragraphs(rows, rect, most);
}

typedef struct {
    const char *keys, *help;
} Hint;

/* The last two always show, and the others as far as they fit. */
static void draw_hints(Pen *pen, const Hint *hints)
{
    static const Hint LAST[] = {{"?", "help"}, {"q", "quit"}, {0}};
    const int reserve = hints == LAST ? 0 : text_columns(" ? help  q quit");
    for (const Hint *hint = hints; hint->keys; hint++) {
        if (pen->x + text_columns(hint->keys) + text_columns(hint->help) + 2 + !!reserve + reserve >
            pen->row.width)
            break;
        pen_print(pen, STYLE_KEY, " %s", hint->keys);
        pen_print(pen, STYLE_PLAIN, " %s ", hint->help);
    }
    if (hints != LAST)
        draw_hints(pen, LAST);
}

static void draw_keys(const Debugger *debugger, Rect row)
{
    static const Hint IN_MENU[] = {{"j/k", "select"}, {"Enter", "pick"}, {"Esc", "close"}, {0}};
    static const Hint IN_HELP[] = {
        {"j/k", "more: each view's keys, the symbols, the commands"}, {"Esc", "back"}, {0}};
    static const Hint IN_PAIR[] = {{"n/p", "step"},     {"m/M", "match"},  {"T", "other side"},
                                   {"d", "difference"}, {"D", "one side"}, {0}};
    static const Hint USUAL[] = {
        {"n/p", "step"},  {"m/M", "match"}, {"e", "other end"}, {"d", "parted"},
        {"w", "what if"}, {"f", "finding"}, {"c", "continue"},  {"b", "break"},
        {"/", "search"},  {"h/l", "rank"},  {"!", "gdb"},       {0},
    };
    Pen pen = rect_pen(row, 0, 0);
    const Condition *filter = debugger->tab->focus->filter;
    if (filter)
        pen_print(&pen, STYLE_WARNING, " filter %s ", condition_text(filter));
    const bool has_own_keys =
        debugger->view != VIEW_TIMELINE && !debugger->menu.items && !debugger->help.view;
    for (const ViewAction *action = VIEWS[debugger->view]->actions; has_own_keys && action && action->key;
         action++) {
        g_autofree char *key = key_label(action->key);
        pen_print(&pen, STYLE_KEY, " %s", key);
        pen_print(&pen, STYLE_PLAIN, " %s ", action->name);
    }
    draw_hints(&pen, debugger->menu.items           ? IN_MENU
                     : debugger->help.view          ? IN_HELP
                     : debugger->pairing.comparison ? IN_PAIR
                                                    : USUAL);
}

void bars_draw_bottom(const Debugger *debugger, Rect *rect)
{
    const Prompt *prompt = &debugger->prompt;
    if (prompt->sign) {
        prompt_draw(prompt, rect_cut_bottom(rect, 1),
                    prompt->sign == ':' ? actions_hint(prompt->text->str) : NULL);
    } else if (debugger->remark) {
        g_autoptr(GArray) rows = paragraphs_new();
        add_paragraph(rows, rect->width, STYLE_PLAIN, "", debugger->remark_style, debugger->remark);
        draw_paragraphs(rows, rect, MAX(rect->height / 4, 1));
    } else {
        draw_keys(debugger, rect_cut_bottom(rect, 1));
    }
}
