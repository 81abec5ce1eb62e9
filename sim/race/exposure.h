/* The memory that ranks have put into windows, found by address. */
#pragma once

#include "sim/event/event.h"
#include "sim/memory/intervals.h"

/* One rank's part of a window, or one attachment. */
typedef struct Exposure {
    int rank;
    WindowEvent origin;
    Span span;

    /* private */
    Interval interval;
} Exposure;

/* It changes when an exposure begins or ends, and is 0 until the first. */
extern __attribute__((visibility("hidden"))) uint64_t exposures_version;

/* Each is of the running rank. */
Exposure *exposure_begin(const WindowEvent *origin, uintptr_t base);
void exposure_end(Exposure *exposure);

/* The running rank can load and store there too, in a shared window, until its last exposure ends. */
void exposures_reach(Span span);

/* The lowest that meets the span, or NULL. */
const Exposure *exposure_in(Span span);
