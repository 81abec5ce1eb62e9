/* The source of a call beside that of its match, each with its stack. */
#include "ui/models/sources.h"
#include "ui/tui/views/parts.h"
#include "ui/tui/views/views.h"

#include <string.h>

enum { NARROWEST_PAIR = 60, GUTTER = 2 };

typedef struct {
    Sources *sources;
    int64_t event; /* what follows holds while the cursor stays here */
    int depth, scroll;
} State;

typedef struct {
    const char *role, *call; /* either may be NULL */
    int rank;
    const Stack *stack;
    int64_t event;
} Side;

typedef struct {
    Side sides[2];
    int count;
} Pair;

static void *open_state(Focus *focus)
{
    return g_memdup2(&(State){.sources = sources_new(focus->trace)}, sizeof(State));
}

static void close_state(void *state)
{
    sources_free(((State *)state)->sources);
    g_free(state);
}

/* ---- Which places ---- */

static void add_side(Pair *pair, Side side)
{
    if (pair->count < (int)G_N_ELEMENTS(pair->sides))
        pair->sides[pair->count++] = side;
}

static void add_end(Pair *pair, Trace *trace, const Passage *end)
{
    const TraceRecord *record = end ? passage_record(trace, end) : NULL;
    if (record)
        add_side(pair, (Side){end->is_send ? "send" : "receive", record->call, end->rank, record->stack,
                              end->event});
}

static void add_last_call(Pair *pair, const Focus *focus, int rank)
{
    const CallSpan *span = index_call(focus->trace, rank, focus->event);
    const TraceRecord *call = span ? trace_event(focus->trace, EVENT_CALL, span->entry) : NULL;
    if (call)
        add_side(pair, (Side){has_happened(span->exit, focus->event - 1) ? "after" : "in", call->call, rank,
                              call->stack, call->event});
}

static void add_finding_sites(Pair *pair, const Focus *focus)
{
    const Finding *finding = focus->finding >= 0 && (unsigned)focus->finding < focus->findings->len
                                 ? focus->findings->pdata[focus->finding]
                                 : NULL;
    if (!finding || focus->event != focus_event_of_finding(focus, focus->finding))
        return;
    for (unsigned i = 0; i < finding->lines->len; i++) {
        const FindingLine *line = finding->lines->pdata[i];
        if (line->stack && !(pair->count && pair->sides[0].stack == line->stack))
            add_side(pair, (Side){line->label ? line->label + strspn(line->label, " ") : NULL, line->call,
                                  line->rank, line->stack, 0});
    }
    if (pair->count && pair->sides[0].rank != focus->rank && focus->record->rank != focus->rank)
        pair->count = 0; /* the user has picked another rank */
}

static Pair pair_at(const Focus *focus)
{
    const TraceRecord *record = focus->record;
    const bool is_own = record->rank == focus->rank || record->rank == NO_RANK;
    const Ends ends = ends_at_cursor(focus);
    const bool receives = ends.receive && ends.receive->rank == focus->rank;
    Pair pair = {0};
    add_end(&pair, focus->trace, receives ? ends.receive : ends.send);
    add_end(&pair, focus->trace, receives ? ends.send : ends.receive);
    const Passage *lone = pair.count == 1 ? (ends.send ? ends.send : ends.receive) : NULL;
    if (lone && lone->peer >= 0) /* it is never matched, so show what the other rank does instead */
        add_last_call(&pair, focus, lone->rank == focus->rank ? lone->peer : focus->rank);
    if (!pair.count)
        add_finding_sites(&pair, focus);
    if (!pair.count && is_own && record->stack) {
        const bool is_origins =
            outline_at(focus->outline, record->event)->is_landing && record->kind == EVENT_EFFECT;
        add_side(&pair, (Side){NULL, record->call, is_origins ? (int)record->peer : focus->rank,
                               record->stack, record->event});
        if (record->other_stack)
            add_side(&pair, (Side){"see also", record->other_call, focus->rank, record->other_stack, 0});
    }
    if (!pair.count)
        add_last_call(&pair, focus, focus->rank);
    return pair;
}

/* ---- Drawing one ---- */

