/* A picture for a bug report: the finding in words, the lanes, and a key. It has no script and loads nothing.
 */
#include "ui/export/export.h"

#include "sim/base/text.h"
#include "sim/trace/cursor.h"
#include "ui/export/calls.h"
#include "ui/export/picture.h"
#include "ui/export/sheet.h"
#include "ui/export/wording.h"
#include "ui/report/description.h"

#include <inttypes.h>
#include <math.h>

#define REPORT_LETTER_WIDTH 7.25
enum {
    MARGIN = 16,
    LINE_HEIGHT = 16,
    SMALL_LINE = 11,
    NAME_LETTERS = 14,
    NAMES_WIDTH = 96,
    NARROWEST = 860,
    REPORT_LETTERS = 200,
    THINNEST = 3, /* lane that still has a gap below it */
    STUB = 11,    /* what is drawn of an arrow whose other end is not */
};

typedef struct {
    Sheet *sheet;
    Trace *trace;
    const Picture *picture;
    Point origin; /* of the lanes */
    double width; /* of the lanes */
} Drawing;

static double middle_of(const Drawing *drawing, int rank)
{
    const Lane *lane = &drawing->picture->lanes[rank];
    return drawing->origin.y + lane->top + lane->height / 2;
}

static double box_height(const Lane *lane)
{
    if (lane->is_roomy)
        return BOX_HEIGHT;
    return lane->height > THINNEST ? lane->height * 3 / 4 : lane->height;
}

/* A new string that tells all about an event, or NULL. */
static char *hint_for(Trace *trace, EventKind kind, int64_t event)
{
    const TraceRecord *record = trace_event(trace, kind, event);
    if (!record)
        return NULL;
    g_autofree char *time = time_format(record->time);
    g_autofree char *place = wording_place(record->stack);
    g_autofree char *what = describe_event(trace, record);
    return g_strchomp(g_strdup_printf("#%" PRId64 " at %s: %s\n%s", event, time, what, place));
}

/* ---- Lanes ---- */

static void draw_name(const Drawing *drawing, int rank, bool with_host)
{
    const Point end = {drawing->origin.x - BOX_PADDING, middle_of(drawing, rank) + (with_host ? -2 : 3)};
    g_autofree char *name = g_strdup_printf("rank %d", rank);
    sheet_text(drawing->sheet, with_host ? "right bold" : "right dim", end, name, NAME_LETTERS);
    g_autofree char *host = wording_text(with_host ? trace_host(drawing->trace, rank) : NULL, "");
    sheet_text(drawing->sheet, "right dim", (Point){end.x, end.y + SMALL_LINE}, host, NAME_LETTERS);
}

/* Of thin lanes, every first, tenth or hundredth has its name, as there is room. */
static void draw_lanes(const Drawing *drawing)
{
    bool is_striped = false;
    for (int rank = 0, position = 0; rank < trace_run(drawing->trace)->ranks; rank++) {
        const Lane *lane = &drawing->picture->lanes[rank];
        if (!lane->height)
            continue;
        if (lane->is_roomy && (is_striped = !is_striped))
            sheet_rectangle(drawing->sheet, "stripe", (Point){MARGIN, drawing->origin.y + lane->top},
                            (Point){NAMES_WIDTH + drawing->width, lane->height}, NULL);
        const int interval = (int)pow(10, MAX(ceil(log10(SMALL_LINE / lane->height)), 0));
        if (position++ % interval == 0)
            draw_name(drawing, rank, lane->is_roomy);
    }
}

/* ---- Calls ---- */

static const char *colour_of(const Box *box)
{
    if (box->site)
        return "site";
    if (!box->has_returned)
        return "open";
    if (box->is_collective)
        return "collective";
    const CallTraits *traits = call_traits_named(box->call);
    return traits && traits->communicates ? "messages" : "local";
}

static double right_of(const Drawing *drawing, const Box *box)
{
    return box->has_returned ? box->right : drawing->width;
}

static void draw_box(const Drawing *drawing, const Box *box)
{
    const Lane *lane = &drawing->picture->lanes[box->rank];
    g_autofree char *style = g_strconcat(colour_of(box), lane->is_roomy ? " edged" : " thin", NULL);
    g_autofree char *hint =
        lane->height >= SMALL_LINE ? hint_for(drawing->trace, EVENT_CALL, box->event) : NULL;
    sheet_rectangle(
        drawing->sheet, style,
        (Point){drawing->origin.x + box->left, middle_of(drawing, box->rank) - box_height(lane) / 2},
        (Point){right_of(drawing, box) - box->left, box_height(lane)}, hint);
}

