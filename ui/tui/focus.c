#include "ui/tui/focus.h"

#include <string.h>

TraceRecord *record_copy(const TraceRecord *record)
{
    const size_t size = record->candidates.size + record->op.size + record->text.size;
    TraceRecord *copy = g_malloc0(sizeof *copy + size + 3);
    *copy = *record;
    char *room = (char *)(copy + 1);
    for (TraceText **text = (TraceText *[]){&copy->candidates, &copy->op, &copy->text, NULL}; *text; text++)
        if ((*text)->data) {
            (*text)->data = memcpy(room, (*text)->data, (*text)->size);
            room += (*text)->size + 1;
        }
    static const struct {
        FieldType type;
        size_t offset;
    } FIELDS[] = {
#define X(name, CType, field_type, declaration) {field_type, offsetof(TraceRecord, name)},
        TRACE_FIELDS_TABLE(X)
#undef X
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++)
        if (FIELDS[i].type == FIELD_WORD) {
            const char **word = (const char **)((char *)copy + FIELDS[i].offset);
            *word = g_intern_string(*word);
        }
    return copy;
}

TraceRecord *focus_fetch(Focus *focus, int64_t event)
{
    if (event < 1 || event > trace_run(focus->trace)->events)
        return NULL;
    trace_cursor_seek(focus->reader, event);
    const TraceRecord *record = trace_cursor_next(focus->reader);
    return record ? record_copy(record) : NULL;
}

MessageEvents focus_message_of(Focus *focus, const TraceRecord *record)
{
    return outline_message(focus->outline, record->event);
}

void focus_move(Focus *focus, int64_t event)
{
    focus->event = MIN(MAX(event, 1), outline_length(focus->outline));
    g_free(focus->record);
    focus->record = focus_fetch(focus, focus->event);
    if (!focus->record) {
        const TraceRecord blank = record_blank(EVENT_END);
        focus->record = record_copy(&blank);
    }
    focus->message = focus_message_of(focus, focus->record);
    if (focus->record->rank >= 0)
        focus->rank = (int)focus->record->rank;
    for (int i = 0; i < (int)focus->findings->len; i++)
        if (focus_event_of_finding(focus, i) == focus->event &&
            focus_event_of_finding(focus, focus->finding) != focus->event)
            focus->finding = i;
}

/* What shows only at the end of a run is best seen from the last event of the rank that it names first. */
static int64_t event_of_finding(const Focus *focus, const Finding *finding)
{
    const int64_t length = outline_length(focus->outline);
    const int64_t event = finding->event ? MIN(finding->event, length) : length;
    if (outline_at(focus->outline, event)->kind != EVENT_END)
        return event;
    int rank = NO_RANK;
    for (unsigned i = 0; i < finding->lines->len && rank == NO_RANK; i++)
        rank = ((const FindingLine *)finding->lines->pdata[i])->rank;
    for (int64_t earlier = event - 1; earlier > 0 && rank != NO_RANK; earlier--) {
        const Brief *brief = outline_at(focus->outline, earlier);
        if (brief->rank == rank && (brief->kind == EVENT_STUCK || brief->kind == EVENT_PENDING))
            return earlier;
    }
    return event;
}

void focus_move_to_finding(Focus *focus, int index)
{
    focus->finding = index;
    focus_move(focus, focus_event_of_finding(focus, index));
}

int focus_next_finding(const Focus *focus, int direction)
{
    int nearest = -1;
    int64_t least = INT64_MAX;
    for (int i = 0; i < (int)focus->findings->len; i++) {
        const int64_t distance = direction * (focus_event_of_finding(focus, i) - focus->event);
        if (distance > 0 && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

void focus_update(Focus *focus)
{
    outline_update(focus->outline);
    g_clear_pointer(&focus->findings, g_ptr_array_unref);
    focus->findings = trace_findings(focus->trace);
    g_array_set_size(focus->finding_events, focus->findings->len);
    for (unsigned i = 0; i < focus->findings->len; i++)
        g_array_index(focus->finding_events, int64_t, i) = event_of_finding(focus, focus->findings->pdata[i]);

    g_autofree TraceRecord *last = focus_fetch(focus, outline_length(focus->outline));
    focus->outcome = last ? last->outcome : NULL;

    const int rank = focus->rank;
    focus_move(focus, focus->event);
    focus->rank = rank;
}

Focus *focus_new(Trace *trace)
{
    Focus *focus = g_new(Focus, 1);
    *focus = (Focus){trace, outline_new(trace), .finding_events = g_array_new(FALSE, FALSE, sizeof(int64_t)),
                     .reader = trace_cursor_new(trace)};
    focus_update(focus);
    return focus;
}

void focus_free(Focus *focus)
{
    trace_cursor_free(focus->reader);
    g_clear_pointer(&focus->filter, condition_free);
    outline_free(focus->outline);
    g_ptr_array_unref(focus->findings);
    g_array_unref(focus->finding_events);
    g_free(focus->record);
    g_free(focus);
}
