#include "ui/tui/views/timeline.h"

#include "ui/tui/views/timeline_chart.h"
#include "ui/tui/views/timeline_labels.h"

/* Lanes get narrower than usual only if that gives every rank its own. */
enum { NARROWEST_LANE = 10, USUAL_LANE = 12, WIDEST_LANE = 26, CLOCK_WIDTH = 9 };

typedef struct {
    Lanes lanes;
    Chart chart;
    /* Rows are counted afresh at each draw, so scrolling is held by one figure and its place in the pane. */
    int64_t pinned_event;
    int pinned_y;
} Timeline;

/* One draw. */
typedef struct {
    Focus *focus;
    const Lanes *lanes;
    const Chart *chart;
    Rect rect;
    int lane_width, top;
} Sheet;

static const Figure *figure_at(const Sheet *sheet, unsigned index)
{
    return &g_array_index(sheet->chart->figures, Figure, index);
}

static Rect lane_part(const Sheet *sheet, int lane, int row, int width, int rows)
{
    return rect_part(sheet->rect, lane * sheet->lane_width, row - sheet->top, width, rows);
}

static const Figure *find_figure(const Sheet *sheet, int64_t event)
{
    const Outline *outline = sheet->focus->outline;
    const Brief *brief = outline_at(outline, event);
    return event ? chart_find(sheet->chart, outline, event, brief->kind == EVENT_END ? NO_RANK : brief->rank)
                 : NULL;
}

/* ---- Lanes ---- */

static void draw_heading(const Sheet *sheet, Rect rect, const Lane *lane)
{
    const int size = rankset_size(&lane->ranks);
    g_autofree char *list = rankset_format(&lane->ranks);
    Pen name = rect_pen(rect, 0, 0), remark = rect_pen(rect, 0, 1);
    const bool is_selected = lane->face == sheet->focus->rank;
    pen_print(&name, is_selected ? STYLE_KEY : STYLE_STRONG, "%s%s%s", is_selected ? "▸" : "",
              size == 1 ? "rank " : "", list);
    const char *host = size == 1 ? trace_host(sheet->focus->trace, rankset_first(&lane->ranks)) : NULL;
    if (lane->face == NO_RANK)
        pen_print(&remark, STYLE_FAINT, "%d more", size);
    else if (size > 1)
        pen_print(&remark, STYLE_FAINT, "%d like %d", size, lane->face);
    else if (host)
        pen_print(&remark, STYLE_FAINT, "%s", host);
}

/* A solid line below a call in which time passes, a dotted one elsewhere, and none after a rank's end. */
static void draw_lifelines(const Sheet *sheet)
{
    const Outline *outline = sheet->focus->outline;
    const int bottom = sheet->chart->rows;
    for (unsigned lane = 0; lane < sheet->lanes->lanes->len; lane++)
        rect_fill(lane_part(sheet, lane, 0, 1, bottom), STYLE_FAINT, U'┆');
    for (unsigned i = 0; i < sheet->chart->figures->len; i++) {
        const Figure *figure = figure_at(sheet, i);
        const Brief *brief = outline_at(outline, figure->event);
        const Rect below = lane_part(sheet, figure->lane, figure->row, 1, bottom - figure->row);
        const bool waits = !brief->link || outline_at(outline, brief->link)->time > brief->time;
        if (brief->kind == EVENT_CALL)
            rect_fill(below, STYLE_FAINT, waits ? U'│' : U'┆');
        else if (brief->kind == EVENT_EXIT)
            rect_fill(below, STYLE_FAINT, ' ');
    }
}

/* ---- Figures ---- */

static bool has_finding(const Focus *focus, int64_t event)
{
    for (unsigned i = 0; i < focus->findings->len; i++)
        if (focus_event_of_finding(focus, i) == event &&
            ((const Finding *)focus->findings->pdata[i])->severity == SEVERITY_ERROR)
            return true;
    return false;
}

