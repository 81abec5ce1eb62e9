#include "ui/tui/moves.h"

#include "ui/tui/pairing.h"
#include "ui/tui/parting.h"
#include "ui/tui/search.h"

#include <inttypes.h>

/* ---- Steps ---- */

typedef struct {
    const char *noun;
    EventMask kinds;
    bool is_on_rank, is_open, is_overt;
} Stride;

/* How the library agrees on a new communicator or keeps a fence is no message of the program's. */
static bool is_overt(const Outline *outline, const Brief *brief)
{
    const Shape *shape = outline_shape(outline, brief->shape);
    if (brief->kind == EVENT_EFFECT)
        return brief->is_landing;
    return !brief->is_inner || (g_strcmp0(shape->traits->section, call_traits(CALL_Comm_dup)->section) != 0 &&
                                !(shape->call && g_str_has_prefix(shape->call, "MPI_Win_")));
}

static bool is_step(const Focus *focus, Stride stride, int64_t event)
{
    const Brief *brief = outline_at(focus->outline, event);
    return stride.kinds & EVENT_BIT(brief->kind) && (!stride.is_on_rank || brief->rank == focus->rank) &&
           (!stride.is_open || brief->is_open) &&
           (focus->filter ? condition_holds(focus->filter, event)
                          : !stride.is_overt || is_overt(focus->outline, brief));
}

static void step(Order order, Stride stride)
{
    Focus *focus = order.focus;
    const int64_t length = outline_length(focus->outline);
    for (int64_t event = focus->event + order.direction; event >= 1 && event <= length;
         event += order.direction)
        if (is_step(focus, stride, event)) {
            focus_move(focus, event);
            return;
        }
    g_autofree char *rank = stride.is_on_rank ? g_strdup_printf(" on rank %d", focus->rank) : g_strdup("");
    debugger_say(order.debugger, STYLE_WARNING, "no %s %s%s%s%s", order.direction > 0 ? "later" : "earlier",
                 stride.noun, rank, focus->filter ? " passes the filter" : "",
                 order.direction > 0 && order.tab->is_running ? " so far" : "");
}

void move_by_event(Order order)
{
    step(order, (Stride){"event", .kinds = ALL_EVENTS});
}

void move_by_match(Order order)
{
    step(order,
         (Stride){"match", .kinds = EVENT_BIT(EVENT_MATCH) | EVENT_BIT(EVENT_EFFECT), .is_overt = true});
}

void move_by_call(Order order)
{
    step(order, (Stride){"call", EVENT_BIT(EVENT_CALL), .is_on_rank = true});
}

void move_by_collective(Order order)
{
    step(order, (Stride){"collective", EVENT_BIT(EVENT_COLLECTIVE), .is_on_rank = true});
}

void move_by_phase(Order order)
{
    step(order, (Stride){"phase", EVENT_BIT(EVENT_PHASE), .is_on_rank = true});
}

void move_by_choice(Order order)
{
    step(order, (Stride){"choice", ALL_EVENTS, .is_open = true});
}

/* ---- Jumps ---- */

/* From elsewhere it first goes back to the finding on the screen. */
void move_by_finding(Order order)
{
    Focus *focus = order.focus;
    const int count = (int)focus->findings->len;
    if (!count) {
        debugger_say(order.debugger, STYLE_WARNING,
                     order.tab->is_running ? "findings come when the run ends" : "this run has no findings");
        return;
    }
    if (focus_event_of_finding(focus, focus->finding) == focus->event)
        focus->finding = (focus->finding + count + order.direction) % count;
    tab_jump(order.tab, focus_event_of_finding(focus, focus->finding));
}

void move_to_end(Order order)
{
    tab_jump(order.tab, order.direction > 0 ? outline_length(order.focus->outline) : 1);
}

void move_to_stop(Order order)
{
    Tab *tab = order.tab;
    const int64_t start = order.focus->event, stop = tab_next_stop(tab, order.direction);
    const int breakpoint = tab_breakpoint_at(tab, stop);
    if (stop)
        tab_jump(tab, stop);
    else
        move_to_end(order);
    if (breakpoint >= 0) {
        debugger_say(order.debugger, STYLE_NOTE, "breakpoint %d: %s", breakpoint + 1,
                     condition_text(tab->breakpoints->pdata[breakpoint]));
    } else if (!stop && order.direction > 0 && tab->is_running) {
        tab_resume(tab);
        tab_aim(tab, AIM_STOP, start);
    } else if (!stop) {
        debugger_say(order.debugger, STYLE_NOTE, "the %s of the run", order.direction > 0 ? "end" : "start");
    }
}

static int64_t first_event_at(const Outline *outline, SimTime time)
{
    int64_t event = 1;
    while (event < outline_length(outline) && outline_at(outline, event)->time < time)
        event++;
    return event;
}

void move_to_number(Order order)
{
    const int64_t length = outline_length(order.focus->outline);
    gint64 event;
    SimTime time;
    if (g_ascii_string_to_signed(order.argument + (*order.argument == '#'), 10, 1, length, &event, NULL))
        tab_jump(order.tab, event);
    else if (g_str_has_suffix(order.argument, "s") && time_parse(order.argument, &time))
        tab_jump(order.tab, first_event_at(order.focus->outline, time));
    else
        debugger_say(order.debugger, STYLE_ERROR,
                     "'%s' is neither an event from 1 to %" PRId64 " nor a time such as 38us", order.argument,
                     length);
}

