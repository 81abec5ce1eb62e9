/* Whether a rerun has gone the way of the run that it repeats. */
#include "ui/rerun/internal.h"

#include "sim/trace/cursor.h"

#include <inttypes.h>
#include <string.h>

/* A further rule says what it does, and that is no departure. */
static const TraceRecord *next_of_program(TraceCursor *cursor)
{
    const TraceRecord *record;
    while ((record = trace_cursor_next(cursor)) && record->kind == EVENT_STEER)
        continue;
    return record;
}

static char *payload_hash(Trace *trace, int64_t payload)
{
    Database *database = trace_database(trace);
    sqlite3_stmt *row =
        DATABASE_QUERY(database, "SELECT hash FROM payloads WHERE id = ?", value_number(payload));
    char *hash = database_step(database, row) ? g_strdup(column_string(row, 0)) : NULL;
    sqlite3_reset(row);
    return hash;
}

static bool have_same_payload(Trace *const traces[2], const TraceRecord *before, const TraceRecord *now)
{
    if (!before->payload || !now->payload)
        return before->payload == now->payload;
    g_autofree char *one = payload_hash(traces[0], before->payload);
    g_autofree char *other = payload_hash(traces[1], now->payload);
    return g_strcmp0(one, other) == 0;
}

static bool is_same_step(const TraceRecord *before, const TraceRecord *now)
{
    return before->kind == now->kind && before->rank == now->rank && before->peer == now->peer &&
           before->tag == now->tag && before->bytes == now->bytes && g_strcmp0(before->call, now->call) == 0;
}

char *rerun_departs_early(const char *original_path, const char *rerun_path, int64_t end)
{
    g_autoptr(Trace) original = trace_follow(original_path, NULL);
    g_autoptr(Trace) rerun = trace_open(rerun_path, NULL);
    if (!original || !rerun)
        return NULL;
    if (g_strcmp0(trace_run(original)->executable_hash, trace_run(rerun)->executable_hash) != 0)
        return g_strdup_printf("%s has been changed or rebuilt since the first run",
                               trace_run(rerun)->program);

    g_autoptr(TraceCursor) first = trace_cursor_new(original);
    g_autoptr(TraceCursor) second = trace_cursor_new(rerun);
    bool is_late = false; /* then a payload may depend on what happens after `end` */
    for (const TraceRecord *before; (before = next_of_program(first)) && before->event < end;) {
        const TraceRecord *now = next_of_program(second);
        if (now && now->kind == EVENT_END && g_strcmp0(now->outcome, outcome_name(OUTCOME_INTERRUPTED)) == 0)
            break;
        const bool is_in_step = now && is_same_step(before, now);
        is_late |= g_strcmp0(before->choice, choice_kind_name(CHOICE_LATENESS)) == 0;
        if (!is_in_step || (!is_late && !have_same_payload((Trace *[]){original, rerun}, before, now)))
            return g_strdup_printf("the program %s at event %" PRId64 " already; has its input changed?",
                                   is_in_step ? "sent other data" : "went another way", before->event);
    }
    return NULL;
}
