#include "ui/report/listing.h"

#include "sim/base/text.h"
#include "sim/trace/cursor.h"
#include "sim/trace/schema.h"
#include "ui/report/description.h"
#include "ui/report/payload.h"
#include "ui/report/summary.h"
#include "ui/report/text.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* Fixed, so that lines can be printed as they are read. A longer description pushes its place along. */
enum { TIME_WIDTH = 7, KIND_WIDTH = 10, WHAT_WIDTH = 48, PAYLOAD_WIDTH = 72 };

typedef struct {
    FILE *stream;
    int event_width, rank_width;
} Table;

static char *printable(const char *text)
{
    return text_printable(text, strlen(text));
}

/* ---- The header ---- */

static void print_field(FILE *stream, const char *label, const char *value)
{
    g_autofree char *text = value ? printable(value) : NULL;
    if (text)
        fprintf(stream, "%-10s %s\n", label, text);
}

static char *describe_outcome(Trace *trace, TraceCursor *cursor)
{
    const TraceRun *run = trace_run(trace);
    if (!run->finished)
        return g_strdup("unfinished: mpistep was killed, so the last events and all findings are missing");
    trace_cursor_seek(cursor, MAX(run->events, 1));
    const TraceRecord *last = trace_cursor_next(cursor);
    return last && last->kind == EVENT_END ? describe_event(trace, last) : NULL;
}

static void print_header(FILE *stream, const TraceRun *run, const char *outcome, unsigned findings)
{
    g_autofree char *ranks =
        g_strdup_printf("%" PRId64 " on %" PRId64 " host%s", run->ranks, run->hosts, plural(run->hosts));
    g_autofree char *contents = g_strdup_printf("%" PRId64 " event%s, %u finding%s", run->events,
                                                plural(run->events), findings, plural(findings));
    g_autofree char *seed = g_strdup_printf("%" PRId64, run->seed);
    print_field(stream, "command", run->command);
    print_field(stream, "directory", run->directory);
    print_field(stream, "platform", run->platform);
    print_field(stream, "scenario", run->scenario);
    print_field(stream, "seed", run->seed ? seed : NULL);
    print_field(stream, "ranks", ranks);
    print_field(stream, "outcome", outcome);
    print_field(stream, "contents", contents);
}

/* ---- Events ---- */

static int column_width(const char *title, int64_t largest)
{
    return MAX((int)strlen(title), snprintf(NULL, 0, "%" PRId64, largest));
}

static void print_row(const Table *table, const char *event, const char *time, const char *rank,
                      const char *kind, const char *what, const char *where)
{
    const int padding = *where ? MAX(WHAT_WIDTH - (int)g_utf8_strlen(what, -1), 0) + 2 : 0;
    fprintf(table->stream, "%*s  %*s  %*s  %-*s  %s%*s%s\n", table->event_width, event, TIME_WIDTH, time,
            table->rank_width, rank, KIND_WIDTH, kind, what, padding, "", where);
}

static void print_event(const Table *table, Trace *trace, const TraceRecord *record)
{
    g_autofree char *event = g_strdup_printf("%" PRId64, record->event);
    g_autofree char *time = time_format(record->time);
    g_autofree char *rank =
        record->rank == NO_RANK ? g_strdup("-") : g_strdup_printf("%" PRId64, record->rank);
    g_autofree char *what = describe_event(trace, record);
    /* An arrival's stack is its sender's, which on this rank's line would mislead. */
    g_autofree char *place = stack_format(record->kind == EVENT_ARRIVAL ? NULL : record->stack);
    g_autofree char *where = printable(place);
    if (trace_check(trace, NULL))
        print_row(table, event, time, rank, EVENT_TABLES[record->kind].kind, what, where);
}

static void print_route(const Table *table, Trace *trace, const TraceRecord *send)
{
    g_autofree char *route = trace_route(trace, send->rank, send->peer);
    g_autofree char *text = route ? printable(route) : NULL;
    if (text && *text)
        print_row(table, "", "", "", "", text, "");
}

static void print_payload(const Table *table, Trace *trace, const TraceRecord *send)
{
    g_autoptr(GPtrArray) words = payload_words(trace, send);
    g_autoptr(GString) line = g_string_new(NULL);
    for (unsigned i = 0; i < words->len && trace_check(trace, NULL); i++) {
        g_string_append(g_string_append(line, line->len ? " " : ""), words->pdata[i]);
        if (i + 1 == words->len || line->len + 1 + strlen(words->pdata[i + 1]) > PAYLOAD_WIDTH) {
            print_row(table, "", "", "", "", line->str, "");
            g_string_truncate(line, 0);
        }
    }
}

static void print_events(FILE *stream, Trace *trace, TraceCursor *cursor, const Listing *listing)
{
    const TraceRun *run = trace_run(trace);
    const Table table = {stream, column_width("event", run->events), column_width("rank", run->ranks - 1)};
    const EventRange range = listing->filter.events;
    bool has_printed = false;
    fputc('\n', stream);
    trace_cursor_seek(cursor, range.first);
    const TraceRecord *record;
    while (!ferror(stream) && (record = trace_cursor_next(cursor)) && record->event <= range.last) {
        if (!trace_filter_takes_event(&listing->filter, record))
            continue;
        if (!has_printed)
            print_row(&table, "event", "time", "rank", "kind", "what", "where");
        has_printed = true;
        print_event(&table, trace, record);
        if (listing->routes && record->kind == EVENT_SEND)
            print_route(&table, trace, record);
        if (listing->payloads && record->payload)
            print_payload(&table, trace, record);
    }
    if (!has_printed && run->events && trace_check(trace, NULL))
        fputs("no event matches the filters\n", stream);
}

/* ---- Findings ---- */

static void print_findings(FILE *stream, const GPtrArray *findings, const TraceFilter *filter)
{
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    for (unsigned i = 0; i < findings->len; i++)
        if (trace_filter_takes_finding(filter, findings->pdata[i]))
            g_ptr_array_add(taken, findings->pdata[i]);
    if (taken->len) {
        fputc('\n', stream);
        report_text(stream, taken);
    }
    const unsigned hidden = findings->len - taken->len;
    if (hidden)
        fprintf(stream, "\nthe filters hide %u finding%s\n", hidden, plural(hidden));
}

void listing_print(FILE *stream, Trace *trace, const Listing *listing)
{
    g_autoptr(TraceCursor) cursor = trace_cursor_new(trace);
    g_autoptr(GPtrArray) findings = trace_findings(trace);
    g_autofree char *outcome = describe_outcome(trace, cursor);
    if (!trace_check(trace, NULL))
        return;
    print_header(stream, trace_run(trace), outcome, findings->len);
    if (listing->summary)
        summary_print(stream, trace);
    else if (!listing->only_findings)
        print_events(stream, trace, cursor, listing);
    if (trace_check(trace, NULL))
        print_findings(stream, findings, &listing->filter);
}

bool listing_flush(GError **error)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) || errno == EPIPE ||
           fail(error, STATUS_UNABLE, "cannot write to standard output: %s", g_strerror(errno));
}
