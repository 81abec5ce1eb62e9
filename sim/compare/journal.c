#include "sim/compare/journal.h"

#include "sim/trace/cursor.h"

#include <inttypes.h>
#include <string.h>
#include <xxhash.h>

#define HASH(...) XXH3_64bits((uint64_t[]){__VA_ARGS__}, sizeof((uint64_t[]){__VA_ARGS__}))

typedef struct {
    int64_t position, round, calls;
    bool has_probed; /* with a wildcard, since its last receive */
} Progress;

typedef struct {
    Journal *journal;
    Progress *ranks;
    GHashTable *by_event;
    GHashTable *counts;         /* an envelope's hash to its uses so far */
    GHashTable *last_writes;    /* a hash of a place in a window to an Act */
    GHashTable *comms, *hashes; /* a communicator's id to its identity; a payload's id to its hash */
} Reading;

static void *find(GHashTable *table, uint64_t key)
{
    return g_hash_table_lookup(table, GSIZE_TO_POINTER(key));
}

static uint64_t find_number(GHashTable *table, uint64_t key)
{
    return GPOINTER_TO_SIZE(find(table, key));
}

static void store_number(GHashTable *table, uint64_t key, uint64_t number)
{
    g_hash_table_insert(table, GSIZE_TO_POINTER(key), GSIZE_TO_POINTER(number));
}

static uint64_t hash_of_string(const char *string)
{
    return string ? XXH3_64bits(string, strlen(string)) : 0;
}

static bool is(const char *word, const char *expected)
{
    return g_strcmp0(word, expected) == 0;
}

/* ---- Identities ---- */

static uint64_t next_identity(const Reading *reading, uint64_t envelope)
{
    const uint64_t ordinal = find_number(reading->counts, envelope) + 1;
    store_number(reading->counts, envelope, ordinal);
    return HASH(envelope, ordinal);
}

/* A communicator is known by its parent, its members, and how many such came before it. */
static void identify_comms(const Reading *reading)
{
    Database *database = trace_database(reading->journal->trace);
    sqlite3_stmt *row = database_query(database,
                                       "SELECT id, parent, (SELECT group_concat(rank) FROM"
                                       " (SELECT rank FROM members WHERE comm = id ORDER BY member))"
                                       " FROM comms ORDER BY id",
                                       NULL, 0);
    while (database_step(database, row)) {
        const uint64_t parent = find_number(reading->comms, sqlite3_column_int64(row, 1));
        store_number(reading->comms, sqlite3_column_int64(row, 0),
                     next_identity(reading, HASH(parent, hash_of_string(column_string(row, 2)))));
    }
}

/* A recording has zeros for a hash that it lacks. */
static void load_hashes(const Reading *reading)
{
    Database *database = trace_database(reading->journal->trace);
    sqlite3_stmt *row =
        database_query(database, "SELECT id, hash FROM payloads WHERE hash != '0000000000000000'", NULL, 0);
    while (database_step(database, row))
        store_number(reading->hashes, sqlite3_column_int64(row, 0), hash_of_string(column_string(row, 1)));
}

static uint64_t collective_identity(const Reading *reading, const TraceRecord *record)
{
    return HASH(ACT_COLLECTIVE, record->rank, find_number(reading->comms, record->comm), record->collective);
}

/* ---- Acts ---- */

static Act *add_act(const Reading *reading, ActKind kind, const TraceRecord *record, uint64_t identity)
{
    Act *act = g_new(Act, 1);
    *act = (Act){kind,
                 (int)record->rank,
                 (int)record->peer,
                 record->event,
                 record->time,
                 reading->ranks[record->rank].position,
                 reading->ranks[record->rank].round,
                 .identity = identity,
                 .comm = record->comm};
    g_ptr_array_add(reading->journal->acts, act);
    if (identity)
        g_hash_table_insert(reading->journal->by_identity, GSIZE_TO_POINTER(identity), act);
    if (kind <= ACT_COLLECTIVE)
        g_hash_table_insert(reading->by_event, GSIZE_TO_POINTER(record->event), act);
    return act;
}

static Act *cited_act(const Reading *reading, int64_t event, ActKind kind)
{
    Act *act = find(reading->by_event, event);
    return act && act->kind == kind ? act : NULL;
}

static bool is_nonblocking(const char *call)
{
    return call && (g_str_has_prefix(call, "MPI_I") || g_str_has_prefix(call, "MPI_Start") ||
                    g_str_has_suffix(call, "_init"));
}

