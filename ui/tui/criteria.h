/* Reads what users type for a breakpoint or a filter. The scenarios' own reader judges each selector. */
#pragma once

#include "sim/scenario/selector.h"

typedef struct {
    Selector selector;
    RankSet ranks;   /* on which the event happens; empty for all */
    EventMask kinds; /* 0 for all */
} Criteria;

/* Clear the criteria even if this fails. */
bool criteria_parse(Criteria *criteria, const char *text, GError **error);
void criteria_clear(Criteria *criteria);