static void draw_heading(Rect row, const Side *side, const Frame *frame)
{
    Pen pen = rect_pen(row, 0, 0);
    if (frame) {
        pen_take(&pen, STYLE_PLACE, frame_format(frame));
        pen_print(&pen, STYLE_PLAIN, "  ");
    }
    pen_print(&pen, STYLE_HEADING, "rank %d", side->rank);
    const bool is_plain_from_call = side->role && side->call && row.width < NARROWEST_PAIR &&
                                    (g_str_equal(side->role, "send") || g_str_equal(side->role, "receive"));
    if (side->role && !is_plain_from_call)
        pen_print(&pen, STYLE_HEADING, " %s", side->role);
    if (side->call)
        pen_print(&pen, STYLE_HEADING, " %s", side->call);
    rect_link(row, side->event);
}

static void draw_stack(Rect rect, const Stack *stack, int depth)
{
    const int first = MAX(depth - rect.height + 1, 0);
    for (int y = 0; y < rect.height; y++) {
        const Frame *frame = &stack->frames[first + y];
        Pen pen = rect_pen(rect, 0, y);
        pen_print(&pen, STYLE_STRONG, first + y == depth ? "▸ " : "  ");
        pen_take(&pen, STYLE_PLACE, frame_format(frame));
        if (frame->file && frame->function)
            pen_print(&pen, STYLE_PLAIN, " in %s", frame->function);
    }
}

static void draw_notice(Rect rect, Style style, const char *text)
{
    g_auto(GStrv) lines = text_wrap(text, MAX(rect.width, 1));
    for (int y = 0; lines[y]; y++) {
        Pen pen = rect_pen(rect, 0, y);
        pen_print(&pen, style, "%s", lines[y]);
    }
}

/* The call's own line is wrapped, so that all its arguments show. Returns how many rows it takes. */
static int draw_whole_line(Rect rect, int y, const char *line)
{
    const int indent = (int)MIN(strspn(line, " "), (size_t)rect.width / 4);
    g_auto(GStrv) parts = text_wrap(line + strspn(line, " "), MAX(rect.width - indent, 1));
    int rows = 0;
    for (; parts[rows]; rows++) {
        Pen pen = rect_pen(rect, indent, y + rows);
        pen_print(&pen, STYLE_STRONG, "%s", parts[rows]);
    }
    return MAX(rows, 1);
}

/* The indentation that all the lines share is dropped, since half a screen is narrow. */
static void draw_lines(Rect rect, const SourceFile *file, int first, int marked, int left)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    size_t indent = SIZE_MAX;
    for (int number = first; number <= file->count && number < first + rect.height; number++) {
        char *line = g_strchomp(expand_tabs(file->lines[number - 1]));
        g_ptr_array_add(lines, line);
        indent = *line ? MIN(indent, strspn(line, " ")) : indent;
    }
    const Rect numbers = rect_cut_left(&rect, g_snprintf(NULL, 0, "%d", file->count) + GUTTER);
    for (int i = 0, y = 0; i < (int)lines->len; i++) {
        const char *line = lines->pdata[i];
        const bool is_marked = first + i == marked;
        Pen pen = rect_pen(numbers, 0, y);
        pen_print(&pen, is_marked ? STYLE_STRONG : STYLE_FAINT, "%*d%s", numbers.width - GUTTER, first + i,
                  is_marked ? "▸" : "");
        line += *line ? indent : 0;
        if (is_marked && !left) {
            y += draw_whole_line(rect, y, line);
        } else {
            pen = rect_pen(rect, -left, y++);
            pen_print(&pen, is_marked ? STYLE_STRONG : STYLE_PLAIN, "%s", line);
        }
    }
}

static void draw_file(const Pane *pane, Rect rect, const Frame *frame)
{
    const State *state = pane->state;
    const SourceFile *file = sources_find(state->sources, frame->file);
    if (!file->lines) {
        draw_notice(rect, STYLE_WARNING, file->caveat);
        return;
    }
    if (file->caveat || frame->line > file->count)
        draw_notice(rect_cut_top(&rect, 1), STYLE_WARNING,
                    file->caveat ? file->caveat : "the file has no such line");
    const int wanted =
        CLAMP(frame->line, 1, file->count) - (rect.height - 1) / 2 + (pane->is_inset ? 0 : state->scroll);
    draw_lines(rect, file, MAX(MIN(wanted, file->count - rect.height + 1), 1), frame->line, pane->left);
}

