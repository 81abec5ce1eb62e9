/* What could have gone otherwise at an event. */
#include "ui/rerun/internal.h"

#include "sim/trace/cursor.h"
#include "sim/trace/index.h"
#include "ui/rerun/saving.h"

#include <inttypes.h>

typedef struct {
    Trace *trace;
    GPtrArray *alternatives;
    TraceRecord choice; /* only its numbers last */
    ChoiceKind kind;
} Fork;

static void alternative_free(void *item)
{
    Alternative *alternative = item;
    g_free(alternative->label);
    g_free(alternative->rule);
    g_free(alternative);
}

const char *alternative_label(const Alternative *alternative)
{
    return alternative->label;
}

static void G_GNUC_PRINTF(3, 4) offer(const Fork *fork, int64_t pick, const char *format, ...)
{
    const TraceRecord *choice = &fork->choice;
    Alternative *alternative = g_new(Alternative, 1);
    va_list arguments;
    va_start(arguments, format);
    /* A wildcard that a rule had kept waiting is asked about before the event that records its choice. */
    *alternative =
        (Alternative){g_strdup_vprintf(format, arguments),
                      pinning_rule((int)choice->rank, fork->kind, choice->ordinal, pick), choice->event,
                      choice->subject ? MIN(choice->subject, choice->event) : choice->event};
    va_end(arguments);
    g_ptr_array_add(fork->alternatives, alternative);
}

/* Any sender of a fitting message that nothing had taken by then, whether it had arrived or been sent or not.
 */
static void offer_senders(const Fork *fork, const GArray *candidates)
{
    static const char SENDERS[] =
        "SELECT s.rank, min(s.event) FROM sends s WHERE s.peer = ?1 AND s.comm = ?2 AND s.collective IS NULL"
        " AND (?3 = ?4 OR s.tag = ?3) AND s.rank != ?5"
        " AND s.event NOT IN (SELECT send FROM matches WHERE event < ?6) GROUP BY s.rank";
    const TraceRecord *choice = &fork->choice;
    Database *database = trace_database(fork->trace);
    sqlite3_stmt *row = DATABASE_QUERY(
        database, SENDERS, value_number(choice->rank), value_number(choice->comm), value_number(choice->tag),
        value_number(ANY_TAG), value_number(choice->pick), value_number(choice->event));
    while (database_step(database, row)) {
        const int64_t sender = sqlite3_column_int64(row, 0), sent = sqlite3_column_int64(row, 1);
        bool has_arrived = false;
        for (unsigned i = 0; i < candidates->len; i++)
            has_arrived |= g_array_index(candidates, int64_t, i) == sender;
        offer(fork, sender, "rank %" PRId64 "'s wildcard %" PRId64 " takes rank %" PRId64 "%s", choice->rank,
              choice->ordinal, sender,
              has_arrived            ? ""
              : sent < choice->event ? " (under way)"
                                     : " (sent later)");
    }
}

static void offer_picks(const Fork *fork, const GArray *candidates)
{
    static const char *const NO_AND_YES[CHOICE_KINDS][2] = {
        [CHOICE_VISIBILITY] = {"test finds nothing yet", "test sees what is there"},
        [CHOICE_BUFFERING] = {"send goes by rendezvous", "send goes eagerly"},
        [CHOICE_SYNCHRONY] = {"collective waits for no more than it needs", "collective waits for all ranks"},
        [CHOICE_LATENESS] = {"operation uses its memory early", "operation uses its memory late"},
        [CHOICE_HASTE] = {"operation goes on after its call", "operation is over when its call returns"},
    };
    const TraceRecord *choice = &fork->choice;
    for (unsigned i = 0; i < candidates->len; i++) {
        const int64_t pick = g_array_index(candidates, int64_t, i);
        if (pick != choice->pick && fork->kind == CHOICE_COMPLETION)
            offer(fork, pick, "rank %" PRId64 " gets request %" PRId64 " first", choice->rank, pick);
        else if (pick != choice->pick && choice_is_among_ranks(fork->kind))
            offer(fork, pick, "rank %" PRId64 "'s %s on rank %" PRId64 " goes first", pick,
                  fork->kind == CHOICE_LOCK ? "lock" : "atomic operation", choice->rank);
        else if (pick != choice->pick && NO_AND_YES[fork->kind][0])
            offer(fork, pick, "rank %" PRId64 "'s %s", choice->rank, NO_AND_YES[fork->kind][pick != 0]);
    }
}

static GArray *parse_candidates(TraceText text)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int64_t));
    g_autofree char *list = g_strndup(text.data, text.size);
    g_auto(GStrv) items = g_strsplit_set(list ? list : "", "[], ", -1);
    for (char **item = items; *item; item++)
        if (**item)
            g_array_append_val(numbers, (int64_t){g_ascii_strtoll(*item, NULL, 10)});
    return numbers;
}

