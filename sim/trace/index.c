#include "sim/trace/index.h"

#include "sim/trace/internal.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <xxhash.h>

typedef enum { PART_PASSAGES, PART_CALLS, PART_COLLECTIVES, PART_OUTPUT, PARTS } Part;

struct TraceIndex {
    Trace *trace;
    int64_t known[PARTS]; /* the last event that each has read */
    GArray *sends, *receives, *entries, *output;
    GHashTable *calls;       /* by rank */
    GHashTable *collectives; /* by collective_key() */
};

/* Reads the rows of the events after ?1 and up to ?2. Each starts with its event and its rank. */
typedef struct {
    Part part;
    const char *sql;
    void (*add)(TraceIndex *index, Mark mark, sqlite3_stmt *row);
} Feed;

TraceIndex *index_new(Trace *trace)
{
    TraceIndex *index = g_new(TraceIndex, 1);
    *index = (TraceIndex){
        trace,
        .sends = g_array_new(FALSE, FALSE, sizeof(Passage)),
        .receives = g_array_new(FALSE, FALSE, sizeof(Passage)),
        .entries = g_array_new(FALSE, FALSE, sizeof(Mark)),
        .output = g_array_new(FALSE, FALSE, sizeof(OutputLine)),
        .calls = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
        .collectives = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
    };
    return index;
}

void index_free(TraceIndex *index)
{
    g_array_unref(index->sends);
    g_array_unref(index->receives);
    g_array_unref(index->entries);
    g_array_unref(index->output);
    g_hash_table_unref(index->calls);
    g_hash_table_unref(index->collectives);
    g_free(index);
}

/* ---- Arrays whose elements start with their event ---- */

static EventNumber *element(const GArray *array, size_t size, unsigned position)
{
    return (void *)(array->data + position * size);
}

