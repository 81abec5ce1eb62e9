/* Picks events and findings out of a trace. Each condition that is set must hold. */
#pragma once

#include "sim/check/finding.h"
#include "sim/trace/record.h"

/* A file, by the last components of its path, and a line of it, or 0 for any. */
typedef struct {
    char *file;
    int line;
} FileLine;

typedef struct {
    int64_t first, last;
} EventRange;

typedef struct {
    RankSet ranks;    /* empty for all */
    EventMask kinds;  /* 0 for all */
    const char *call; /* at either end of a match */
    int64_t tag;      /* of the program's own messages; or NO_TAG */
    FileLine place;   /* in any frame, at either end of a match */
    EventRange events;
} TraceFilter;

#define TRACE_FILTER_ALL ((TraceFilter){.tag = NO_TAG, .events = {1, INT64_MAX}})

void trace_filter_clear(TraceFilter *filter);

bool trace_filter_takes_all(const TraceFilter *filter);
bool trace_filter_takes_event(const TraceFilter *filter, const TraceRecord *record);

/* By the ranks, calls and places of its lines, and by its event. A finding has no tag or kind of event. */
bool trace_filter_takes_finding(const TraceFilter *filter, const Finding *finding);
