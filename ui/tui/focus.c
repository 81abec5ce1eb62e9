#include "ui/tui/focus.h"

#include <string.h>

/* Another rank's turn may lie between a call and what it starts. */
enum { CALL_REACH = 16 };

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

/* `end` is a send or a receive, which its match follows soon in all but a few cases. */
static MessageEvents message_with_end(Focus *focus, int64_t end)
{
    Database *database = trace_database(focus->trace);
    sqlite3_stmt *row = DATABASE_QUERY(database,
                                       "SELECT * FROM (SELECT send, receive, event FROM matches WHERE event "
                                       "> ?1 AND (send = ?1 OR receive = ?1)"
                                       " LIMIT 1) UNION ALL SELECT event, 0, 0 FROM sends WHERE event = ?1"
                                       " UNION ALL SELECT 0, event, 0 FROM receives WHERE event = ?1",
                                       value_number(end));
    if (!database_step(database, row))
        return (MessageEvents){0};
    return (MessageEvents){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                           sqlite3_column_int64(row, 2)};
}

static int64_t transfer_started_by(Focus *focus, int64_t call, int64_t rank)
{
    trace_cursor_seek(focus->reader, call + 1);
    for (int i = 0; i < CALL_REACH; i++) {
        const TraceRecord *next = trace_cursor_next(focus->reader);
        if (!next || (next->rank == rank && (next->kind == EVENT_RETURN || next->kind == EVENT_COLLECTIVE)))
            break;
        if (next->rank == rank && (next->kind == EVENT_SEND || next->kind == EVENT_RECEIVE))
            return next->event;
    }
    return 0;
}

static int64_t end_cited_by(Focus *focus, const TraceRecord *record)
{
    switch (record->kind) {
    case EVENT_SEND:
    case EVENT_RECEIVE:
        return record->event;
    case EVENT_CALL:
        return transfer_started_by(focus, record->event, record->rank);
    case EVENT_RETURN:
        return transfer_started_by(focus, record->entered, record->rank);
    default:
        return record->send ? record->send : record->subject;
    }
}

MessageEvents focus_message_of(Focus *focus, const TraceRecord *record)
{
    if (record->kind == EVENT_MATCH)
        return (MessageEvents){record->send, record->receive, record->event};
    const int64_t end = end_cited_by(focus, record);
    return end ? message_with_end(focus, end) : (MessageEvents){0};
}

void focus_move(Focus *focus, int64_t event)
{
    focus->event = MIN(MAX(event, 1), trace_run(focus->trace)->events);
    g_free(focus->record);
    focus->record = focus_fetch(focus, focus->event);
    if (!focus->record) {
        const TraceRecord blank = record_blank(EVENT_END);
        focus->record = record_copy(&blank);
    }
    focus->message = focus_message_of(focus, focus->record);
    if (focus->record->rank >= 0)
        focus->rank = (int)focus->record->rank;
}

void focus_move_to_finding(Focus *focus, int index)
{
    const Finding *finding = focus->findings->pdata[index];
    focus->finding = index;
    focus_move(focus, finding->event ? finding->event : INT64_MAX);
}

Focus *focus_new(Trace *trace)
{
    Focus *focus = g_new0(Focus, 1);
    *focus = (Focus){.trace = trace, .findings = trace_findings(trace), .reader = trace_cursor_new(trace)};
    focus_move(focus, 1);
    return focus;
}

void focus_free(Focus *focus)
{
    trace_cursor_free(focus->reader);
    g_ptr_array_unref(focus->findings);
    g_free(focus->record);
    g_free(focus);
}
