/* Where two ranks that had kept step went different ways, in the terms of sim/check/timeline.h. */
#pragma once

#include "ui/tui/outline.h"

typedef struct {
    int rank;
    const Stack *stack; /* a place that it came to */
    int64_t event;      /* its first call after the last visit in common; 0 if it made no more */
    const Frame *line;  /* of that call */
} Path;

/* Fills in `event` and `line` of both, and returns whether they parted. It looks at each rank's calls up to
 * its last one from its `stack` by the event `now`. */
bool parting_find(const Outline *outline, int64_t now, Path paths[2]);
