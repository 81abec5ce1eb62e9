#include "sim/trace/cursor.h"

#include "sim/trace/internal.h"
#include "sim/trace/schema.h"

#include <inttypes.h>

#define EXHAUSTED INT64_MAX

/* One event table, stopped at its first row that has not been passed. */
typedef struct {
    EventKind kind;
    sqlite3_stmt *row;
    GPtrArray *fields; /* the Field of each column, or NULL */
    int64_t event;
} Lane;

struct TraceCursor {
    Trace *trace;
    Lane lanes[EVENT_KINDS];
    int lane_count;
    Lane *current; /* holds the text of `record`, so it steps on only at the next move */
    int64_t next;
    int64_t refreshes; /* of the trace, at the last seek */
    TraceRecord record;
};

static Lane open_lane(Database *database, EventKind kind)
{
    const EventTable *table = &EVENT_TABLES[kind];
    const CallJoin *citation = table->citation ? table->citation : &(CallJoin){"", "NULL"};
    g_autofree char *sql =
        g_strdup_printf("SELECT e.event, e.*, %s FROM %s e %s WHERE e.event >= ? ORDER BY e.event",
                        citation->columns, table->name, citation->joins);
    const Lane lane = {kind, database_prepare(database, sql), g_ptr_array_new(), EXHAUSTED};
    for (int column = 0; column < sqlite3_column_count(lane.row); column++)
        g_ptr_array_add(lane.fields, (Field *)field_named(sqlite3_column_name(lane.row, column)));
    return lane;
}

TraceCursor *trace_cursor_new(Trace *trace)
{
    TraceCursor *cursor = g_new0(TraceCursor, 1);
    cursor->trace = trace;
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++)
        if (schema_has(trace_run(trace)->version, kind))
            cursor->lanes[cursor->lane_count++] = open_lane(trace_database(trace), kind);
    trace_cursor_seek(cursor, 1);
    return cursor;
}

void trace_cursor_free(TraceCursor *cursor)
{
    for (Lane *lane = cursor->lanes; lane < cursor->lanes + cursor->lane_count; lane++) {
        sqlite3_finalize(lane->row);
        g_ptr_array_unref(lane->fields);
    }
    g_free(cursor);
}

static void advance(Trace *trace, Lane *lane)
{
    lane->event =
        database_step(trace_database(trace), lane->row) ? sqlite3_column_int64(lane->row, 0) : EXHAUSTED;
}

static void seek_lane(Trace *trace, Lane *lane, int64_t event)
{
    Database *database = trace_database(trace);
    if (!database->failure) {
        sqlite3_reset(lane->row);
        database_check(database, sqlite3_bind_int64(lane->row, 1, event));
    }
    advance(trace, lane);
}

void trace_cursor_seek(TraceCursor *cursor, int64_t event)
{
    cursor->current = NULL;
    cursor->next = event;
    cursor->refreshes = cursor->trace->refreshes;
    for (Lane *lane = cursor->lanes; lane < cursor->lanes + cursor->lane_count; lane++)
        seek_lane(cursor->trace, lane, event);
}

static void read_field(Trace *trace, sqlite3_stmt *row, int column, FieldType type, void *field)
{
    switch (type) {
    case FIELD_NUMBER:
    case FIELD_ID:
        *(int64_t *)field = sqlite3_column_int64(row, column);
        break;
    case FIELD_OPTIONAL:
        *(int64_t *)field = column_optional(row, column);
        break;
    case FIELD_WORD:
        *(const char **)field = column_string(row, column);
        break;
    case FIELD_NAME:
        *(const char **)field = trace_name(trace, sqlite3_column_int64(row, column));
        break;
    case FIELD_STACK:
        *(const Stack **)field = trace_stack(trace, sqlite3_column_int64(row, column));
        break;
    case FIELD_TEXT:
        ((TraceText *)field)->data = column_string(row, column);
        ((TraceText *)field)->size = sqlite3_column_bytes(row, column);
        break;
    }
}

static void read_record(Trace *trace, const Lane *lane, TraceRecord *record)
{
    *record = record_blank(lane->kind);
    for (unsigned column = 0; column < lane->fields->len; column++) {
        const Field *field = lane->fields->pdata[column];
        if (field)
            read_field(trace, lane->row, column, field->type, (char *)record + field->offset);
    }
    if (record->rank < NO_RANK || record->rank >= trace_run(trace)->ranks)
        database_reject(trace_database(trace), "event %" PRId64 " has an impossible rank", record->event);
}

static Lane *earliest_lane(TraceCursor *cursor)
{
    Lane *earliest = cursor->lanes;
    for (Lane *lane = earliest + 1; lane < cursor->lanes + cursor->lane_count; lane++)
        if (lane->event < earliest->event)
            earliest = lane;
    return earliest;
}

const TraceRecord *trace_cursor_next(TraceCursor *cursor)
{
    Database *database = trace_database(cursor->trace);
    if (cursor->refreshes != cursor->trace->refreshes)
        trace_cursor_seek(cursor, cursor->next);
    if (cursor->current)
        advance(cursor->trace, g_steal_pointer(&cursor->current));
    Lane *lane = earliest_lane(cursor);
    const bool is_past_end = cursor->next > trace_run(cursor->trace)->events;
    if (is_past_end ? lane->event != EXHAUSTED : lane->event < cursor->next)
        database_reject(database, "event %" PRId64 " is out of place", lane->event);
    else if (!is_past_end && lane->event > cursor->next)
        database_reject(database, "event %" PRId64 " is missing", cursor->next);
    if (is_past_end || database->failure)
        return NULL;

    read_record(cursor->trace, lane, &cursor->record);
    cursor->current = lane;
    cursor->next++;
    return database->failure ? NULL : &cursor->record;
}

const TraceRecord *trace_event(Trace *trace, EventKind kind, int64_t event)
{
    if (!trace->spare)
        trace->spare = trace_cursor_new(trace);
    TraceCursor *spare = trace->spare;
    for (Lane *lane = spare->lanes; lane < spare->lanes + spare->lane_count; lane++) {
        if (kind != ANY_EVENT && kind != lane->kind)
            continue;
        seek_lane(trace, lane, event);
        if (lane->event == event) {
            read_record(trace, lane, &spare->record);
            return trace_database(trace)->failure ? NULL : &spare->record;
        }
    }
    return NULL;
}