void move_to_other_end(Order order)
{
    const Focus *focus = order.focus;
    const MessageEvents message = focus->message;
    const Brief *brief = outline_at(focus->outline, focus->event),
                *send = outline_at(focus->outline, message.send);
    const bool is_at_sender = message.send && brief->transfer == message.send && brief->rank == send->rank &&
                              brief->kind != EVENT_MATCH && !brief->is_landing;
    const int64_t end = is_at_sender ? message.match : message.send;
    if (end)
        tab_jump(order.tab, end);
    else
        debugger_say(order.debugger, STYLE_WARNING, "%s",
                     message.send      ? "no receive takes this message"
                     : message.receive ? "no message comes for this receive"
                                       : "this event is not about a message; m goes to the next match");
}

/* The first two ranks that the finding names, or else the ends of the message. Returns when they were there.
 */
static int64_t choose_paths(const Focus *focus, Path paths[2])
{
    int count = 0;
    const Finding *finding = focus->findings->len ? focus->findings->pdata[focus->finding] : NULL;
    for (unsigned i = 0; finding && i < finding->lines->len && count < 2; i++) {
        const FindingLine *line = finding->lines->pdata[i];
        if (line->rank != NO_RANK && line->stack && (!count || line->rank != paths[0].rank))
            paths[count++] = (Path){line->rank, .stack = line->stack};
    }
    if (count == 2)
        return MIN(finding->event ? finding->event : INT64_MAX, outline_length(focus->outline));
    for (int i = 0; i < 2; i++) {
        const Brief *end = outline_at(focus->outline, i ? focus->message.receive : focus->message.send);
        paths[i] = (Path){end->rank, .stack = outline_shape(focus->outline, end->shape)->stack};
    }
    return focus->message.match;
}

static char *phrase_path(const Path *path)
{
    g_autofree char *line = path->event ? frame_format(path->line) : NULL;
    return line ? g_strdup_printf("rank %d goes to %s", path->rank, line)
                : g_strdup_printf("rank %d gets no further", path->rank);
}

/* Each press goes to the other rank's side of the fork. */
void move_to_parting(Order order)
{
    if (order.debugger->pairing.comparison) {
        pairing_go_to_difference(&order.debugger->pairing);
        return;
    }
    Path paths[2];
    const int64_t now = choose_paths(order.focus, paths);
    if (!now || !parting_find(order.focus->outline, now, paths)) {
        debugger_say(order.debugger, STYLE_WARNING, "%s",
                     now ? "the two ranks kept step" : "no finding or message here names two ranks");
        return;
    }
    const int side = paths[1].event && (!paths[0].event || paths[0].event == order.focus->event);
    g_autofree char *here = phrase_path(&paths[side]), *there = phrase_path(&paths[!side]);
    tab_jump(order.tab, paths[side].event);
    debugger_say(order.debugger, STYLE_NOTE, "here %s, but %s", here, there);
}

void move_back(Order order)
{
    GArray *trail = order.tab->trail;
    if (!trail->len) {
        debugger_say(order.debugger, STYLE_WARNING, "no jump to undo");
        return;
    }
    focus_move(order.focus, g_array_index(trail, int64_t, trail->len - 1));
    g_array_set_size(trail, trail->len - 1);
}

/* ---- Search ---- */

void move_to_text(Order order)
{
    if (*order.argument) {
        g_free(order.debugger->pattern);
        order.debugger->pattern = g_strdup(order.argument);
    }
    move_to_hit(order);
}

void move_to_hit(Order order)
{
    Debugger *debugger = order.debugger;
    if (!debugger->pattern) {
        debugger_say(debugger, STYLE_WARNING, "there is no search to repeat; / starts one");
        return;
    }
    const int64_t hit =
        search_events(order.focus, (Search){debugger->pattern, order.direction, debugger->console.has_input});
    if (hit == SEARCH_FAILED)
        debugger_say(debugger, STYLE_WARNING, "no event has '%s'", debugger->pattern);
    else if (hit == SEARCH_CANCELLED)
        debugger_say(debugger, STYLE_WARNING, "the search was cancelled");
    else if ((hit - order.focus->event) * order.direction <= 0)
        debugger_say(debugger, STYLE_NOTE, "the search went on from the %s",
                     order.direction > 0 ? "start" : "end");
    if (hit > 0)
        tab_jump(order.tab, hit);
}

/* ---- Ranks ---- */

void select_neighbour(Order order)
{
    const int ranks = (int)trace_run(order.focus->trace)->ranks;
    order.focus->rank = ranks ? (order.focus->rank + ranks + order.direction) % ranks : 0;
}

void select_rank(Order order)
{
    const int64_t last = MAX(trace_run(order.focus->trace)->ranks - 1, 0);
    gint64 rank;
    if (g_ascii_string_to_signed(order.argument, 10, 0, last, &rank, NULL))
        order.focus->rank = (int)rank;
    else
        debugger_say(order.debugger, STYLE_ERROR, "'%s' is not a rank from 0 to %" PRId64, order.argument,
                     last);
}
