/* Chrome's trace-event JSON, for Perfetto: a process for each host, a thread for each rank, a slice for each
 * call.
 *
 * Viewers count in nanoseconds and bind an arrow to the slice around its end, but most calls take no
 * simulated time. So a rank's clock moves on by at least a tick at each step, and catches up when the rank
 * next waits. An arrow also has a short slice of its own at each end: bound to the calls, it would point
 * backwards whenever the receive began first, since Perfetto goes by where the two slices start. */
#include "ui/export/export.h"

#include "sim/trace/schema.h"
#include "ui/export/walk.h"
#include "ui/export/wording.h"
#include "ui/report/description.h"

#include <inttypes.h>
#include <jansson.h>

enum {
    END_TICKS = 2,          /* the length of the slice at an arrow's end, which is in its middle */
    FIRST_THREAD = 1000000, /* thread 0 is special, and so is one that has its process's number */
    DIGITS = 15,
};

typedef struct {
    Trace *trace;
    FILE *stream;
    const char *separator;
    Hosts hosts;
    int64_t *clocks; /* by rank: the first nanosecond that is free */
} Chrome;

/* The string is taken over. */
static json_t *string_from(char *text)
{
    json_t *string = json_string_nocheck(text);
    g_free(text);
    return string;
}

static double microseconds(int64_t ticks)
{
    return (double)ticks * NANOSECOND / MICROSECOND;
}

/* Adds the rank's process and thread to the event, writes it and frees it. */
static void put(Chrome *chrome, int rank, json_t *event)
{
    json_object_set_new_nocheck(event, "pid", json_integer(chrome->hosts.of_rank[rank] + 1));
    json_object_set_new_nocheck(event, "tid", json_integer(FIRST_THREAD + rank));
    fputs(chrome->separator, chrome->stream);
    chrome->separator = ",\n";
    json_dumpf(event, chrome->stream, JSON_COMPACT | JSON_REAL_PRECISION(DIGITS));
    json_decref(event);
}

static void put_label(Chrome *chrome, int rank, const char *name, const char *key, json_t *value)
{
    put(chrome, rank, json_pack("{ss ss s{so}}", "ph", "M", "name", name, "args", key, value));
}

static void put_labels(Chrome *chrome)
{
    unsigned hosts_named = 0;
    for (int rank = 0; rank < trace_run(chrome->trace)->ranks; rank++) {
        if (chrome->hosts.of_rank[rank] == hosts_named) {
            put_label(chrome, rank, "process_name", "name",
                      json_string(chrome->hosts.names->pdata[hosts_named++]));
            put_label(chrome, rank, "process_sort_index", "sort_index", json_integer(rank));
        }
        put_label(chrome, rank, "thread_name", "name", json_sprintf("rank %d", rank));
        put_label(chrome, rank, "thread_sort_index", "sort_index", json_integer(rank));
    }
}

/* Takes the rank's next tick, which is not before the moment itself. */
static int64_t take_tick(Chrome *chrome, const Moment *moment)
{
    int64_t *clock = &chrome->clocks[moment->rank];
    *clock = MAX(*clock, moment->time / NANOSECOND);
    return (*clock)++;
}

static json_t *new_slice(const char *phase, const char *category, json_t *name, int64_t tick, json_t *details)
{
    return json_pack("{ss ss so sf so}", "ph", phase, "cat", category, "name", name, "ts", microseconds(tick),
                     "args", details);
}

static json_t *details_of(const Chrome *chrome, const Moment *moment)
{
    const TraceRecord *record = moment->record;
    json_t *details =
        json_pack("{sI sI so}", "event", (json_int_t)moment->event, "time_ps", (json_int_t)moment->time,
                  "what", string_from(describe_event(chrome->trace, record)));
    if (record->stack && !moment->transfer)
        json_object_set_new_nocheck(details, "where", string_from(wording_place(record->stack)));
    return details;
}

static void put_entry(Chrome *chrome, const Moment *moment)
{
    put(chrome, moment->rank,
        new_slice("B", "call", string_from(wording_text(moment->record->call, "MPI")),
                  take_tick(chrome, moment), details_of(chrome, moment)));
}

