/* Puts the events around the cursor into rows.
 *
 * In logical time each figure takes the first row below all earlier ones in the lanes that it touches, so
 * what happens before is above, and ranks that keep step stand side by side. In simulated time no row holds
 * two moments. */
#pragma once

#include "ui/tui/views/timeline_lanes.h"

/* What an event is drawn as: a label in one lane, or an arrow between two. */
typedef struct {
    int64_t event;
    int row;
    int lane, source; /* the lane of its rank, and that which its arrow comes from */
} Figure;

typedef struct {
    bool is_timed;    /* simulated time, not logical */
    bool is_detailed; /* with packets, and the insides of collectives */
    GArray *figures;  /* in the order of their events */
    int rows;
    int64_t middle; /* the event that they lie around. It stays while it can, so that rows do */
} Chart;

/* With at least `reach` figures on either side of the cursor, if there are so many. */
void chart_arrange(Chart *chart, const Lanes *lanes, Focus *focus, int reach);

/* Whether an event is drawn, if its rank has a lane. */
bool chart_takes(const Chart *chart, Focus *focus, int64_t event);

/* The figure of an event; or else the last one before it in its rank's lane; or NULL. */
const Figure *chart_find(const Chart *chart, const Outline *outline, int64_t event, int rank);

static inline bool is_arrow(const Brief *brief)
{
    return (brief->kind == EVENT_MATCH || brief->kind == EVENT_ARRIVAL ||
            (brief->kind == EVENT_EFFECT && brief->is_landing)) &&
           brief->peer >= 0;
}