static Act *add_transfer(const Reading *reading, ActKind kind, const TraceRecord *record)
{
    Progress *progress = &reading->ranks[record->rank];
    /* The receive after a wildcard probe names its source, but the probe's choice stands behind it. */
    const bool is_open = kind == ACT_RECEIVE && !record->collective && progress->has_probed;
    progress->has_probed &= !is_open;
    progress->position += !record->collective;
    progress->round += kind == ACT_SEND && !record->collective;
    const uint64_t envelope =
        HASH(kind, record->rank, find_number(reading->comms, record->comm), record->collective,
             is_open ? ANY_RANK : record->peer, is_open || record->collective ? ANY_TAG : record->tag);
    Act *act = add_act(reading, kind, record, next_identity(reading, envelope));
    act->is_nonblocking = is_nonblocking(record->call);
    if (record->collective)
        act->entry = find(reading->journal->by_identity, collective_identity(reading, record));
    if (act->entry)
        act->position = act->entry->position;
    return act;
}

static void add_send(const Reading *reading, const TraceRecord *record)
{
    Act *send = add_transfer(reading, ACT_SEND, record);
    send->payload = record->payload;
    send->bytes = record->bytes;
    send->content = find_number(reading->hashes, record->payload);
    send->amount = (TracePart){record->count, record->type};
    send->is_buffered = is(record->protocol, "eager");
}

static void add_match(const Reading *reading, const TraceRecord *record)
{
    Act *send = cited_act(reading, record->send, ACT_SEND);
    Act *receive = cited_act(reading, record->receive, ACT_RECEIVE);
    if (!send || !receive) {
        database_reject(trace_database(reading->journal->trace), "match %" PRId64 " lacks an end",
                        record->event);
        return;
    }
    send->partner = receive;
    receive->partner = send;
    receive->landing = reading->ranks[receive->rank].calls;
    add_act(reading, ACT_MATCH, record, 0)->partner = receive;
}

/* How often a loop asks in vain is a matter of timing, and so is what a sum holds halfway. */
static void add_access(const Reading *reading, const TraceRecord *effect)
{
    if (!is(effect->step, "taken") || effect->futile || effect->peer < 0 ||
        effect->peer >= trace_run(reading->journal->trace)->ranks)
        return;
    TraceRecord record = *effect;
    record.rank = effect->peer;
    record.peer = effect->rank;
    const uint64_t place =
        HASH(find_number(reading->comms, record.comm), record.peer, record.attachment, record.offset);
    const uint64_t envelope = HASH(ACT_ACCESS, record.rank, place, hash_of_string(record.access));
    reading->ranks[record.rank].position++;
    Act *access = add_act(reading, ACT_ACCESS, &record, next_identity(reading, envelope));
    access->fetches = !is(record.access, "put") && !is(record.access, "accumulate");
    access->writes = record.writes;
    access->payload = record.payload;
    access->bytes = record.bytes;
    access->amount = (TracePart){record.count, record.type};
    if (record.commutes)
        return;
    access->content = find_number(reading->hashes, record.payload);
    access->precursor = find(reading->last_writes, place);
    if (access->writes)
        g_hash_table_insert(reading->last_writes, GSIZE_TO_POINTER(place), access);
}

static void add_collective(const Reading *reading, const TraceRecord *record)
{
    reading->ranks[record->rank].position++;
    reading->ranks[record->rank].round++;
    add_act(reading, ACT_COLLECTIVE, record, collective_identity(reading, record))->content =
        HASH(hash_of_string(record->call), record->root, hash_of_string(record->op.data));
}

static Act *add_numbered(const Reading *reading, ActKind kind, const TraceRecord *record, uint64_t content)
{
    Act *act =
        add_act(reading, kind, record, next_identity(reading, HASH(kind, record->rank, record->descriptor)));
    act->content = content;
    return act;
}

static void add_output(const Reading *reading, const TraceRecord *record)
{
    const TraceText line = record->text;
    reading->ranks[record->rank].round++;
    Act *output = add_numbered(reading, ACT_OUTPUT, record, XXH3_64bits(line.data, line.size));
    output->text = g_string_chunk_insert_len(reading->journal->texts, line.size ? line.data : "", line.size);
    output->bytes = line.size;
}

/* ---- What other events add ---- */

static void note_arrival(const Reading *reading, const TraceRecord *arrival)
{
    const Act *send = is(arrival->packet, "data") ? cited_act(reading, arrival->send, ACT_SEND) : NULL;
    if (send && send->partner)
        send->partner->landing = reading->ranks[arrival->rank].calls;
}

static void note_choice(const Reading *reading, const TraceRecord *choice)
{
    if (is(choice->choice, "completion"))
        add_numbered(reading, ACT_COMPLETION, choice, choice->pick);
    else if (is(choice->choice, "match") && !choice->subject)
        reading->ranks[choice->rank].has_probed = true;
}

static void note_steering(const Reading *reading, const TraceRecord *steer)
{
    Act *send = cited_act(reading, steer->send, ACT_SEND);
    const char *how = steer->text.data;
    reading->journal->is_legal &= !steer->illegal;
    if (!send || !how)
        return;
    g_autofree char *all = send->text ? g_strjoin("; ", send->text, how, NULL) : g_strdup(how);
    send->text = g_string_chunk_insert_const(reading->journal->texts, all);
    send->is_tampered |= g_str_has_prefix(how, "dropped") || g_str_has_prefix(how, "corrupt");
}

