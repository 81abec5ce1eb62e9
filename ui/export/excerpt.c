#include "ui/export/excerpt.h"

#include "sim/base/text.h"

#include <inttypes.h>

enum { USUAL_CALLS = 10 };

static bool choose_finding(Excerpt *excerpt, const Selection *selection, GError **error)
{
    const GPtrArray *findings = excerpt->findings;
    if (selection->finding > findings->len)
        return fail(error, STATUS_BAD_INPUT, "--finding: the trace has %s%u finding%s",
                    findings->len ? "only " : "", findings->len, plural(findings->len));
    if (selection->finding)
        excerpt->finding = findings->pdata[selection->finding - 1];
    for (unsigned i = 0; i < findings->len && !excerpt->finding; i++)
        if (trace_filter_takes_finding(&selection->filter, findings->pdata[i]))
            excerpt->finding = findings->pdata[i];
    return true;
}

/* A rank may pass a place again after the call that is at fault. If the finding is about a match, a
 * collective or a leftover, this notes for each rank the event with which that began there. */
static void find_subjects(Trace *trace, int64_t event, const Stack *stack, GHashTable *subjects)
{
    static const char SQL[] =
        "SELECT s.rank, s.event FROM matches m JOIN sends s ON s.event = send WHERE m.event = ?1 AND stack = "
        "?2"
        " UNION ALL SELECT r.rank, r.event FROM matches m JOIN receives r ON r.event = receive"
        "  WHERE m.event = ?1 AND stack = ?2"
        " UNION ALL SELECT c.rank, c.event FROM collectives last JOIN collectives c USING (comm, collective)"
        "  WHERE last.event = ?1 AND c.stack = ?2"
        " UNION ALL SELECT rank, subject FROM leaks WHERE event <= ?1 AND stack = ?2 AND subject"
        " UNION ALL SELECT rank, subject FROM pending WHERE event <= ?1 AND stack = ?2 AND subject AND "
        "awaited"
        " UNION ALL SELECT rank, subject FROM pending WHERE event <= ?1 AND stack = ?2 AND subject";
    Database *database = trace_database(trace);
    sqlite3_stmt *row = DATABASE_QUERY(database, SQL, value_number(event), value_number(stack->id));
    while (database_step(database, row)) {
        void *rank = GINT_TO_POINTER(sqlite3_column_int(row, 0));
        if (!g_hash_table_contains(subjects, rank))
            g_hash_table_insert(subjects, rank, GSIZE_TO_POINTER(sqlite3_column_int64(row, 1)));
    }
}

/* On each of the line's ranks, marks the last call from its place that can be meant. */
static void find_sites(Excerpt *excerpt, Trace *trace, const FindingLine *line, int64_t event)
{
    g_autoptr(GHashTable) subjects = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) found = g_hash_table_new(NULL, NULL);
    find_subjects(trace, event, line->stack, subjects);
    const unsigned wanted = rankset_size(&line->ranks);
    Database *database = trace_database(trace);
    sqlite3_stmt *row = DATABASE_QUERY(
        database, "SELECT event, rank FROM calls WHERE event <= ? AND stack = ? ORDER BY event DESC",
        value_number(event), value_number(line->stack->id));
    while (g_hash_table_size(found) < wanted && database_step(database, row)) {
        const int64_t call = sqlite3_column_int64(row, 0);
        const int rank = sqlite3_column_int(row, 1);
        const int64_t subject = GPOINTER_TO_SIZE(g_hash_table_lookup(subjects, GINT_TO_POINTER(rank)));
        if (rankset_contains(&line->ranks, rank) && (!subject || call < subject) &&
            g_hash_table_add(found, GINT_TO_POINTER(rank)) &&
            !g_hash_table_contains(excerpt->sites, GSIZE_TO_POINTER(call)))
            g_hash_table_insert(excerpt->sites, GSIZE_TO_POINTER(call), (void *)line);
    }
}

static void find_starts(Excerpt *excerpt, Trace *trace, const RankSet *chosen)
{
    const int64_t ranks = trace_run(trace)->ranks;
    excerpt->starts = g_new0(int64_t, ranks);
    for (int rank = 0; rank < ranks; rank++)
        if (!chosen->ranges || rankset_contains(chosen, rank))
            excerpt->starts[rank] = excerpt->events.first;

    g_autofree int64_t *counts = g_new0(int64_t, ranks);
    Database *database = trace_database(trace);
    sqlite3_stmt *row = DATABASE_QUERY(database,
                                       "SELECT event, rank FROM calls WHERE event BETWEEN ? AND ?"
                                       " AND rank >= 0 AND rank < ? ORDER BY event DESC",
                                       value_number(excerpt->events.first),
                                       value_number(excerpt->events.last), value_number(ranks));
    while (database_step(database, row)) {
        const int rank = sqlite3_column_int(row, 1);
        if (excerpt->starts[rank] && ++counts[rank] == excerpt->calls)
            excerpt->starts[rank] = sqlite3_column_int64(row, 0);
    }
}

bool excerpt_choose(Excerpt *excerpt, Trace *trace, const Selection *selection, GError **error)
{
    const EventRange asked = selection->filter.events;
    const bool has_range = asked.first > 1 || asked.last < INT64_MAX;
    const int64_t events = trace_run(trace)->events, usual_calls = has_range ? INT64_MAX : USUAL_CALLS;
    *excerpt = (Excerpt){trace_findings(trace), .events = {asked.first, MIN(asked.last, events)},
                         .calls = selection->calls ? selection->calls : usual_calls,
                         .sites = g_hash_table_new(NULL, NULL)};
    if (!trace_check(trace, error) || !choose_finding(excerpt, selection, error))
        return false;
    const Finding *finding = excerpt->finding;
    const int64_t event = finding && finding->event > 0 ? MIN(finding->event, events) : events;
    if (!has_range)
        excerpt->events.last = event;
    for (unsigned i = 0; finding && i < finding->lines->len; i++) {
        const FindingLine *line = finding->lines->pdata[i];
        if (line->rank != NO_RANK && line->stack)
            find_sites(excerpt, trace, line, event);
    }
    find_starts(excerpt, trace, &selection->filter.ranks);
    return true;
}

void excerpt_clear(Excerpt *excerpt)
{
    g_clear_pointer(&excerpt->findings, g_ptr_array_unref);
    g_clear_pointer(&excerpt->sites, g_hash_table_unref);
    g_free(excerpt->starts);
}