static void draw_side(const Pane *pane, Rect rect, const Side *side, int stack_rows)
{
    const int frames = side->stack ? (int)side->stack->depth : 0;
    const int depth = MIN(((const State *)pane->state)->depth, frames - 1);
    const Frame *frame = frames ? &side->stack->frames[depth] : NULL;
    draw_heading(rect_cut_top(&rect, 1), side, frame);
    if (stack_rows) {
        Rect below = rect_cut_bottom(&rect, stack_rows + 1);
        rect_fill(rect_cut_top(&below, 1), STYLE_FAINT, U'─');
        draw_stack(rect_cut_top(&below, frames), side->stack, depth);
    }
    if (frame && frame->file)
        draw_file(pane, rect, frame);
    else if (!trace_run(pane->focus->trace)->executable_hash && !trace_run(pane->focus->trace)->is_recording)
        draw_notice(rect, STYLE_FAINT, "this trace is of an algorithm alone, with no program");
    else
        draw_notice(rect, STYLE_FAINT, "to see its source, compile with -g and do not strip the program");
}

static int deepest_of(const Pair *pair)
{
    int frames = 0;
    for (int i = 0; i < pair->count; i++)
        frames = MAX(frames, pair->sides[i].stack ? (int)pair->sides[i].stack->depth : 0);
    return frames;
}

static void draw(Pane *pane)
{
    State *state = pane->state;
    if (state->event != pane->focus->event)
        *state = (State){.sources = state->sources, .event = pane->focus->event};
    const Pair pair = pair_at(pane->focus);
    if (!pair.count) {
        draw_remark(pane, STYLE_FAINT, "rank %d has made no MPI call yet", pane->focus->rank);
        return;
    }
    state->depth = MAX(MIN(state->depth, deepest_of(&pair) - 1), 0);
    Rect first = pane->rect, second = {0};
    if (pair.count > 1 && first.width >= NARROWEST_PAIR) {
        second = rect_cut_right(&first, first.width / 2);
        rect_fill(rect_cut_left(&second, 1), STYLE_FAINT, U'│');
    } else if (pair.count > 1) {
        second = rect_cut_bottom(&first, first.height / 2);
    }
    const int stack_rows = pane->is_inset ? 0 : MIN(deepest_of(&pair), first.height / 3);
    for (int i = 0; i < pair.count; i++)
        draw_side(pane, i ? second : first, &pair.sides[i], stack_rows);
}

/* ---- Keys ---- */

static void scroll(Pane *pane, int rows)
{
    State *state = pane->state;
    const Pair pair = pair_at(pane->focus);
    int least = 0, most = 0;
    for (const Side *side = pair.sides; side < pair.sides + pair.count; side++) {
        const Stack *stack = side->stack;
        const Frame *frame =
            stack && stack->depth ? &stack->frames[MIN((unsigned)state->depth, stack->depth - 1)] : NULL;
        if (frame && frame->file) {
            const int count = sources_find(state->sources, frame->file)->count,
                      line = CLAMP(frame->line, 0, count);
            least = MIN(least, -line);
            most = MAX(most, count - line);
        }
    }
    state->scroll = (int)CLAMP((int64_t)state->scroll + rows, least, most);
}

static void change_frame(Pane *pane, int by)
{
    State *state = pane->state;
    const int depth = state->event == pane->focus->event ? state->depth : 0;
    *state = (State){state->sources, pane->focus->event, MAX(depth + by, 0), 0};
}

static void go_to_caller(Pane *pane)
{
    change_frame(pane, 1);
}

static void go_to_callee(Pane *pane)
{
    change_frame(pane, -1);
}

const View SOURCE_VIEW = {
    .name = "source",
    .draw = draw,
    .open = open_state,
    .close = close_state,
    .actions = (const ViewAction[]){{'+', "up", "show the callers' lines", go_to_caller},
                                    {'-', "down", "back towards the MPI calls", go_to_callee},
                                    {0}},
    .scroll = scroll,
};