unsigned index_count(const GArray *array, int64_t now)
{
    if (!array)
        return 0;
    const size_t size = g_array_get_element_size((GArray *)array);
    unsigned low = 0, high = array->len;
    while (low < high) {
        const unsigned middle = low + (high - low) / 2;
        if (*element(array, size, middle) <= now)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void *index_find(const GArray *array, int64_t event)
{
    const unsigned count = index_count(array, event);
    EventNumber *last = count ? element(array, g_array_get_element_size((GArray *)array), count - 1) : NULL;
    return last && *last == event ? last : NULL;
}

static Passage *find_passage(const TraceIndex *index, int64_t event)
{
    Passage *send = index_find(index->sends, event);
    return send ? send : index_find(index->receives, event);
}

static GArray *array_in(GHashTable *arrays, void *key, size_t element_size)
{
    GArray *array = g_hash_table_lookup(arrays, key);
    if (!array)
        g_hash_table_insert(arrays, key, array = g_array_new(FALSE, FALSE, element_size));
    return array;
}

static void *collective_key(int64_t comm, int64_t ordinal)
{
    return GSIZE_TO_POINTER((uint64_t)ordinal << 32 | (uint32_t)(comm * 65521 + ordinal));
}

/* ---- Reading ---- */

static Passage read_passage(TraceIndex *index, Mark mark, sqlite3_stmt *row)
{
    const Passage passage = {mark.event,
                             .rank = mark.rank,
                             .peer = (int32_t)column_optional(row, 2),
                             .comm = sqlite3_column_int(row, 3),
                             .collective = sqlite3_column_int(row, 4),
                             .tag = column_optional(row, 5),
                             .bytes = sqlite3_column_int64(row, 6),
                             .stack = sqlite3_column_int(row, 7)};
    if (passage.peer < NULL_RANK || passage.peer >= trace_run(index->trace)->ranks || passage.bytes < 0)
        database_reject(trace_database(index->trace), "event %" PRIu32 " has an impossible peer or size",
                        mark.event);
    return passage;
}

static void add_send(TraceIndex *index, Mark mark, sqlite3_stmt *row)
{
    Passage send = read_passage(index, mark, row);
    send.is_send = true;
    send.is_rendezvous = sqlite3_column_int(row, 8);
    if (!trace_database(index->trace)->failure)
        g_array_append_val(index->sends, send);
}

static void add_receive(TraceIndex *index, Mark mark, sqlite3_stmt *row)
{
    const Passage receive = read_passage(index, mark, row);
    if (!trace_database(index->trace)->failure)
        g_array_append_val(index->receives, receive);
}

static void add_arrival(TraceIndex *index, Mark mark, sqlite3_stmt *row)
{
    Passage *send = index_find(index->sends, sqlite3_column_int64(row, 2));
    if (send && !send->arrival)
        send->arrival = mark.event;
    if (send && (!send->is_rendezvous || sqlite3_column_int(row, 3)))
        send->delivery = mark.event;
}

static void add_match(TraceIndex *index, Mark mark, sqlite3_stmt *row)
{
    Passage *send = index_find(index->sends, sqlite3_column_int64(row, 2));
    Passage *receive = index_find(index->receives, sqlite3_column_int64(row, 3));
    if (!send || !receive)
        return;
    send->match = receive->match = mark.event;
    send->partner = receive->event;
    receive->partner = send->event;
}

static void add_withdrawal(TraceIndex *index, Mark mark, sqlite3_stmt *row)
{
    Passage *passage = find_passage(index, sqlite3_column_int64(row, 2));
    if (passage)
        passage->withdrawal = mark.event;
}

/* A call, or its return. */
static void add_call(TraceIndex *index, Mark mark, sqlite3_stmt *row)
{
    GArray *calls = array_in(index->calls, GINT_TO_POINTER(mark.rank), sizeof(CallSpan));
    const int64_t entered = sqlite3_column_int64(row, 2);
    if (!entered) {
        g_array_append_vals(calls, &(CallSpan){.entry = mark.event}, 1);
        return;
    }
    CallSpan *last = calls->len ? &g_array_index(calls, CallSpan, calls->len - 1) : NULL;
    CallSpan *call = last && last->entry == entered ? last : index_find(calls, entered);
    if (call)
        call->exit = mark.event;
}

static void add_milestone(TraceIndex *index, Mark mark, sqlite3_stmt *row)
{
    void *key = collective_key(sqlite3_column_int64(row, 2), sqlite3_column_int64(row, 3));
    const Milestone milestone = {mark.event, mark.rank, sqlite3_column_int(row, 4)};
    g_array_append_val(array_in(index->collectives, key, sizeof milestone), milestone);
    if (milestone.phase == PHASE_ENTRY)
        g_array_append_val(index->entries, mark);
}

static void add_line(TraceIndex *index, Mark mark, sqlite3_stmt *row)
{
    const void *text = sqlite3_column_blob(row, 2);
    const OutputLine line = {
        mark.event, mark.rank,
        XXH3_64bits_withSeed(text, sqlite3_column_bytes(row, 2), sqlite3_column_int(row, 3))};
    g_array_append_val(index->output, line);
}

_Static_assert(PHASE_ENTRY == -1 && PHASE_DONE == -2, "the SQL below has these numbers");

#define NEW " WHERE event > ?1 AND event <= ?2 "
#define PASSAGE "SELECT event, rank, peer, comm, collective, tag, bytes, stack"

static const Feed FEEDS[] = {
    {PART_PASSAGES, PASSAGE ", protocol = 'rendezvous' FROM sends" NEW "ORDER BY 1", add_send},
    {PART_PASSAGES, PASSAGE " FROM receives" NEW "ORDER BY 1", add_receive},
    {PART_PASSAGES, "SELECT event, rank, send, packet = 'data' FROM arrivals" NEW, add_arrival},
    {PART_PASSAGES, "SELECT event, rank, send, receive FROM matches" NEW, add_match},
    {PART_PASSAGES, "SELECT event, rank, subject FROM cancels" NEW, add_withdrawal},
    {PART_PASSAGES, "SELECT event, rank, send FROM steers" NEW "AND text LIKE 'dropped%'", add_withdrawal},
    {PART_CALLS,
     "SELECT event, rank, 0 FROM calls" NEW
     "UNION ALL SELECT event, rank, ifnull(entered, -1) FROM returns" NEW "ORDER BY 1",
     add_call},
    {PART_COLLECTIVES,
     "SELECT event, rank, comm, collective, -1 FROM collectives" NEW
     "UNION ALL SELECT event, rank, comm, collective, iif(name, abs(phase), -2) FROM phases" NEW "ORDER BY 1",
     add_milestone},
    {PART_OUTPUT, "SELECT event, rank, text, descriptor FROM outputs" NEW "ORDER BY 1", add_line},
};

static void read_feed(TraceIndex *index, const Feed *feed, int64_t last)
{
    Database *database = trace_database(index->trace);
    sqlite3_stmt *row =
        DATABASE_QUERY(database, feed->sql, value_number(index->known[feed->part]), value_number(last));
    while (database_step(database, row)) {
        const int64_t event = sqlite3_column_int64(row, 0), rank = sqlite3_column_int64(row, 1);
        if (rank >= 0 && rank < trace_run(index->trace)->ranks)
            feed->add(index, (Mark){event, (int32_t)rank}, row);
        else
            database_reject(database, "event %" PRId64 " has an impossible rank", event);
    }
}

static const TraceIndex *index_with(Trace *trace, Part part)
{
    TraceIndex *index = trace->index;
    const int64_t last = MIN(trace_run(trace)->events, UINT32_MAX);
    for (const Feed *feed = FEEDS; feed < FEEDS + G_N_ELEMENTS(FEEDS) && index->known[part] < last; feed++)
        if (feed->part == part)
            read_feed(index, feed, last);
    index->known[part] = last;
    return index;
}

void index_prepare(Trace *trace)
{
    for (Part part = 0; part < PARTS; part++)
        index_with(trace, part);
}

static void *prepare_twin(void *twin)
{
    index_prepare(twin);
    return twin;
}

static bool is_same_file(const Trace *one, const Trace *other)
{
    struct stat first, second;
    return fstat(one->descriptor, &first) == 0 && fstat(other->descriptor, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

/* The thread reads through a connection of its own. Damage that it meets is left for this one to meet again.
 */
GThread *index_begin_preparing(Trace *trace)
{
    g_autoptr(Trace) twin = trace_run(trace)->finished ? trace_open(trace_path(trace), NULL) : NULL;
    return twin && is_same_file(trace, twin) ? g_thread_new("index", prepare_twin, g_steal_pointer(&twin))
                                             : NULL;
}

void index_finish_preparing(Trace *trace, GThread *preparation)
{
    g_autoptr(Trace) twin = preparation ? g_thread_join(preparation) : NULL;
    if (twin && trace_check(twin, NULL)) {
        TraceIndex *prepared = twin->index;
        twin->index = trace->index;
        trace->index = prepared;
        prepared->trace = trace;
    }
    index_prepare(trace);
}

/* ---- Look-ups ---- */

const GArray *index_sends(Trace *trace)
{
    return index_with(trace, PART_PASSAGES)->sends;
}

const GArray *index_receives(Trace *trace)
{
    return index_with(trace, PART_PASSAGES)->receives;
}

const Passage *index_passage(Trace *trace, int64_t event)
{
    return find_passage(index_with(trace, PART_PASSAGES), event);
}

const CallSpan *index_call(Trace *trace, int rank, int64_t now)
{
    const GArray *calls = g_hash_table_lookup(index_with(trace, PART_CALLS)->calls, GINT_TO_POINTER(rank));
    const unsigned count = index_count(calls, now);
    return count ? &g_array_index(calls, CallSpan, count - 1) : NULL;
}

const GArray *index_entries(Trace *trace)
{
    return index_with(trace, PART_COLLECTIVES)->entries;
}

const GArray *index_collective(Trace *trace, int64_t comm, int64_t ordinal)
{
    return g_hash_table_lookup(index_with(trace, PART_COLLECTIVES)->collectives,
                               collective_key(comm, ordinal));
}

const GArray *index_output(Trace *trace)
{
    return index_with(trace, PART_OUTPUT)->output;
}