static void draw_words(const Drawing *drawing, const Box *box)
{
    const Lane *lane = &drawing->picture->lanes[box->rank];
    if (box_height(lane) < SMALL_LINE)
        return;
    Sheet *sheet = drawing->sheet;
    const double x = drawing->origin.x + box->left + BOX_PADDING, y = middle_of(drawing, box->rank);
    const long room = lround((right_of(drawing, box) - box->left - 2 * BOX_PADDING) / LETTER_WIDTH);
    g_autofree char *full = box_title(drawing->trace, box, true);
    g_autofree char *brief = box_title(drawing->trace, box, false);
    sheet_text(sheet, box->site ? "bold" : "call", (Point){x, y + (lane->is_roomy ? -2 : 3)},
               box->site || g_utf8_strlen(full, -1) <= room ? full : brief, room);
    if (!lane->is_roomy)
        return;
    g_autofree char *place = box_place(box);
    g_autofree char *label = wording_text(box->site ? box->site->label : NULL, "");
    sheet_text(sheet, "dim", (Point){x, y + SMALL_LINE - 1}, place, room);
    sheet_text(
        sheet, "alarm bold right",
        (Point){x + right_of(drawing, box) - box->left - BOX_PADDING, y - BOX_HEIGHT / 2.0 - BOX_PADDING},
        label, NAME_LETTERS);
    if (box->follows_gap)
        sheet_text(sheet, "dim right", (Point){x - 3 * BOX_PADDING, y + 1}, "…", 1);
}

/* ---- Messages ---- */

static const char *ink_of(const Arrow *arrow)
{
    if (arrow->is_marked)
        return "named";
    return arrow->is_collective ? "inner" : "plain";
}

/* The more lanes there are, the more arrows lie on top of each other. */
static const char *weight_of(const Arrow *arrow, const Lane *from, const Lane *to)
{
    if (from->is_roomy || to->is_roomy)
        return (from->is_roomy && to->is_roomy) || arrow->is_marked ? "" : " faint";
    return from->height > THINNEST ? " faint" : " faint crowded";
}

/* Arrows run between the edges of boxes, so that they leave the words alone. */
static void draw_arrow(const Drawing *drawing, const Arrow *arrow)
{
    const Lane *from = &drawing->picture->lanes[arrow->from], *to = &drawing->picture->lanes[arrow->to];
    const double down = arrow->to >= arrow->from ? 1 : -1, arrives = arrow->to == arrow->from ? 1 : -down;
    Point start = {drawing->origin.x + arrow->start,
                   middle_of(drawing, arrow->from) + down * box_height(from) / 2};
    Point end = {drawing->origin.x + arrow->end,
                 middle_of(drawing, arrow->to) + arrives * (box_height(to) / 2 + to->is_roomy)};
    const bool has_start = arrow->start != NOT_SHOWN, has_end = arrow->end != NOT_SHOWN;
    if ((!has_start && !to->is_roomy) || (!has_end && !from->is_roomy))
        return;
    if (!has_start)
        start = (Point){end.x - STUB, end.y + arrives * STUB};
    else if (!has_end && arrow->is_marked && !arrow->is_matched && to->height)
        end = (Point){MIN(start.x + ROOMY_LANE, drawing->origin.x + drawing->width), end.y + arrives * STUB};
    else if (!has_end)
        end = (Point){start.x + STUB, start.y + down * STUB};
    const char *weight = has_start && has_end ? weight_of(arrow, from, to) : "";
    g_autofree char *style = g_strconcat(ink_of(arrow), arrow->is_matched ? "" : " loose", weight, NULL);
    g_autofree char *hint = *weight ? NULL : hint_for(drawing->trace, EVENT_SEND, arrow->event);
    sheet_line(drawing->sheet, style, start, end, hint);
}

static void draw_sign(const Drawing *drawing, const Sign *sign)
{
    const Lane *lane = &drawing->picture->lanes[sign->rank];
    if (!lane->is_roomy && !sign->is_trouble)
        return;
    g_autofree char *hint = hint_for(drawing->trace, ANY_EVENT, sign->event);
    sheet_dot(drawing->sheet, sign->is_trouble ? "alarm" : "dim",
              (Point){drawing->origin.x + sign->x, middle_of(drawing, sign->rank) + box_height(lane) / 2},
              sign->is_trouble ? 5 : 3, hint);
}

/* ---- Around the lanes ---- */

/* Draws a caption after a sample of this width, and moves on. */
static void draw_caption(Sheet *sheet, Point *at, double sample, const char *caption)
{
    at->x += sample + BOX_PADDING;
    sheet_text(sheet, "dim", (Point){at->x, at->y + 3}, caption, REPORT_LETTERS);
    at->x += (double)g_utf8_strlen(caption, -1) * LETTER_WIDTH + MARGIN;
}

