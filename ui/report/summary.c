#include "ui/report/summary.h"

#include "sim/base/text.h"
#include "sim/trace/cursor.h"
#include "ui/report/description.h"

#include <inttypes.h>

enum { ROWS_SHOWN = 20 }; /* in a list that can be as long as the run */

typedef struct {
    FILE *stream;
    Trace *trace;
    Database *database;
} Summary;

G_GNUC_PRINTF(2, 3) static void print_line(const Summary *summary, const char *format, ...)
{
    g_autoptr(GString) line = g_string_new(NULL);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(line, format, arguments);
    va_end(arguments);
    g_autofree char *text = text_printable(line->str, line->len);
    if (trace_check(summary->trace, NULL))
        fprintf(summary->stream, "%s\n", g_strchomp(text));
}

static void print_title(const Summary *summary, const char *title)
{
    print_line(summary, "%s", "");
    print_line(summary, "%s", title);
}

static void print_rest(const Summary *summary, int64_t rows)
{
    if (rows > ROWS_SHOWN)
        print_line(summary, "  and %" PRId64 " more", rows - ROWS_SHOWN);
}

static sqlite3_stmt *query(const Summary *summary, const char *sql)
{
    return database_query(summary->database, sql, NULL, 0);
}

/* A new phrase for a column that lists ranks. */
static char *ranks_in(sqlite3_stmt *row, int column)
{
    g_auto(RankSet) ranks = {0};
    const char *list = column_string(row, column);
    return list && rankset_parse(&ranks, list) ? rankset_phrase(&ranks) : NULL;
}

static char *place_in(const Summary *summary, sqlite3_stmt *row, int column)
{
    return stack_format(trace_stack(summary->trace, sqlite3_column_int64(row, column)));
}

static char *name_of_comm(const Summary *summary, int64_t comm)
{
    const char *name = trace_comm_name(summary->trace, comm);
    return name                 ? g_strdup(name)
           : comm == WORLD_COMM ? g_strdup("MPI_COMM_WORLD")
                                : g_strdup_printf("comm %" PRId64, comm);
}

/* ---- Messages ---- */

#define FATES                                                                            \
    "(SELECT event, collective IS NOT NULL AS is_inner, CASE"                            \
    " WHEN event IN (SELECT send FROM matches) THEN 'matched'"                           \
    " WHEN event IN (SELECT subject FROM cancels) THEN 'cancelled'"                      \
    " WHEN event IN (SELECT send FROM steers WHERE text LIKE 'dropped%') THEN 'dropped'" \
    " ELSE 'left over' END AS fate FROM sends)"

static void print_account(const Summary *summary)
{
    enum { COLUMNS = 5, WIDTH = 11 };
    static const char *const ORIGINS[] = {"the program's", "in collectives"};
    int64_t counts[2][COLUMNS] = {0};
    sqlite3_stmt *row =
        query(summary, "SELECT is_inner, count(*), sum(fate = 'matched'), sum(fate = 'cancelled'),"
                       " sum(fate = 'dropped'), sum(fate = 'left over') FROM " FATES " GROUP BY is_inner");
    while (database_step(summary->database, row))
        for (int column = 0; column < COLUMNS; column++)
            counts[sqlite3_column_int(row, 0) != 0][column] = sqlite3_column_int64(row, column + 1);
    print_title(summary, "messages               sent    matched  cancelled    dropped  left over");
    for (size_t origin = 0; origin < G_N_ELEMENTS(ORIGINS); origin++) {
        g_autoptr(GString) cells = g_string_new(NULL);
        for (int column = 0; column < COLUMNS; column++)
            g_string_append_printf(cells, "%*" PRId64, WIDTH, counts[origin][column]);
        print_line(summary, "  %-14s%s", ORIGINS[origin], cells->str);
    }
}

