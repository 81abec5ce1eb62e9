#include "sim/event/event.h"

#include <glib.h>

char *event_text(const Event *event, size_t offset)
{
    return offset < event->data_size
               ? g_strndup((const char *)event->data + offset, event->data_size - offset)
               : g_strdup("");
}

const char *choice_kind_name(ChoiceKind kind)
{
    static const char *const NAMES[CHOICE_KINDS] = {
        [CHOICE_MATCH] = "match",
        [CHOICE_COMPLETION] = "completion",
        [CHOICE_VISIBILITY] = "visibility",
        [CHOICE_BUFFERING] = "buffering",
        [CHOICE_SYNCHRONY] = "synchrony",
        [CHOICE_POLLING] = "polling",
        [CHOICE_LATENESS] = "lateness",
        [CHOICE_HASTE] = "haste",
        [CHOICE_LOCK] = "lock",
        [CHOICE_ATOMIC] = "atomic",
    };
    return (unsigned)kind < CHOICE_KINDS ? NAMES[kind] : "unknown";
}

const char *outcome_name(Outcome outcome)
{
    static const char *const NAMES[OUTCOMES] = {
        [OUTCOME_COMPLETED] = "completed",     [OUTCOME_DEADLOCK] = "deadlock",
        [OUTCOME_LIVELOCK] = "livelock",       [OUTCOME_OUT_OF_TIME] = "out-of-time",
        [OUTCOME_STOPPED] = "stopped",         [OUTCOME_KILLED] = "killed",
        [OUTCOME_INTERRUPTED] = "interrupted", [OUTCOME_UNFINISHED] = "unfinished",
    };
    return (unsigned)outcome < OUTCOMES ? NAMES[outcome] : "unknown";
}
