/* Finds text in events, as `mpistep show` prints them: their kind, their description and their place. */
#pragma once

#include "ui/tui/focus.h"

typedef struct {
    const char *pattern;        /* case counts only if it has a capital */
    int direction;              /* 1 or -1 */
    bool (*is_cancelled)(void); /* or NULL */
} Search;

enum { SEARCH_FAILED = 0, SEARCH_CANCELLED = -1 };

/* The nearest such event that passes the filter. At one end it goes on from the other. */
int64_t search_events(Focus *focus, Search search);