/* `sql` selects events, each with a label. */
static void print_events(const Summary *summary, const char *sql)
{
    g_autoptr(TraceCursor) cursor = trace_cursor_new(summary->trace);
    sqlite3_stmt *row = query(summary, sql);
    int64_t rows = 0;
    while (database_step(summary->database, row)) {
        if (++rows > ROWS_SHOWN)
            continue;
        trace_cursor_seek(cursor, sqlite3_column_int64(row, 0));
        const TraceRecord *record = trace_cursor_next(cursor);
        if (!record)
            return;
        g_autofree char *what = describe_event(summary->trace, record), *place = stack_format(record->stack);
        print_line(summary, "  %-10s #%" PRId64 "  rank %" PRId64 "  %s  %s  %s", column_string(row, 1),
                   record->event, record->rank, record->call ? record->call : "", what, place);
    }
    print_rest(summary, rows);
}

static void print_messages(const Summary *summary)
{
    print_account(summary);
    print_events(summary, "SELECT event, fate FROM " FATES
                          " WHERE fate IN ('dropped', 'left over') ORDER BY is_inner, event");
    print_events(summary, "SELECT event, 'unanswered' FROM receives WHERE collective IS NULL AND event IN"
                          " (SELECT subject FROM pending WHERE role = 'receive') ORDER BY event");
}

/* ---- Hosts and communicators ---- */

static void print_hosts(const Summary *summary)
{
    print_title(summary, "hosts");
    sqlite3_stmt *row =
        query(summary, "SELECT ifnull(host, ''), group_concat(rank), (SELECT max(length(host)) FROM ranks)"
                       " FROM ranks GROUP BY host ORDER BY min(rank)");
    while (database_step(summary->database, row)) {
        g_auto(RankSet) ranks = {0};
        rankset_parse(&ranks, column_string(row, 1));
        g_autofree char *list = rankset_format(&ranks);
        print_line(summary, "  %-*s  rank%s %s", sqlite3_column_int(row, 2), column_string(row, 0),
                   plural(rankset_size(&ranks)), list);
    }
}

static void print_comms(const Summary *summary)
{
    print_title(summary, "communicators");
    sqlite3_stmt *row = query(summary, "SELECT id, size, parent, call, stack FROM comms"
                                       " WHERE call IS NOT NULL OR id = 1 ORDER BY id");
    int64_t rows = 0;
    while (database_step(summary->database, row)) {
        if (++rows > ROWS_SHOWN)
            continue;
        const int64_t id = sqlite3_column_int64(row, 0), parent = sqlite3_column_int64(row, 2);
        const char *call = trace_name(summary->trace, sqlite3_column_int64(row, 3));
        g_autofree char *name = name_of_comm(summary, id), *members = describe_members(summary->trace, id);
        g_autofree char *parent_name = name_of_comm(summary, parent), *place = place_in(summary, row, 4);
        g_autofree char *origin =
            parent && call ? g_strdup_printf("%s of %s  %s", call, parent_name, place) : g_strdup("");
        print_line(summary, "  %s  rank%s %s  %s", name, plural(sqlite3_column_int64(row, 1)), members,
                   origin);
    }
    print_rest(summary, rows);
}

/* ---- Barriers ---- */

/* Each barrier: the collectives, known by communicator and ordinal, that some member entered as one. Those
 * that all members passed from the same places are alike. A rank leaves with its last phase, which has no
 * name. */
static const char BARRIERS[] =
    "WITH parts AS (SELECT c.comm, c.collective, c.rank, c.stack, c.event, c.time, p.event AS exit, p.time "
    "AS exit_time"
    "  FROM collectives c LEFT JOIN (SELECT entered, max(event) AS event, time FROM phases WHERE name IS NULL"
    "   GROUP BY entered) p ON p.entered = c.event"
    "  WHERE c.call IN (SELECT id FROM names WHERE name IN ('MPI_Barrier', 'MPI_Ibarrier', "
    "'MPI_Barrier_init'))),"
    " barriers AS (SELECT comm, collective, min(event) AS start, min(stack) AS stack, max(stack) AS "
    "other_stack,"
    "  group_concat(rank) AS entered, group_concat(iif(exit, rank, NULL)) AS exited,"
    "  count(exit) = (SELECT size FROM comms WHERE id = comm) AS is_whole,"
    "  count(*) = (SELECT size FROM comms WHERE id = comm) AS is_full, max(event) AS last_entry,"
    "  min(exit) AS first_exit, max(time) AS entry_time, min(exit_time) AS exit_time FROM parts GROUP BY "
    "comm, collective),"
    " judged AS (SELECT *, first_exit IS NOT NULL AND (NOT is_full OR first_exit < last_entry) AS leaks FROM "
    "barriers)"
    " SELECT comm, collective, count(*), stack, other_stack, entered, exited, is_full, leaks, entry_time, "
    "exit_time,"
    "  min(start) FROM judged GROUP BY comm, stack, other_stack, iif(is_whole AND NOT leaks, 0, collective)"
    " ORDER BY is_whole AND NOT leaks, min(start)";

