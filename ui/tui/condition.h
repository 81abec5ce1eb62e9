/* A set of a trace's events, described by the selectors of scenarios: "to=0 size>8KiB at=grid.c:47". */
#pragma once

#include "ui/tui/outline.h"

typedef enum {
    CONDITION_FILTER,     /* every event that fits */
    CONDITION_BREAKPOINT, /* one event for each message that fits; or for each call, if no selector is on
                             messages */
} ConditionUse;

typedef struct Condition Condition;

/* `text` is pairs as above, or a Lua table as in a rule. */
Condition *condition_new(const char *text, ConditionUse use, Trace *trace, const Outline *outline,
                         GError **error);
void condition_free(Condition *condition);

const char *condition_text(const Condition *condition);
bool condition_holds(Condition *condition, int64_t event);
int64_t condition_count(Condition *condition);
