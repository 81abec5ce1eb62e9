#include "ui/cli/filter_options.h"

#include "sim/base/text.h"

#include <inttypes.h>

static bool parse_event(const char *text, int64_t least, int64_t *number)
{
    return g_ascii_string_to_signed(text, 10, least, INT64_MAX, number, NULL);
}

bool option_events(const char *value, void *field, GError **error)
{
    EventRange *range = field;
    g_auto(GStrv) ends = g_strsplit(value, "-", 2);
    const char *first = ends[0], *last = first && ends[1] ? ends[1] : first;
    *range = TRACE_FILTER_ALL.events;
    return (first && (!*first || parse_event(first, 1, &range->first)) &&
            (!*last || parse_event(last, range->first, &range->last))) ||
           fail(error, STATUS_BAD_INPUT, "'%s' is not a range of events such as 10-20, 10- or 15", value);
}

bool filter_fits_run(const TraceFilter *filter, const TraceRun *run, GError **error)
{
    const GArray *ranges = filter->ranks.ranges;
    if (ranges && g_array_index(ranges, RankRange, 0).first >= run->ranks)
        return fail(error, STATUS_BAD_INPUT, "--rank: the run has only %" PRId64 " rank%s, counted from 0",
                    run->ranks, plural(run->ranks));
    if (filter->events.first > MAX(run->events, 1))
        return fail(error, STATUS_BAD_INPUT, "--events: the trace has only %" PRId64 " event%s", run->events,
                    plural(run->events));
    return true;
}