/* What has not happened yet is faint. */
static Style style_of(const Sheet *sheet, int64_t event)
{
    const Focus *focus = sheet->focus;
    const bool is_ending =
        focus->record->kind == EVENT_STUCK && outline_at(focus->outline, event)->kind == EVENT_STUCK;
    if (event > focus->event && !is_ending)
        return STYLE_FAINT;
    return has_finding(focus, event) ? STYLE_ERROR : label_style(focus, event);
}

/* A folded lane does not say which of its ranks an arrow touches, so the arrow does. */
static char *caption_of(const Sheet *sheet, const Brief *arrow)
{
    if (lanes_show(sheet->lanes, arrow->peer) && lanes_show(sheet->lanes, arrow->rank))
        return label_of_arrow(sheet->focus, arrow, sheet->lane_width - 3);
    return lanes_show(sheet->lanes, arrow->rank) ? g_strdup_printf("from %d", arrow->peer)
                                                 : g_strdup_printf("to %d", arrow->rank);
}

static const char *head_of(const Sheet *sheet, int64_t event)
{
    const Brief *arrow = outline_at(sheet->focus->outline, event);
    if (has_finding(sheet->focus, event))
        return "✗";
    if (arrow->kind == EVENT_EFFECT)
        return "■";
    return arrow->kind == EVENT_ARRIVAL ? "○" : arrow->is_open ? "◆" : "●";
}

static Rect draw_arrow(const Sheet *sheet, const Figure *figure, Style style)
{
    const Brief *arrow = outline_at(sheet->focus->outline, figure->event);
    const bool is_inward = figure->source == figure->lane, is_rightward = figure->source < figure->lane;
    const int length =
        is_inward ? sheet->lane_width - 1 : abs(figure->lane - figure->source) * sheet->lane_width + 1;
    const Rect shaft = lane_part(sheet, MIN(figure->lane, figure->source), figure->row, length, 1);
    const bool is_double = arrow->kind == EVENT_MATCH && arrow->is_rendezvous;
    const bool is_selected = figure->event == sheet->focus->message.match;
    rect_fill(shaft, style, is_double ? U'═' : arrow->kind == EVENT_ARRIVAL ? U'╌' : U'─');

    static const char *const TAILS[2][2][2] = {{{"┤", "├"}, {"╡", "╞"}}, {{"╯", "╰"}, {"╛", "╘"}}};
    Pen tail = rect_pen(shaft, is_rightward ? 0 : length - 1, 0);
    if (!is_inward)
        pen_print(&tail, style, "%s", TAILS[is_selected][is_double][is_rightward]);
    Pen head = rect_pen(shaft, is_rightward ? length - 2 : 0, 0);
    pen_print(&head, style, is_rightward ? "▶%s" : "%s◀", head_of(sheet, figure->event));

    g_autofree char *caption = caption_of(sheet, arrow);
    const int columns = text_columns(caption);
    Pen middle = rect_pen(shaft, is_rightward ? length - 3 - columns : 3, 0);
    if (columns + 4 <= length)
        pen_print(&middle, style, "%s", caption);
    return shaft;
}

/* A line of text runs on over the lanes to its right that have nothing in its row. */
static int room_for(const Sheet *sheet, const Figure *figure)
{
    const EventKind kind = outline_at(sheet->focus->outline, figure->event)->kind;
    if (kind != EVENT_OUTPUT && kind != EVENT_STEER)
        return sheet->lane_width - 1;
    int room = sheet->rect.width;
    for (unsigned i = 0; i < sheet->chart->figures->len; i++) {
        const Figure *other = figure_at(sheet, i);
        const int distance = MIN(other->lane, other->source) - figure->lane;
        if (other->row == figure->row && distance > 0)
            room = MIN(room, distance * sheet->lane_width - 1);
    }
    return room;
}

static Rect draw_label(const Sheet *sheet, const Figure *figure, Style style)
{
    const Rect room = lane_part(sheet, figure->lane, figure->row, room_for(sheet, figure), 1);
    g_autofree char *label = label_of(sheet->focus, figure->event, room.width);
    Pen pen = rect_pen(room, 0, 0);
    pen_print(&pen, style, "%s", label);
    return rect_part(room, 0, 0, pen.x, 1);
}

