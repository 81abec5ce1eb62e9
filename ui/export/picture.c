#include "ui/export/picture.h"

#include "sim/trace/cursor.h"
#include "ui/export/squeeze.h"
#include "ui/export/walk.h"
#include "ui/export/wording.h"
#include "ui/report/description.h"

#include <string.h>

enum {
    ALL_ROOMY = 16, /* up to this many lanes */
    SOME_ROOMY = 6, /* of more */
    THIN_LANES_HEIGHT = 600,
    THICKEST_THIN_LANE = 16,
    LONGEST_WORDS = 48,
    SPACING = 3,
    GAP = 22,
    HOP = 24,
    STEP = 12,
    FULL_STEPS = 4,
    MOST_BOXES = 100000,
    MOST_ARROWS = 10000, /* that anyone could tell apart */
};

/* Where a rank has got to. */
typedef struct {
    double x;
    int depth, steps; /* of calls; and arrows' ends in the outermost */
    Box call;         /* the outermost */
    SimTime entered;
    bool is_shown;    /* that call */
    bool has_skipped; /* a call since the last that is shown */
} Pen;

typedef struct {
    Picture *picture;
    Trace *trace;
    const Excerpt *excerpt;
    Pen *pens;
    GHashTable *marked; /* the sends and receives that the finding's calls began, by event */
} Plotter;

/* ---- Lanes ---- */

/* Returns whether that is news. */
static bool make_roomy(Lane *lanes, int ranks, const Excerpt *excerpt, int rank)
{
    if (rank < 0 || rank >= ranks || !excerpt->starts[rank] || lanes[rank].is_roomy)
        return false;
    return lanes[rank].is_roomy = true;
}

/* The ranks of the finding's sites, and then those nearest to the first of them. */
static void choose_roomy_lanes(Lane *lanes, int ranks, const Excerpt *excerpt, int shown)
{
    const GPtrArray *lines = excerpt->finding ? excerpt->finding->lines : NULL;
    int left = shown <= ALL_ROOMY ? shown : SOME_ROOMY, centre = NO_RANK;
    for (unsigned i = 0; left && lines && i < lines->len; i++) {
        const int rank = ((const FindingLine *)lines->pdata[i])->rank;
        if (!make_roomy(lanes, ranks, excerpt, rank))
            continue;
        left--;
        centre = centre == NO_RANK ? rank : centre;
    }
    for (int step = 1; left && step <= 2 * ranks; step++)
        left -= make_roomy(lanes, ranks, excerpt, step % 2 ? centre + (step + 1) / 2 : centre - step / 2);
}

static void lay_out_lanes(Picture *picture, int ranks, const Excerpt *excerpt)
{
    int shown = 0;
    for (int rank = 0; rank < ranks; rank++)
        shown += excerpt->starts[rank] != 0;
    choose_roomy_lanes(picture->lanes, ranks, excerpt, shown);
    const double thin = MIN((double)THIN_LANES_HEIGHT / MAX(shown, 1), THICKEST_THIN_LANE);
    for (int rank = 0; rank < ranks; rank++) {
        Lane *lane = &picture->lanes[rank];
        lane->top = picture->height;
        if (excerpt->starts[rank])
            lane->height = lane->is_roomy ? ROOMY_LANE : thin;
        picture->height += lane->height;
    }
}

/* ---- Boxes ---- */

char *box_title(Trace *trace, const Box *box, bool in_full)
{
    const TraceRecord *call = in_full ? trace_event(trace, EVENT_CALL, box->event) : NULL;
    g_autofree char *title = call ? describe_event(trace, call) : wording_text(box->call, "");
    return g_strdup(g_str_has_prefix(title, "MPI_") ? title + strlen("MPI_") : title);
}

char *box_place(const Box *box)
{
    g_autofree char *place = box->stack && box->stack->depth ? frame_format(&box->stack->frames[0]) : NULL;
    return wording_text(place, "");
}

static double measure_words(Trace *trace, const Box *box)
{
    g_autofree char *title = box_title(trace, box, box->site);
    g_autofree char *place = box_place(box);
    const long letters = MAX(g_utf8_strlen(title, -1), g_utf8_strlen(place, -1));
    return (double)MIN(letters, LONGEST_WORDS) * LETTER_WIDTH + 2 * BOX_PADDING;
}

