#include "ui/tui/views/timeline_chart.h"

bool chart_takes(const Chart *chart, Focus *focus, int64_t event)
{
    const Brief *brief = outline_at(focus->outline, event);
    if (brief->rank == NO_RANK || (focus->filter && !condition_holds(focus->filter, event)))
        return false;
    /* What a filter asks for is shown, unless its call stands for it. */
    const bool is_wanted = chart->is_detailed || focus->filter;
    switch (brief->kind) {
    case EVENT_CALL: {
        const CallTraits *traits = outline_shape(focus->outline, brief->shape)->traits;
        return is_wanted || traits->communicates || traits->polls || !brief->link || event == focus->event ||
               brief->link == focus->event || traits == call_traits(CALL_Init) ||
               traits == call_traits(CALL_Finalize);
    }
    case EVENT_MATCH:
        return is_wanted || !brief->is_inner || event == focus->message.match;
    case EVENT_ARRIVAL:
    case EVENT_PHASE:
        return chart->is_detailed;
    case EVENT_EFFECT:
        return brief->is_landing;
    case EVENT_EPOCH: /* MPI_Win_lock_all has one for each target */
        return brief->is_landing && (is_wanted || outline_shape(focus->outline, brief->shape)->traits !=
                                                      call_traits(CALL_Win_lock_all));
    case EVENT_WINDOW:
    case EVENT_ACCESS:
    case EVENT_CONTENTS:
    case EVENT_OBSTACLE:
    case EVENT_RETURN:
    case EVENT_SEND:
    case EVENT_RECEIVE:
    case EVENT_CHOICE:
    case EVENT_COLLECTIVE:
    case EVENT_PENDING:
    case EVENT_END:
        return false;
    default:
        return true;
    }
}

/* An arrow is drawn for the sake of either end. */
static bool is_in_a_lane(const Lanes *lanes, const Brief *brief)
{
    return lanes_show(lanes, brief->rank) ||
           (is_arrow(brief) && lanes_show(lanes, brief->peer) && brief->rank != NO_RANK &&
            lane_of(lanes, brief->rank) != lane_of(lanes, brief->peer));
}

static bool is_drawn(const Chart *chart, const Lanes *lanes, Focus *focus, int64_t event)
{
    return is_in_a_lane(lanes, outline_at(focus->outline, event)) && chart_takes(chart, focus, event);
}

/* Returns whether the cursor is far enough from both ends. */
static bool collect(Chart *chart, const Lanes *lanes, Focus *focus, int reach)
{
    const int64_t length = outline_length(focus->outline);
    int64_t first = chart->middle, event;
    for (int found = 0; first > 1 && found < 2 * reach;)
        found += is_drawn(chart, lanes, focus, --first);

    int before = 0, after = 0;
    g_array_set_size(chart->figures, 0);
    for (event = MAX(first, 1); event <= length && before + after < 4 * reach + 1; event++) {
        if (!is_drawn(chart, lanes, focus, event))
            continue;
        const Brief *brief = outline_at(focus->outline, event);
        const Figure figure = {event, .lane = lane_of(lanes, brief->rank),
                               .source = lane_of(lanes, is_arrow(brief) ? brief->peer : brief->rank)};
        g_array_append_val(chart->figures, figure);
        *(event < focus->event ? &before : &after) += 1;
    }
    return (first <= 1 || before >= reach) && (event > length || after >= reach);
}

/* The ranks that are stuck at the end share the last row. */
static bool starts_anew(const Chart *chart, const Brief *previous, const Brief *brief)
{
    return (chart->is_timed && brief->time != previous->time) ||
           (brief->kind == EVENT_STUCK && previous->kind != EVENT_STUCK);
}

/* No arrow leads from these to the epoch that they admit, but it must stand below them. */
static bool gives_consent(const Outline *outline, const Brief *brief)
{
    const CallTraits *traits = outline_shape(outline, brief->shape)->traits;
    return brief->kind == EVENT_EFFECT ||
           (brief->kind == EVENT_CALL &&
            (traits == call_traits(CALL_Win_unlock) || traits == call_traits(CALL_Win_unlock_all) ||
             traits == call_traits(CALL_Win_post)));
}

static void stack_up(Chart *chart, const Lanes *lanes, const Outline *outline)
{
    g_autofree int *next_free = g_new0(int, lanes->lanes->len);
    const Brief *previous = outline_at(outline, 0);
    int ceiling = chart->rows = 0, below_consent = 0;
    for (unsigned i = 0; i < chart->figures->len; i++) {
        Figure *figure = &g_array_index(chart->figures, Figure, i);
        const Brief *brief = outline_at(outline, figure->event);
        const int left = MIN(figure->lane, figure->source), right = MAX(figure->lane, figure->source);
        if (starts_anew(chart, previous, brief))
            ceiling = chart->rows;
        figure->row = brief->kind == EVENT_EPOCH ? MAX(ceiling, below_consent) : ceiling;
        for (int lane = left; lane <= right; lane++)
            figure->row = MAX(figure->row, next_free[lane]);
        for (int lane = left; lane <= right; lane++)
            next_free[lane] = figure->row + 1;
        chart->rows = MAX(chart->rows, figure->row + 1);
        if (gives_consent(outline, brief))
            below_consent = MAX(below_consent, figure->row + 1);
        previous = brief;
    }
}

void chart_arrange(Chart *chart, const Lanes *lanes, Focus *focus, int reach)
{
    if (!collect(chart, lanes, focus, reach)) {
        chart->middle = focus->event;
        collect(chart, lanes, focus, reach);
    }
    stack_up(chart, lanes, focus->outline);
}

const Figure *chart_find(const Chart *chart, const Outline *outline, int64_t event, int rank)
{
    for (unsigned i = chart->figures->len; i-- > 0;) {
        const Figure *figure = &g_array_index(chart->figures, Figure, i);
        if (figure->event <= event && (rank == NO_RANK || outline_at(outline, figure->event)->rank == rank))
            return figure;
    }
    return NULL;
}
