/* A trace as text: a header, the events one to a line, and the findings. */
#pragma once

#include "sim/trace/filter.h"
#include "sim/trace/reader.h"

#include <stdio.h>

typedef struct {
    TraceFilter filter;
    bool only_findings;
    bool summary; /* in place of the events */
    bool payloads, routes;
} Listing;

/* Stops at damage, which trace_check() then reports, and when the stream fails. */
void listing_print(FILE *stream, Trace *trace, const Listing *listing);

/* Whether standard output has taken everything. A reader that has gone away is no failure. */
bool listing_flush(GError **error);