enum { COMM, ORDINAL, REPEATS, STACK, OTHER_STACK, ENTERED, EXITED, IS_FULL, LEAKS, ENTRY_TIME, EXIT_TIME };

/* Where the members were, by call and place, and which never came. */
static void print_attendance(const Summary *summary, int64_t comm, int64_t ordinal)
{
    sqlite3_stmt *row = DATABASE_QUERY(
        summary->database,
        "SELECT group_concat(m.rank), c.call, c.stack FROM members m LEFT JOIN"
        " (SELECT * FROM collectives WHERE comm = ?1 AND collective = ?2 GROUP BY rank) c ON c.rank = m.rank"
        " WHERE m.comm = ?1 GROUP BY c.call, c.stack ORDER BY c.call IS NULL, min(m.rank)",
        value_number(comm), value_number(ordinal));
    while (database_step(summary->database, row)) {
        g_autofree char *ranks = ranks_in(row, 0), *place = place_in(summary, row, 2);
        const char *call = trace_name(summary->trace, sqlite3_column_int64(row, 1));
        print_line(summary, "    %s %s%s  %s", ranks ? ranks : "", call ? "called " : "never came",
                   call ? call : "", place);
    }
}

static void print_barrier(const Summary *summary, sqlite3_stmt *row)
{
    const int64_t comm = sqlite3_column_int64(row, COMM), ordinal = sqlite3_column_int64(row, ORDINAL);
    const int64_t repeats = sqlite3_column_int64(row, REPEATS);
    g_autofree char *name = name_of_comm(summary, comm), *place = place_in(summary, row, STACK);
    g_autofree char *entered = ranks_in(row, ENTERED), *exited = ranks_in(row, EXITED);
    g_autofree char *entry = time_format(sqlite3_column_int64(row, ENTRY_TIME));
    g_autofree char *exit = time_format(sqlite3_column_int64(row, EXIT_TIME));
    const bool is_scattered = sqlite3_column_int64(row, STACK) != sqlite3_column_int64(row, OTHER_STACK);
    if (repeats > 1)
        print_line(summary, "  %" PRId64 " barriers on %s, from collective %" PRId64 "  %s", repeats, name,
                   ordinal, is_scattered ? "" : place);
    else
        print_line(summary, "  collective %" PRId64 " on %s  %s", ordinal, name, is_scattered ? "" : place);
    print_line(summary, "    %s entered, and %s left", entered ? entered : "none", exited ? exited : "none");
    if (is_scattered || !sqlite3_column_int(row, IS_FULL))
        print_attendance(summary, comm, ordinal);
    if (sqlite3_column_int(row, LEAKS))
        print_line(summary, "    a rank left at %s, before all had entered", exit);
    else if (repeats > 1)
        print_line(summary, "    in each, the last entry came before the first exit");
    else if (exited)
        print_line(summary, "    the last entry, at %s, came before the first exit, at %s", entry, exit);
}

static void print_barriers(const Summary *summary)
{
    print_title(summary, "barriers");
    sqlite3_stmt *row = query(summary, BARRIERS);
    int64_t rows = 0;
    while (database_step(summary->database, row))
        if (++rows <= ROWS_SHOWN)
            print_barrier(summary, row);
    if (!rows)
        print_line(summary, "  none");
    print_rest(summary, rows);
}

void summary_print(FILE *stream, Trace *trace)
{
    const Summary summary = {stream, trace, trace_database(trace)};
    print_messages(&summary);
    print_hosts(&summary);
    print_comms(&summary);
    print_barriers(&summary);
}