static void enter(Plotter *plotter, Pen *pen, const Moment *moment)
{
    if (!pen->depth++) {
        pen->entered = moment->time;
        pen->call = (Box){moment->rank, moment->event, moment->record->call, .stack = moment->record->stack};
    }
    if (!pen->call.site)
        pen->call.site = g_hash_table_lookup(plotter->excerpt->sites, GSIZE_TO_POINTER(moment->event));
}

static void open_box(Plotter *plotter, Pen *pen)
{
    Box *box = &pen->call;
    box->follows_gap = pen->has_skipped;
    box->left = pen->x += pen->has_skipped ? GAP : SPACING;
    box->words = measure_words(plotter->trace, box);
    pen->is_shown = true;
    pen->has_skipped = false;
    pen->steps = 0;
}

static void leave(Plotter *plotter, Pen *pen, const Moment *moment)
{
    if (--pen->depth)
        return;
    pen->has_skipped = !pen->is_shown;
    if (!pen->is_shown)
        return;
    Box *box = &pen->call;
    box->right = pen->x = MAX(pen->x + STEP, box->left + box->words);
    box->has_returned = moment->record;
    g_array_append_val(plotter->picture->boxes, *box);
    pen->is_shown = false;
}

/* ---- Arrows and signs ---- */

/* Steps get shorter, so that a call with a thousand messages still fits. */
static double shortened(const Pen *pen, double length)
{
    return length * FULL_STEPS / MAX(pen->steps, FULL_STEPS);
}

static double take_step(Pen *pen, double not_before)
{
    pen->steps++;
    return pen->x = MAX(pen->x + shortened(pen, STEP), not_before);
}

static bool is_marked(const Plotter *plotter, const Transfer *transfer)
{
    return g_hash_table_contains(plotter->marked, GSIZE_TO_POINTER(transfer->event));
}

/* A message's note is its arrow's position, from 1. */
static Arrow *arrow_of(Plotter *plotter, Transfer *message)
{
    GArray *arrows = plotter->picture->arrows;
    if (message->peer < 0)
        return NULL;
    if (!message->note) {
        const Arrow arrow = {message->rank,
                             (int)message->peer,
                             message->event,
                             NOT_SHOWN,
                             NOT_SHOWN,
                             .is_collective = message->collective,
                             .is_marked = is_marked(plotter, message)};
        message->note = g_array_append_val(arrows, arrow)->len;
    }
    return &g_array_index(arrows, Arrow, message->note - 1);
}

static void thin_out_arrows(Picture *picture)
{
    GArray *arrows = picture->arrows;
    if (arrows->len <= MOST_ARROWS)
        return;
    unsigned kept = 0;
    for (unsigned i = 0; i < arrows->len; i++) {
        const Arrow arrow = g_array_index(arrows, Arrow, i);
        if (arrow.is_marked || (picture->lanes[arrow.from].is_roomy && picture->lanes[arrow.to].is_roomy))
            g_array_index(arrows, Arrow, kept++) = arrow;
    }
    picture->arrows_left_out = arrows->len - kept;
    g_array_set_size(arrows, kept);
}

static void send(Plotter *plotter, Pen *pen, Transfer *message)
{
    Arrow *arrow = arrow_of(plotter, message);
    const double x = take_step(pen, 0);
    if (arrow)
        arrow->start = x;
}

/* A call that finds its message waiting moves to the right of the send, lest it seem to have waited. */
static double take_message(Pen *pen, const Arrow *arrow, SimTime time)
{
    const double x = take_step(pen, arrow ? arrow->start + shortened(pen, HOP) : 0);
    if (pen->is_shown && pen->steps == 1 && time == pen->entered)
        pen->call.left = x - STEP;
    return x;
}

static void match(Plotter *plotter, Pen *pen, const Moment *moment, bool is_shown)
{
    Transfer *message = moment->transfer;
    is_shown |=
        message->note && is_marked(plotter, message->receive) && plotter->excerpt->starts[moment->rank];
    Arrow *arrow = is_shown || message->note ? arrow_of(plotter, message) : NULL;
    const double x = is_shown ? take_message(pen, arrow, moment->time) : NOT_SHOWN;
    if (!arrow)
        return;
    arrow->end = x;
    arrow->is_matched = true;
    arrow->is_marked |= is_marked(plotter, message->receive);
}

