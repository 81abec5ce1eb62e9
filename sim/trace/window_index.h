/* The lives of a trace's windows, epochs and one-sided operations, in memory. As in index.h, things are known
 * by the numbers of their events, and each array is in the order of the first. */
#pragma once

#include "sim/trace/index.h"

/* A rank's part of a window, or memory that it has attached to one. */
typedef struct {
    EventNumber event, end;
    int32_t rank;
    CommId window;
    uint32_t attachment;
    int64_t bytes, unit;
    int64_t type;    /* see window_part_type() */
    GArray *patches; /* of ContentsChange */
} WindowPart;

/* What some of a part's bytes hold from this event on. */
typedef struct {
    EventNumber event;
    int64_t offset, bytes, payload;
} ContentsChange;

typedef struct {
    EventNumber event, end;
    EventNumber admission; /* the first */
    int32_t rank, target;
    CommId window;
    EpochKind kind;
} EpochLife;

typedef struct {
    EventNumber event, taken, local, end;
    int32_t rank, target;
    CommId window;
    uint32_t attachment;
    int64_t low, high;
} AccessLife;

typedef struct {
    GArray *parts, *epochs, *accesses;

    /* private */
    Trace *trace;
    int64_t known;
    GHashTable *live_parts, *types;
} WindowIndex;

WindowIndex *window_index_new(Trace *trace);
void window_index_free(WindowIndex *index);

/* Reads what is new. Pointers into the arrays last until then. */
void window_index_update(WindowIndex *index);

/* That of the first operation on it, or else on its window; or 0. */
int64_t window_part_type(const WindowIndex *index, const WindowPart *part);

/* As much of a part's start as the trace has, just after `now`. */
GBytes *window_part_contents(const WindowIndex *index, const WindowPart *part, int64_t now);

bool trace_has_windows(Trace *trace);

static inline bool is_under_way(EventNumber start, EventNumber end, int64_t now)
{
    return has_happened(start, now) && !has_happened(end, now);
}