/* The selected message runs down its sender's lane, from the call that sent it to its arrow. */
static void draw_way(const Sheet *sheet)
{
    const Focus *focus = sheet->focus;
    const Brief *send = outline_at(focus->outline, focus->message.send);
    if (!lanes_show(sheet->lanes, send->rank))
        return;
    const Figure *start = find_figure(sheet, focus->message.send),
                 *end = find_figure(sheet, focus->message.match);
    const int first = start ? start->row + 1 : 0;
    const int last = end && end->event == focus->message.match ? end->row : sheet->chart->rows;
    if (!focus->message.match || last < sheet->chart->rows)
        rect_fill(lane_part(sheet, lane_of(sheet->lanes, send->rank), first, 1, last - first),
                  send->is_rendezvous ? STYLE_RENDEZVOUS : STYLE_EAGER, U'┃');
}

static void draw_figures(const Sheet *sheet, Rect clock, const Figure *cursor)
{
    const Figure *send = find_figure(sheet, sheet->focus->message.send);
    const Figure *receive = find_figure(sheet, sheet->focus->message.receive);
    SimTime shown_time = -1;
    for (unsigned i = 0; i < sheet->chart->figures->len; i++) {
        const Figure *figure = figure_at(sheet, i);
        const Brief *brief = outline_at(sheet->focus->outline, figure->event);
        if (figure->row < sheet->top || figure->row >= sheet->top + sheet->rect.height)
            continue;
        Style style = style_of(sheet, figure->event);
        if ((figure == send || figure == receive) && style != STYLE_ERROR)
            style = STYLE_KEY;
        const Rect drawn =
            is_arrow(brief) ? draw_arrow(sheet, figure, style) : draw_label(sheet, figure, style);
        rect_link(drawn, figure->event);
        if (figure == cursor)
            rect_highlight(drawn);
        if (brief->time != shown_time) {
            g_autofree char *time = time_format(shown_time = brief->time);
            Pen pen = rect_pen(clock, 0, MAX(figure->row - sheet->top, 0));
            pen_print(&pen, STYLE_FAINT, "%*s", CLOCK_WIDTH - 1, time);
        }
    }
}

/* Under its heading, each lane names its last call that has scrolled out of sight; the selected message's
 * send and receive come before any other. */
static void draw_reminders(const Sheet *sheet, Rect row)
{
    const Figure *send = find_figure(sheet, sheet->focus->message.send);
    const Figure *receive = find_figure(sheet, sheet->focus->message.receive);
    g_autofree const Figure **last = g_new0(const Figure *, sheet->lanes->lanes->len);
    for (unsigned i = 0; i < sheet->chart->figures->len; i++) {
        const Figure *figure = figure_at(sheet, i), *held = last[figure->lane];
        if (figure->row < sheet->top &&
            outline_at(sheet->focus->outline, figure->event)->kind == EVENT_CALL &&
            (!held || (held != send && held != receive)))
            last[figure->lane] = figure;
    }
    for (unsigned lane = 0; lane < sheet->lanes->lanes->len; lane++) {
        const Figure *figure = last[lane];
        if (!figure)
            continue;
        const Rect room = rect_part(row, (int)lane * sheet->lane_width, 0, sheet->lane_width - 1, 1);
        g_autofree char *label = label_of(sheet->focus, figure->event, room.width);
        Pen pen = rect_pen(room, 0, 0);
        pen_print(&pen, figure == send || figure == receive ? STYLE_KEY : STYLE_FAINT, "%s", label);
        rect_link(room, figure->event);
    }
}

/* ---- The view ---- */