static void draw_key(Sheet *sheet, double y)
{
    static const char *const BOXES[][2] = {{"site edged", "in the finding"},
                                           {"open edged", "has not returned"},
                                           {"messages edged", "communicates"},
                                           {"collective edged", "collective"},
                                           {"local edged", "other call"}};
    static const char *const LINES[][2] = {
        {"plain", "message"}, {"inner", "inside a collective"}, {"plain loose", "not received yet"}};
    static const char *const DOTS[][2] = {{"alarm", "fault"}, {"dim", "output, cancel or scenario"}};
    Point at = {MARGIN, y};
    for (size_t i = 0; i < G_N_ELEMENTS(BOXES); i++) {
        sheet_rectangle(sheet, BOXES[i][0], (Point){at.x, at.y - 5}, (Point){2 * STUB, 10}, NULL);
        draw_caption(sheet, &at, 2 * STUB, BOXES[i][1]);
    }
    at = (Point){MARGIN, y + LINE_HEIGHT};
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++) {
        sheet_line(sheet, LINES[i][0], at, (Point){at.x + 2 * STUB, at.y}, NULL);
        draw_caption(sheet, &at, 2 * STUB, LINES[i][1]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(DOTS); i++) {
        sheet_dot(sheet, DOTS[i][0], (Point){at.x + 4, at.y}, 4, NULL);
        draw_caption(sheet, &at, 8, DOTS[i][1]);
    }
}

static char *describe_excerpt(const Excerpt *excerpt, const Picture *picture)
{
    g_autofree char *from = time_format(picture->first_time), *to = time_format(picture->last_time);
    GString *text = g_string_new(NULL);
    if (excerpt->calls < INT64_MAX)
        g_string_printf(text, "each rank's last %" PRId64 " call%s in ", excerpt->calls,
                        plural(excerpt->calls));
    g_string_append_printf(text,
                           "events %" PRId64 "-%" PRId64 ", from %s to %s; left to right is order, not time",
                           excerpt->events.first, excerpt->events.last, from, to);
    if (picture->arrows_left_out)
        g_string_append_printf(text, "; %" PRId64 " messages of thin lanes are left out",
                               picture->arrows_left_out);
    return g_string_free(text, FALSE);
}

/* A new vector of lines: the finding, if there is one, and then two about the run and the excerpt. */
static char **compose_heading(Trace *trace, const Excerpt *excerpt, const Picture *picture)
{
    g_autofree char *finding = excerpt->finding ? wording_finding(excerpt->finding) : NULL;
    g_autofree char *run = wording_run(trace), *selection = describe_excerpt(excerpt, picture);
    g_autofree char *all =
        g_strdup_printf("%s%s%s\n%s", finding ? finding : "", finding ? "\n\n" : "", run, selection);
    return g_strsplit(all, "\n", -1);
}

static void draw_heading(Sheet *sheet, char **lines, bool has_finding)
{
    const unsigned count = g_strv_length(lines);
    for (unsigned i = 0; i < count; i++) {
        const char *style = i == 0 && has_finding ? "report bold alarm" : "report";
        sheet_text(sheet, i + 2 < count ? style : "report dim",
                   (Point){MARGIN, MARGIN + SMALL_LINE + i * LINE_HEIGHT}, lines[i], REPORT_LETTERS);
    }
}

static void draw(FILE *stream, Trace *trace, const Excerpt *excerpt, const Picture *picture)
{
    g_auto(GStrv) heading = compose_heading(trace, excerpt, picture);
    double width = MAX(NAMES_WIDTH + picture->width, NARROWEST);
    for (char **line = heading; *line; line++)
        width = MAX(width, (double)MIN(g_utf8_strlen(*line, -1), REPORT_LETTERS) * REPORT_LETTER_WIDTH);
    const Point origin = {MARGIN + NAMES_WIDTH, 2 * MARGIN + g_strv_length(heading) * LINE_HEIGHT};
    const double key = origin.y + picture->height + MARGIN + BOX_PADDING;
    Sheet *sheet =
        sheet_begin(stream, (Point){ceil(width + 2 * MARGIN), ceil(key + LINE_HEIGHT + MARGIN)}, heading[0]);
    const Drawing drawing = {sheet, trace, picture, origin, width - NAMES_WIDTH};

    draw_heading(sheet, heading, excerpt->finding);
    draw_lanes(&drawing);
    for (unsigned i = 0; i < picture->boxes->len; i++)
        draw_box(&drawing, &g_array_index(picture->boxes, Box, i));
    for (unsigned i = 0; i < picture->arrows->len; i++)
        draw_arrow(&drawing, &g_array_index(picture->arrows, Arrow, i));
    for (unsigned i = 0; i < picture->boxes->len; i++)
        draw_words(&drawing, &g_array_index(picture->boxes, Box, i));
    for (unsigned i = 0; i < picture->signs->len; i++)
        draw_sign(&drawing, &g_array_index(picture->signs, Sign, i));
    draw_key(sheet, key);
    sheet_end(sheet);
}

bool export_svg(const Export *export, GError **error)
{
    g_auto(Excerpt) excerpt = {0};
    g_auto(Picture) picture = {0};
    if (!excerpt_choose(&excerpt, export->trace, &export->selection, error) ||
        !picture_lay_out(&picture, export->trace, &excerpt, error))
        return false;
    FILE *stream = target_open(&export->target, error);
    if (!stream)
        return false;
    draw(stream, export->trace, &excerpt, &picture);
    return target_close(&export->target, stream, error);
}
