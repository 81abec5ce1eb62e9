/* Rebuilds a trace's findings. */
#include "sim/trace/reader.h"

#include <inttypes.h>

static void read_ranks(Database *database, const char *list, RankSet *ranks)
{
    rankset_clear(ranks);
    if (list && *list && !rankset_parse(ranks, list))
        database_reject(database, "a finding has an impossible list of ranks");
}

static void read_lines(Trace *trace, int64_t id, Finding *finding)
{
    Database *database = trace_database(trace);
    sqlite3_stmt *row = DATABASE_QUERY(
        database,
        "SELECT label, rank, call, text, stack, ranks FROM finding_lines WHERE finding = ? ORDER BY position",
        value_number(id));
    while (database_step(database, row)) {
        const int64_t rank = column_optional(row, 1);
        FindingLine *line = finding_add_site(
            finding, column_string(row, 0), CLAMP(rank, NO_RANK, INT_MAX - 1), column_string(row, 2),
            column_string(row, 3), trace_stack(trace, sqlite3_column_int64(row, 4)));
        read_ranks(database, column_string(row, 5), &line->ranks);
    }
}

static Severity severity_named(const char *name)
{
    Severity severity = 0;
    while (severity < SEVERITIES && g_strcmp0(SEVERITY_NAMES[severity], name) != 0)
        severity++;
    return severity;
}

GPtrArray *trace_findings(Trace *trace)
{
    Database *database = trace_database(trace);
    GPtrArray *findings = g_ptr_array_new_with_free_func((GDestroyNotify)finding_free);
    sqlite3_stmt *row = database_query(database,
                                       "SELECT id, ifnull(kind, ''), severity, ifnull(message, ''), "
                                       "occurrences, ranks, event FROM findings ORDER BY id",
                                       NULL, 0);
    while (database_step(database, row)) {
        const int64_t id = sqlite3_column_int64(row, 0);
        const FindingKind kind = finding_kind_named(column_string(row, 1));
        const Severity severity = severity_named(column_string(row, 2));
        if (kind == FINDING_KINDS || severity == SEVERITIES) {
            database_reject(database, "finding %" PRId64 " has an unknown kind or severity", id);
            break;
        }
        Finding *finding = finding_new(kind, "%s", column_string(row, 3));
        finding->severity = severity;
        finding->occurrences = sqlite3_column_int64(row, 4);
        read_ranks(database, column_string(row, 5), &finding->ranks);
        finding->event = sqlite3_column_int64(row, 6);
        read_lines(trace, id, finding);
        g_ptr_array_add(findings, finding);
    }
    return findings;
}
