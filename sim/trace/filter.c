#include "sim/trace/filter.h"

#include "sim/base/text.h"

void trace_filter_clear(TraceFilter *filter)
{
    rankset_clear(&filter->ranks);
    g_clear_pointer(&filter->place.file, g_free);
}

static bool passes_through(const Stack *stack, const FileLine *place)
{
    for (unsigned i = 0; stack && i < stack->depth; i++)
        if ((!place->line || stack->frames[i].line == place->line) &&
            text_names_file(place->file, stack->frames[i].file))
            return true;
    return false;
}

static bool takes_site(const TraceFilter *filter, const char *call, const Stack *stack)
{
    return (!filter->call || g_strcmp0(call, filter->call) == 0) &&
           (!filter->place.file || passes_through(stack, &filter->place));
}

static bool is_within(EventRange range, int64_t event)
{
    return event >= range.first && event <= range.last;
}

bool trace_filter_takes_all(const TraceFilter *filter)
{
    return !filter->ranks.ranges && !filter->kinds && !filter->call && filter->tag == NO_TAG &&
           !filter->place.file && filter->events.first == 1 && filter->events.last == INT64_MAX;
}

bool trace_filter_takes_event(const TraceFilter *filter, const TraceRecord *record)
{
    return is_within(filter->events, record->event) &&
           (!filter->kinds || filter->kinds & EVENT_BIT(record->kind)) &&
           (!filter->ranks.ranges || rankset_contains(&filter->ranks, (int)record->rank)) &&
           (filter->tag == NO_TAG || (record->tag == filter->tag && !record->collective)) &&
           (takes_site(filter, record->call, record->stack) ||
            takes_site(filter, record->other_call, record->other_stack));
}

static bool intersect(const RankSet *left, const RankSet *right)
{
    unsigned i = 0, j = 0;
    while (left->ranges && right->ranges && i < left->ranges->len && j < right->ranges->len) {
        const RankRange a = g_array_index(left->ranges, RankRange, i),
                        b = g_array_index(right->ranges, RankRange, j);
        if (a.last < b.first)
            i++;
        else if (b.last < a.first)
            j++;
        else
            return true;
    }
    return false;
}

bool trace_filter_takes_finding(const TraceFilter *filter, const Finding *finding)
{
    bool has_rank = !filter->ranks.ranges || intersect(&filter->ranks, &finding->ranks);
    bool has_site = takes_site(filter, NULL, NULL);
    for (unsigned i = 0; i < finding->lines->len; i++) {
        const FindingLine *line = finding->lines->pdata[i];
        has_rank |= intersect(&filter->ranks, &line->ranks);
        has_site |= takes_site(filter, line->call, line->stack);
    }
    return has_rank && has_site && (!finding->event || is_within(filter->events, finding->event));
}