/* Nothing moves while the cursor stays in sight. After a jump it goes low, as causes lie above. */
static int choose_top(Timeline *timeline, const Sheet *sheet, const Figure *cursor)
{
    const int height = sheet->rect.height, margin = height > 5, row = cursor ? cursor->row : 0;
    const Figure *pinned = find_figure(sheet, timeline->pinned_event);
    int top = row - (height - 1 - height / 4);
    if (pinned && abs(pinned->row - row) < height)
        top = MAX(MIN(pinned->row - timeline->pinned_y, row - margin), row + margin - (height - 1));
    top = MAX(MIN(top, sheet->chart->rows - height), 0);
    timeline->pinned_event = cursor ? cursor->event : 0;
    timeline->pinned_y = row - top;
    return top;
}

static void draw(Pane *pane)
{
    Timeline *timeline = pane->state;
    Rect rect = rect_part(pane->rect, 1, 0, pane->rect.width - 1, pane->rect.height);
    Rect clock = rect_cut_left(&rect, timeline->chart.is_timed ? CLOCK_WIDTH : 0);
    const int ranks = (int)trace_run(pane->focus->trace)->ranks,
              width = rect.width + 1; /* the last needs no gap */
    lanes_arrange(&timeline->lanes, pane->focus,
                  MAX(ranks * NARROWEST_LANE <= width ? ranks : width / USUAL_LANE, 1));
    const int lanes = (int)timeline->lanes.lanes->len;
    if (!lanes)
        return;
    const Rect headings = rect_cut_top(&rect, rect.height > 6 ? 2 : rect.height > 1);
    const Rect reminders = rect_cut_top(&rect, rect.height > 6);
    rect_cut_top(&clock, headings.height + reminders.height);
    chart_arrange(&timeline->chart, &timeline->lanes, pane->focus, lanes * (rect.height + 8));

    Sheet sheet = {pane->focus,
                   &timeline->lanes,
                   &timeline->chart,
                   rect,
                   CLAMP(width / lanes, NARROWEST_LANE, WIDEST_LANE),
                   0};
    const Figure *cursor = find_figure(&sheet, pane->focus->event);
    sheet.top = choose_top(timeline, &sheet, cursor);
    for (int lane = 0; lane < lanes; lane++)
        draw_heading(&sheet, rect_part(headings, lane * sheet.lane_width, 0, sheet.lane_width - 1, 2),
                     lane_at(&timeline->lanes, lane));
    draw_reminders(&sheet, reminders);
    draw_lifelines(&sheet);
    draw_way(&sheet);
    draw_figures(&sheet, clock, cursor);
}

/* Along the selected rank's lane. */
static void scroll(Pane *pane, int rows)
{
    Focus *focus = pane->focus;
    const Timeline *timeline = pane->state;
    const int step = rows < 0 ? -1 : 1;
    int64_t reached = focus->event;
    for (int64_t event = reached + step; rows && event >= 1 && event <= outline_length(focus->outline);
         event += step)
        if (outline_at(focus->outline, event)->rank == focus->rank &&
            chart_takes(&timeline->chart, focus, event)) {
            reached = event;
            rows -= step;
        }
    if (reached != focus->event)
        focus_move(focus, reached);
}

static void switch_time(Pane *pane)
{
    ((Timeline *)pane->state)->chart.is_timed ^= true;
}

static void switch_detail(Pane *pane)
{
    ((Timeline *)pane->state)->chart.is_detailed ^= true;
}

static void *open_timeline(G_GNUC_UNUSED Focus *focus)
{
    Timeline *timeline = g_new0(Timeline, 1);
    lanes_init(&timeline->lanes);
    timeline->chart.figures = g_array_new(FALSE, FALSE, sizeof(Figure));
    return timeline;
}

static void close_timeline(void *state)
{
    Timeline *timeline = state;
    lanes_clear(&timeline->lanes);
    g_array_unref(timeline->chart.figures);
    g_free(timeline);
}

static const ViewAction ACTIONS[] = {
    {'t', "time", "logical or simulated time", switch_time},
    {'z', "zoom", "packets and phases too", switch_detail},
    {0},
};

const View TIMELINE_VIEW = {"timeline", draw, open_timeline, close_timeline, ACTIONS, .scroll = scroll};