static void offer_others(Trace *trace, GPtrArray *alternatives, const TraceRecord *choice)
{
    Fork fork = {trace, alternatives, *choice, 0};
    while (fork.kind < CHOICE_KINDS && g_strcmp0(choice_kind_name(fork.kind), choice->choice) != 0)
        fork.kind++;
    g_autoptr(GArray) candidates = parse_candidates(choice->candidates);
    if (fork.kind == CHOICE_MATCH)
        offer_senders(&fork, candidates);
    else if (fork.kind < CHOICE_KINDS)
        offer_picks(&fork, candidates);
}

/* Traces of earlier releases do not say which messages may be overtaken. */
static bool knows_passable(Database *database)
{
    return sqlite3_table_column_metadata(database->connection, NULL, "passable", NULL, NULL, NULL, NULL, NULL,
                                         NULL) == SQLITE_OK;
}

/* Where its communicator allows that, there is a next message to pass it, and none has. */
static void offer_overtaking(Trace *trace, GPtrArray *alternatives, int64_t send)
{
    static const char LANE[] =
        "SELECT rank, peer, (SELECT count(*) FROM sends e WHERE e.event <= s.event AND e.rank = s.rank"
        "  AND e.peer = s.peer AND e.collective IS NULL)"
        " FROM sends s JOIN passable p ON p.send = s.event WHERE s.event = ?1"
        " AND EXISTS (SELECT 1 FROM sends l WHERE l.event > s.event AND l.rank = s.rank AND l.peer = s.peer"
        "  AND l.comm = s.comm AND l.collective IS NULL)"
        " AND NOT EXISTS (SELECT 1 FROM steers WHERE send = ?1 AND text GLOB 'overtaken*')";
    Database *database = trace_database(trace);
    if (!knows_passable(database))
        return;
    sqlite3_stmt *row = DATABASE_QUERY(database, LANE, value_number(send));
    while (database_step(database, row)) {
        const int from = sqlite3_column_int(row, 0), to = sqlite3_column_int(row, 1);
        const int64_t nth = sqlite3_column_int64(row, 2);
        const Alternative alternative = {
            g_strdup_printf("rank %d's message %" PRId64 " to rank %d is overtaken by the next", from, nth,
                            to),
            g_strdup_printf("overtake { from = %d, to = %d, collective = false, nth = %" PRId64 " }", from,
                            to, nth),
            send, send};
        g_ptr_array_add(alternatives, g_memdup2(&alternative, sizeof alternative));
    }
}

/* The send that an event is about, or that a call starts; or 0. */
static int64_t send_of(Trace *trace, const TraceRecord *record)
{
    if (record->kind != EVENT_CALL)
        return record->kind == EVENT_SEND ? record->event : record->send ? record->send : record->subject;
    const CallSpan *call = index_call(trace, (int)record->rank, record->event);
    const GArray *sends = index_sends(trace);
    for (unsigned i = index_count(sends, record->event); call && i < sends->len; i++) {
        const Passage *send = &g_array_index(sends, Passage, i);
        if (send->rank == record->rank)
            return has_happened(call->exit, send->event) ? 0 : send->event;
    }
    return 0;
}

/* The choices that an event is, or is about: its message's and its receive's; and those of a call, for any of
 * the call's own events. */
static const char CHOICES_OF_EVENT[] =
    "WITH call(first) AS (SELECT coalesce(max(event), 0) FROM calls WHERE ?5 AND rank = ?4 AND event <= ?1),"
    " later(next) AS (SELECT coalesce(min(event), 1e18) FROM calls WHERE ?5 AND rank = ?4 AND event > ?1)"
    " SELECT event FROM choices, call, later WHERE event = ?1 OR subject IN (?1, ?2, ?3)"
    " OR (?5 AND rank = ?4 AND event > first AND event < next) ORDER BY choice != 'match', event LIMIT 64";

GPtrArray *branch_alternatives(Trace *trace, int64_t event)
{
    GPtrArray *alternatives = g_ptr_array_new_with_free_func(alternative_free);
    g_autoptr(TraceCursor) cursor = trace_cursor_new(trace);
    trace_cursor_seek(cursor, event);
    const TraceRecord *record = trace_cursor_next(cursor);
    if (!record)
        return alternatives;
    const bool is_about_transfer = record->kind == EVENT_ARRIVAL || record->kind == EVENT_MATCH;
    const int64_t send = send_of(trace, record);
    Database *database = trace_database(trace);
    sqlite3_stmt *row =
        DATABASE_QUERY(database, CHOICES_OF_EVENT, value_number(event),
                       value_id(record->send ? record->send : record->subject), value_id(record->receive),
                       value_number(record->rank), value_number(!is_about_transfer));
    while (database_step(database, row)) {
        trace_cursor_seek(cursor, sqlite3_column_int64(row, 0));
        if ((record = trace_cursor_next(cursor)))
            offer_others(trace, alternatives, record);
    }
    offer_overtaking(trace, alternatives, send);
    return alternatives;
}