static void put_exit(Chrome *chrome, const Moment *moment)
{
    json_t *event = json_pack("{ss sf}", "ph", "E", "ts", microseconds(take_tick(chrome, moment)));
    if (!moment->record)
        json_object_set_new_nocheck(event, "args", json_pack("{sb}", "returned", false));
    else if (moment->record->code)
        json_object_set_new_nocheck(event, "args",
                                    json_pack("{sI}", "error", (json_int_t)moment->record->code));
    put(chrome, moment->rank, event);
}

static void put_arrow_end(Chrome *chrome, const Moment *moment)
{
    Transfer *message = moment->transfer;
    const bool is_start = moment->kind == MOMENT_SEND;
    int64_t *clock = &chrome->clocks[moment->rank];
    *clock = MAX(*clock, message->note);
    const int64_t tick = take_tick(chrome, moment);
    message->note = *clock += END_TICKS;

    const char *category = message->collective ? "collective" : "message";
    json_t *name =
        is_start ? json_sprintf("to %" PRId64, message->peer) : json_sprintf("from %d", message->rank);
    json_t *slice = new_slice("X", category, name, tick, details_of(chrome, moment));
    json_object_set_new_nocheck(slice, "dur", json_real(microseconds(END_TICKS)));
    put(chrome, moment->rank, slice);
    put(chrome, moment->rank,
        json_pack("{ss ss ss sI sf ss*}", "ph", is_start ? "s" : "f", "cat", category, "name", category, "id",
                  (json_int_t)message->event, "ts", microseconds(tick + END_TICKS / 2), "bp",
                  is_start ? NULL : "e"));
}

/* `scope` is "t" for the thread, or "g" for all. */
static void put_instant(Chrome *chrome, const Moment *moment, const char *scope, const char *category,
                        json_t *name, json_t *details)
{
    json_t *event = new_slice("i", category, name, take_tick(chrome, moment), details);
    json_object_set_new_nocheck(event, "s", json_string(scope));
    put(chrome, moment->rank, event);
}

static void put_other(Chrome *chrome, const Moment *moment)
{
    const TraceRecord *record = moment->record;
    /* The slices tell of these already. Of choices, there is one or more to every message. */
    if (record->kind == EVENT_COLLECTIVE ||
        (record->kind == EVENT_CHOICE && g_strcmp0(record->choice, "match") != 0))
        return;
    const char *kind = EVENT_TABLES[record->kind].kind;
    put_instant(chrome, moment, "t", kind, json_string(kind), details_of(chrome, moment));
}

static void put_finding(Chrome *chrome, const Moment *moment)
{
    const Finding *finding = moment->finding;
    put_instant(chrome, moment, "g", "finding",
                json_sprintf("%s[%s]", SEVERITY_NAMES[finding->severity], FINDING_KIND_NAMES[finding->kind]),
                json_pack("{so}", "report", string_from(wording_finding(finding))));
}

static bool visit(void *state, const Moment *moment)
{
    static void (*const WRITERS[MOMENT_KINDS])(Chrome *, const Moment *) = {
        [MOMENT_ENTER] = put_entry,     [MOMENT_LEAVE] = put_exit,   [MOMENT_SEND] = put_arrow_end,
        [MOMENT_MATCH] = put_arrow_end, [MOMENT_CANCEL] = put_other, [MOMENT_OTHER] = put_other,
        [MOMENT_FINDING] = put_finding,
    };
    Chrome *chrome = state;
    if (WRITERS[moment->kind])
        WRITERS[moment->kind](chrome, moment);
    return !ferror(chrome->stream);
}

bool export_chrome(const Export *export, GError **error)
{
    FILE *stream = target_open(&export->target, error);
    if (!stream)
        return false;
    Trace *trace = export->trace;
    g_auto(Hosts) hosts = hosts_of(trace);
    g_autofree int64_t *clocks = g_new0(int64_t, trace_run(trace)->ranks);
    Chrome chrome = {trace, stream, "\n", hosts, clocks};

    fputs("{\"displayTimeUnit\":\"ns\",\"traceEvents\":[", stream);
    put_labels(&chrome);
    walk_trace(trace, INT64_MAX, visit, &chrome);
    fputs("\n],\"otherData\":", stream);
    json_t *about = json_pack("{so}", "run", string_from(wording_run(trace)));
    json_dumpf(about, stream, JSON_COMPACT);
    json_decref(about);
    fputs("}\n", stream);
    return target_close(&export->target, stream, error);
}