static void note_phase(const Reading *reading, Act *entry, const TraceRecord *phase)
{
    const uint64_t prime = 1099511628211;
    const GArray *steps = phase->plan ? trace_plan(reading->journal->trace, phase->plan) : NULL;
    for (unsigned i = 0; steps && i < steps->len; i++)
        entry->route = entry->route * prime + (uint64_t)(g_array_index(steps, StepInfo, i).peer - NO_RANK);
    entry->text = phase->algorithm;
    entry->is_done = !phase->name;
}

static bool reveals_progress(const char *call)
{
    return g_str_has_prefix(call, "MPI_Test") || is(call, "MPI_Iprobe") || is(call, "MPI_Improbe") ||
           is(call, "MPI_Waitsome") || is(call, "MPI_Request_get_status");
}

static void note_call(RankFacts *facts, const TraceRecord *call)
{
    if (!facts->first_clock_reading && is(call->call, "MPI_Wtime"))
        facts->first_clock_reading = call->event;
    if (!facts->first_poll && call->call && reveals_progress(call->call))
        facts->first_poll = call->event;
    if (!facts->first_host_query &&
        (is(call->call, "MPI_Get_processor_name") || is(call->call, "MPI_Comm_split_type")))
        facts->first_host_query = call->event;
    facts->finalizes |= is(call->call, "MPI_Finalize");
}

static void read_record(const Reading *reading, const TraceRecord *record)
{
    RankFacts *facts = &reading->journal->ranks[record->rank];
    Act *cited;
    switch (record->kind) {
    case EVENT_CALL:
        reading->ranks[record->rank].calls++;
        note_call(facts, record);
        break;
    case EVENT_SEND:
        add_send(reading, record);
        break;
    case EVENT_RECEIVE:
        add_transfer(reading, ACT_RECEIVE, record);
        break;
    case EVENT_ARRIVAL:
        note_arrival(reading, record);
        break;
    case EVENT_MATCH:
        add_match(reading, record);
        break;
    case EVENT_EFFECT:
        add_access(reading, record);
        break;
    case EVENT_CANCEL:
        if ((cited = find(reading->by_event, record->subject)))
            cited->is_cancelled = true;
        break;
    case EVENT_CHOICE:
        note_choice(reading, record);
        break;
    case EVENT_COLLECTIVE:
        add_collective(reading, record);
        break;
    case EVENT_PHASE:
        if ((cited = cited_act(reading, record->entered, ACT_COLLECTIVE)))
            note_phase(reading, cited, record);
        break;
    case EVENT_STEER:
        note_steering(reading, record);
        break;
    case EVENT_OUTPUT:
        add_output(reading, record);
        break;
    case EVENT_EXIT:
        add_numbered(reading, ACT_EXIT, record, record->code);
        facts->exits = true;
        break;
    default:
        break;
    }
}

static void read_events(const Reading *reading)
{
    Journal *journal = reading->journal;
    g_autoptr(TraceCursor) cursor = trace_cursor_new(journal->trace);
    for (const TraceRecord *record; (record = trace_cursor_next(cursor));)
        if (record->kind == EVENT_END && record->outcome)
            journal->outcome = g_string_chunk_insert(journal->texts, record->outcome);
        else if (record->rank != NO_RANK)
            read_record(reading, record);
}

Journal *journal_read(Trace *trace)
{
    const int64_t ranks = trace_run(trace)->ranks;
    Journal *journal = g_new(Journal, 1);
    *journal = (Journal){trace,
                         g_ptr_array_new_with_free_func(g_free),
                         g_hash_table_new(NULL, NULL),
                         g_new0(RankFacts, ranks),
                         "unknown",
                         g_string_chunk_new(4096),
                         .is_legal = true};
    g_autofree Progress *progress = g_new0(Progress, ranks);
    g_autoptr(GHashTable) by_event = g_hash_table_new(NULL, NULL), counts = g_hash_table_new(NULL, NULL),
                          comms = g_hash_table_new(NULL, NULL), hashes = g_hash_table_new(NULL, NULL),
                          last_writes = g_hash_table_new(NULL, NULL);
    const Reading reading = {journal, progress, by_event, counts, last_writes, comms, hashes};
    identify_comms(&reading);
    load_hashes(&reading);
    read_events(&reading);
    return journal;
}

void journal_free(Journal *journal)
{
    g_ptr_array_unref(journal->acts);
    g_hash_table_unref(journal->by_identity);
    g_string_chunk_free(journal->texts);
    g_free(journal->ranks);
    g_free(journal);
}

void journal_pair(const Journal *one, const Journal *other)
{
    for (unsigned i = 0; i < one->acts->len; i++) {
        Act *act = one->acts->pdata[i];
        if ((act->twin = find(other->by_identity, act->identity)))
            act->twin->twin = act;
    }
}