static void add_sign(Plotter *plotter, Pen *pen, const Moment *moment)
{
    const EventKind kind = moment->record->kind;
    const bool is_trouble = kind == EVENT_MISUSE || kind == EVENT_ERROR || kind == EVENT_ABORT ||
                            kind == EVENT_CRASH || kind == EVENT_REFUSAL;
    if (!is_trouble && kind != EVENT_OUTPUT && kind != EVENT_STEER && kind != EVENT_CANCEL)
        return;
    const Sign sign = {moment->rank, moment->event, take_step(pen, 0), is_trouble};
    g_array_append_val(plotter->picture->signs, sign);
    pen->x += shortened(pen, STEP) / 2;
}

static void note_transfer(Plotter *plotter, Pen *pen, const Transfer *transfer)
{
    if (pen->depth && pen->call.site && !transfer->collective)
        g_hash_table_add(plotter->marked, GSIZE_TO_POINTER(transfer->event));
}

static void add_moment(Plotter *plotter, Pen *pen, const Moment *moment, bool is_shown)
{
    switch (moment->kind) {
    case MOMENT_LEAVE:
        leave(plotter, pen, moment);
        break;
    case MOMENT_SEND:
        note_transfer(plotter, pen, moment->transfer);
        if (is_shown)
            send(plotter, pen, moment->transfer);
        break;
    case MOMENT_POST:
        note_transfer(plotter, pen, moment->transfer);
        break;
    case MOMENT_MATCH:
        match(plotter, pen, moment, is_shown);
        break;
    case MOMENT_CANCEL:
    case MOMENT_OTHER:
        pen->call.is_collective |= moment->record->kind == EVENT_COLLECTIVE;
        if (is_shown)
            add_sign(plotter, pen, moment);
        break;
    default:
        break;
    }
}

static bool visit(void *state, const Moment *moment)
{
    Plotter *plotter = state;
    Picture *picture = plotter->picture;
    Pen *pen = &plotter->pens[moment->rank];
    if (moment->kind == MOMENT_ENTER)
        enter(plotter, pen, moment);
    const int64_t start = plotter->excerpt->starts[moment->rank];
    const bool is_shown = start && (moment->event >= start || (pen->depth && pen->call.site));
    if (is_shown && pen->depth && !pen->is_shown)
        open_box(plotter, pen);
    if (is_shown) {
        picture->first_time = MIN(picture->first_time, moment->time);
        picture->last_time = MAX(picture->last_time, moment->time);
    }
    add_moment(plotter, pen, moment, is_shown);
    return picture->boxes->len <= MOST_BOXES;
}

bool picture_lay_out(Picture *picture, Trace *trace, const Excerpt *excerpt, GError **error)
{
    const int ranks = (int)trace_run(trace)->ranks;
    *picture = (Picture){g_new0(Lane, ranks), g_array_new(FALSE, FALSE, sizeof(Box)),
                         g_array_new(FALSE, FALSE, sizeof(Arrow)), g_array_new(FALSE, FALSE, sizeof(Sign)),
                         .first_time = TIME_LIMIT};
    lay_out_lanes(picture, ranks, excerpt);
    g_autofree Pen *pens = g_new0(Pen, ranks);
    g_autoptr(GHashTable) marked = g_hash_table_new(NULL, NULL);
    walk_trace(trace, excerpt->events.last, visit, &(Plotter){picture, trace, excerpt, pens, marked});
    if (picture->boxes->len > MOST_BOXES)
        return fail(
            error, STATUS_BAD_INPUT,
            "that is over %d calls, too many for a picture; narrow it with --rank, --events or --calls",
            MOST_BOXES);
    picture->first_time = MIN(picture->first_time, picture->last_time);
    for (int rank = 0; rank < ranks; rank++)
        picture->width = MAX(picture->width, pens[rank].x + HOP);
    thin_out_arrows(picture);
    squeeze_picture(picture);
    return true;
}

void picture_clear(Picture *picture)
{
    g_free(picture->lanes);
    g_clear_pointer(&picture->boxes, g_array_unref);
    g_clear_pointer(&picture->arrows, g_array_unref);
    g_clear_pointer(&picture->signs, g_array_unref);
}
