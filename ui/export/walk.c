#include "ui/export/walk.h"

#include "sim/trace/cursor.h"
#include "ui/cli/interruption.h"

#include <inttypes.h>

enum { EVENTS_PER_LOOK = 4096 }; /* for an interruption */

typedef struct {
    int depth;
    SimTime time;
} Line;

typedef struct {
    Trace *trace;
    Visitor *visit;
    void *state;
    bool goes_on;
    Line *lines;           /* by rank */
    GHashTable *transfers; /* by event */
    GPtrArray *findings;   /* in the order of their events */
    unsigned findings_told;
    int64_t event;
    SimTime time;
} Walk;

static void tell(Walk *walk, Moment moment)
{
    Line *line = &walk->lines[moment.rank];
    moment.event = walk->event;
    moment.time = line->time = MAX(line->time, walk->time);
    walk->goes_on = walk->goes_on && walk->visit(walk->state, &moment);
}

static void tell_of(Walk *walk, MomentKind kind, const TraceRecord *record, Transfer *transfer)
{
    const bool is_on_receiver = kind == MOMENT_MATCH || kind == MOMENT_DELIVERY;
    const int rank = (is_on_receiver ? transfer->receive : transfer)->rank;
    tell(walk, (Moment){kind, rank, .record = record, .transfer = transfer});
}

/* ---- Transfers ---- */

static void free_transfer(void *transfer)
{
    g_free(((Transfer *)transfer)->receive);
    g_free(transfer);
}

static Transfer *find(const Walk *walk, int64_t event)
{
    return g_hash_table_lookup(walk->transfers, GSIZE_TO_POINTER(event));
}

static void begin_transfer(Walk *walk, const TraceRecord *record)
{
    const bool is_send = record->kind == EVENT_SEND;
    if (record->peer < NULL_RANK || record->peer >= trace_run(walk->trace)->ranks || record->bytes < 0) {
        database_reject(trace_database(walk->trace), "event %" PRId64 " has an impossible peer or size",
                        record->event);
        return;
    }
    Transfer *transfer = g_new(Transfer, 1);
    *transfer =
        (Transfer){record->event,     record->peer,
                   record->comm,      record->tag,
                   record->bytes,     record->collective,
                   (int)record->rank, record->call,
                   is_send,           .is_rendezvous = g_strcmp0(record->protocol, "rendezvous") == 0};
    g_hash_table_insert(walk->transfers, GSIZE_TO_POINTER(record->event), transfer);
    tell_of(walk, is_send ? MOMENT_SEND : MOMENT_POST, record, transfer);
    if (is_send && !transfer->is_rendezvous)
        tell_of(walk, MOMENT_SENT, record, transfer);
}

static void deliver_if_ready(Walk *walk, const TraceRecord *record, Transfer *message)
{
    if (!message->receive || (message->is_rendezvous && !message->has_data))
        return;
    if (message->is_rendezvous)
        tell_of(walk, MOMENT_SENT, record, message);
    tell_of(walk, MOMENT_DELIVERY, record, message);
    g_hash_table_remove(walk->transfers, GSIZE_TO_POINTER(message->event));
}

static void match(Walk *walk, const TraceRecord *record)
{
    Transfer *message = find(walk, record->send), *receive = find(walk, record->receive);
    if (!message || !message->is_send || message->receive || !receive || receive->is_send)
        return;
    g_hash_table_steal(walk->transfers, GSIZE_TO_POINTER(receive->event));
    message->receive = receive;
    tell_of(walk, MOMENT_MATCH, record, message);
    deliver_if_ready(walk, record, message);
}

static void arrive(Walk *walk, const TraceRecord *record)
{
    Transfer *message = g_strcmp0(record->packet, "data") == 0 ? find(walk, record->send) : NULL;
    if (!message)
        return;
    message->has_data = true;
    deliver_if_ready(walk, record, message);
}

static void cancel(Walk *walk, const TraceRecord *record)
{
    Transfer *transfer = find(walk, record->subject);
    if (transfer)
        tell_of(walk, MOMENT_CANCEL, record, transfer);
    g_hash_table_remove(walk->transfers, GSIZE_TO_POINTER(record->subject));
}

/* ---- Findings ---- */

/* One that no event led to belongs at the end. */
static int64_t event_of(const Finding *finding)
{
    return finding->event > 0 ? finding->event : INT64_MAX;
}

static int finding_order(const void *left, const void *right)
{
    const int64_t one = event_of(*(Finding *const *)left), other = event_of(*(Finding *const *)right);
    return (one > other) - (one < other);
}

static int rank_of(const Finding *finding, int64_t ranks)
{
    for (unsigned i = 0; i < finding->lines->len; i++) {
        const FindingLine *line = finding->lines->pdata[i];
        if (line->rank >= 0 && line->rank < ranks)
            return line->rank;
    }
    return 0;
}

static void tell_findings(Walk *walk, int64_t until)
{
    for (; walk->findings_told < walk->findings->len; walk->findings_told++) {
        const Finding *finding = walk->findings->pdata[walk->findings_told];
        if (event_of(finding) > until)
            return;
        tell(walk,
             (Moment){MOMENT_FINDING, rank_of(finding, trace_run(walk->trace)->ranks), .finding = finding});
    }
}

/* ---- The pass ---- */

static void follow(Walk *walk, const TraceRecord *record)
{
    const int rank = (int)record->rank;
    switch (record->kind) {
    case EVENT_CALL:
        walk->lines[rank].depth++;
        tell(walk, (Moment){MOMENT_ENTER, rank, .record = record});
        break;
    case EVENT_RETURN:
        if (walk->lines[rank].depth) {
            walk->lines[rank].depth--;
            tell(walk, (Moment){MOMENT_LEAVE, rank, .record = record});
        }
        break;
    case EVENT_SEND:
    case EVENT_RECEIVE:
        begin_transfer(walk, record);
        break;
    case EVENT_ARRIVAL:
        arrive(walk, record);
        break;
    case EVENT_MATCH:
        match(walk, record);
        break;
    case EVENT_CANCEL:
        cancel(walk, record);
        break;
    default:
        tell(walk, (Moment){MOMENT_OTHER, rank, .record = record});
    }
}

void walk_trace(Trace *trace, int64_t last, Visitor *visit, void *state)
{
    const TraceRun *run = trace_run(trace);
    if (!run->ranks)
        return;
    g_autofree Line *lines = g_new0(Line, run->ranks);
    g_autoptr(GHashTable) transfers = g_hash_table_new_full(NULL, NULL, NULL, free_transfer);
    g_autoptr(GPtrArray) findings = trace_findings(trace);
    g_ptr_array_sort(findings, finding_order);
    Walk walk = {trace, visit, state, true, lines, transfers, .findings = findings};

    g_autoptr(TraceCursor) cursor = trace_cursor_new(trace);
    for (const TraceRecord *record;
         walk.goes_on && walk.event < last && (record = trace_cursor_next(cursor));) {
        walk.event = record->event;
        walk.time = CLAMP(record->time, 0, TIME_LIMIT);
        if (record->rank != NO_RANK)
            follow(&walk, record);
        tell_findings(&walk, walk.event);
        if (walk.event % EVENTS_PER_LOOK == 0 && interruption_pending())
            return;
    }
    if (last >= run->events)
        tell_findings(&walk, INT64_MAX);
    for (int rank = 0; rank < run->ranks; rank++)
        while (lines[rank].depth-- > 0)
            tell(&walk, (Moment){MOMENT_LEAVE, .rank = rank});
}
