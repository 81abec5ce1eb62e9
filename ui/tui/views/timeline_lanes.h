/* Which ranks get a lane of the timeline. Where there are too many, those last looked at keep their own, and
 * the others share one with the ranks that behave like them. */
#pragma once

#include "ui/tui/focus.h"

typedef struct {
    RankSet ranks;
    int face; /* the one whose events it shows; NO_RANK in the lane for all that are left over */
} Lane;

typedef struct {
    GArray *lanes;   /* of Lane, from left to right */
    GArray *lane_of; /* of int, by rank */
    GArray *recent;  /* of int: all ranks, the one last looked at first */
} Lanes;

void lanes_init(Lanes *lanes);
void lanes_clear(Lanes *lanes);

/* Makes at most `room` lanes, which is at least 1. */
void lanes_arrange(Lanes *lanes, const Focus *focus, int room);

static inline int lane_of(const Lanes *lanes, int rank)
{
    return g_array_index(lanes->lane_of, int, rank);
}

static inline const Lane *lane_at(const Lanes *lanes, int lane)
{
    return &g_array_index(lanes->lanes, Lane, lane);
}

/* Whether a lane shows this rank's events. It accepts any number. */
static inline bool lanes_show(const Lanes *lanes, int rank)
{
    return rank >= 0 && rank < (int)lanes->lane_of->len && lane_at(lanes, lane_of(lanes, rank))->face == rank;
}
