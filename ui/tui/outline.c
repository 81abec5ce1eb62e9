#include "ui/tui/outline.h"

#include "sim/trace/schema.h"

#include <inttypes.h>
#include <string.h>
#include <xxhash.h>

/* Reading in batches keeps a damaged count of events from asking for all memory. */
enum { BATCH = 1 << 16 };

typedef struct {
    uint32_t call, awaited;
    uint64_t places; /* a hash of the set of stacks that it has communicated from */
    unsigned last_place;
} RankState;

typedef struct {
    int64_t call, stack, comm, tag, bytes;
} ShapeKey;

typedef struct {
    ShapeKey key;
    Shape shape;
} KnownShape;

struct Outline {
    Trace *trace;
    GArray *briefs;    /* by event; the first is blank */
    GPtrArray *shapes; /* of KnownShape; likewise */
    GHashTable *shape_numbers, *traits, *visited;
    GArray *ranks; /* of RankState */
};

static const Brief BLANK = {.rank = NO_RANK, .peer = NO_RANK, .kind = EVENT_KINDS};

/* ---- Shapes ---- */

static guint hash_shape(const void *key)
{
    return (guint)XXH3_64bits(key, sizeof(ShapeKey));
}

static gboolean are_shapes_equal(const void *left, const void *right)
{
    return memcmp(left, right, sizeof(ShapeKey)) == 0;
}

static uint32_t shape_number(Outline *outline, const ShapeKey *key)
{
    void *number;
    if (g_hash_table_lookup_extended(outline->shape_numbers, key, NULL, &number))
        return GPOINTER_TO_UINT(number);
    const char *call = trace_name(outline->trace, key->call);
    const CallTraits *traits = call ? g_hash_table_lookup(outline->traits, call) : NULL;
    KnownShape *known = g_new(KnownShape, 1);
    *known = (KnownShape){*key,
                          {call, traits ? traits : call_traits(CALL_NONE),
                           trace_stack(outline->trace, key->stack), key->comm, key->tag, key->bytes}};
    g_hash_table_insert(outline->shape_numbers, &known->key, GUINT_TO_POINTER(outline->shapes->len));
    g_ptr_array_add(outline->shapes, known);
    return outline->shapes->len - 1;
}

/* ---- Reading ---- */

typedef enum {
    TAKE_EVENT,
    TAKE_TIME,
    TAKE_RANK,
    TAKE_CALL,
    TAKE_STACK,
    TAKE_COMM,
    TAKE_TAG,
    TAKE_BYTES,
    TAKE_PEER,
    TAKE_TRANSFER,
    TAKE_LINK,
    TAKE_PACKET,
    TAKE_RENDEZVOUS,
    TAKE_INNER,
    TAKE_OPEN,
    TAKE_LANDING,
    TAKES
} Take;

/* What is taken from each table that has the column. */
static const struct {
    const char *column, *sql;
    Take take;
} SOURCES[] = {
    {"event", "event", TAKE_EVENT},
    {"time", "time", TAKE_TIME},
    {"rank", "ifnull(rank, -1)", TAKE_RANK},
    {"call", "call", TAKE_CALL},
    {"stack", "stack", TAKE_STACK},
    {"comm", "comm", TAKE_COMM},
    {"tag", "ifnull(tag, -1)", TAKE_TAG},
    {"bytes", "bytes", TAKE_BYTES},
    {"peer", "ifnull(peer, -1)", TAKE_PEER},
    {"send", "send", TAKE_TRANSFER},
    {"subject", "subject", TAKE_TRANSFER},
    {"receive", "receive", TAKE_LINK},
    {"entered", "entered", TAKE_LINK},
    {"awaited", "awaited", TAKE_LINK},
    {"packet", "CASE packet WHEN 'request' THEN 1 WHEN 'clear' THEN 2 WHEN 'data' THEN 3 END", TAKE_PACKET},
    {"protocol", "protocol = 'rendezvous'", TAKE_RENDEZVOUS},
    {"collective", "collective", TAKE_INNER},
    {"choice", "choice IN ('completion', 'visibility', 'lock', 'atomic')", TAKE_OPEN},
    {"step", "step IN ('taken', 'admitted')", TAKE_LANDING},
    {"illegal", "text GLOB 'overtaken*'", TAKE_OPEN}, /* only steers have that column */
};

static Brief brief_from(Outline *outline, EventKind kind, const int64_t *taken)
{
    const ShapeKey key = {taken[TAKE_CALL], taken[TAKE_STACK], taken[TAKE_COMM], taken[TAKE_TAG],
                          taken[TAKE_BYTES]};
    const int64_t ranks = outline->ranks->len, rank = taken[TAKE_RANK], peer = taken[TAKE_PEER];
    return (Brief){
        .time = taken[TAKE_TIME],
        .rank = rank >= 0 && rank < ranks ? rank : NO_RANK,
        .peer = peer >= NULL_RANK && peer < ranks ? peer : NO_RANK,
        .shape = key.call || key.stack ? shape_number(outline, &key) : 0,
        .transfer = taken[TAKE_TRANSFER],
        .link = taken[TAKE_LINK],
        .kind = kind,
        .packet = taken[TAKE_PACKET],
        .is_rendezvous = taken[TAKE_RENDEZVOUS],
        .is_inner = taken[TAKE_INNER] && kind != EVENT_COLLECTIVE,
        .is_open = taken[TAKE_OPEN],
        .is_landing = taken[TAKE_LANDING],
    };
}

static Brief *brief_at(const Outline *outline, int64_t event)
{
    return event > 0 && event < outline->briefs->len ? &g_array_index(outline->briefs, Brief, event) : NULL;
}

/* The table that is being read. */
typedef struct {
    Outline *outline;
    EventKind kind;
    int64_t first;
    Take takes[G_N_ELEMENTS(SOURCES)];
} Reading;

/* The SQL function take_row(reading, columns...), which gets a row in two thirds of the time of a step. */
static void take_row(G_GNUC_UNUSED sqlite3_context *context, int count, sqlite3_value **values)
{
    const Reading *reading = sqlite3_value_pointer(values[0], "reading");
    int64_t taken[TAKES] = {[TAKE_TAG] = NO_TAG, [TAKE_PEER] = NO_RANK};
    for (int i = 1; i < count; i++)
        taken[reading->takes[i - 1]] = sqlite3_value_int64(values[i]);
    Brief *brief = brief_at(reading->outline, taken[TAKE_EVENT]);
    if (brief && taken[TAKE_EVENT] >= reading->first)
        *brief = brief_from(reading->outline, reading->kind, taken);
}

/* Each column costs time, so the query has only those that the table has. */
static void read_table(Outline *outline, EventKind kind, int64_t first)
{
    Database *database = trace_database(outline->trace);
    Reading reading = {outline, kind, first, {0}};
    Take *take = reading.takes;
    g_autoptr(GPtrArray) fields = schema_fields(&EVENT_TABLES[kind]);
    g_autoptr(GString) sql = g_string_new(NULL);
    g_string_printf(sql, "SELECT 1 FROM %s WHERE event BETWEEN ? AND ? AND take_row(?",
                    EVENT_TABLES[kind].name);
    for (size_t i = 0; i < G_N_ELEMENTS(SOURCES); i++)
        if (g_ptr_array_find(fields, field_named(SOURCES[i].column), NULL)) {
            g_string_append_printf(sql, ", %s", SOURCES[i].sql);
            *take++ = SOURCES[i].take;
        }
    sqlite3_stmt *query = DATABASE_QUERY(database, g_intern_string(g_string_append_c(sql, ')')->str),
                                         value_number(first), value_number(outline_length(outline)));
    if (query && sqlite3_bind_pointer(query, 3, &reading, "reading", NULL) == SQLITE_OK)
        database_step(database, query);
}

/* ---- Linking, in the order of the events ---- */

static void note_place(Outline *outline, RankState *state, const Brief *call)
{
    const Shape *shape = outline_shape(outline, call->shape);
    if (!shape->traits->communicates || !shape->stack || shape->stack->id == state->last_place)
        return;
    state->last_place = shape->stack->id;
    const uint64_t visit =
        ((uint64_t)shape->stack->id << 32) + call->rank + 4099 * (uint64_t)shape->stack->id;
    if (g_hash_table_add(outline->visited, GSIZE_TO_POINTER(visit)))
        state->places += XXH3_64bits(&state->last_place, sizeof state->last_place);
}

static void set_link(Outline *outline, int64_t event, int64_t link)
{
    if (brief_at(outline, event))
        brief_at(outline, event)->link = link;
}

static void inherit(Brief *brief, const Brief *cited)
{
    brief->shape = cited->shape;
    brief->peer = cited->peer;
    brief->is_rendezvous = cited->is_rendezvous;
    brief->is_inner |= cited->is_inner;
}

static void link_event(Outline *outline, int64_t event, RankState *state)
{
    Brief *brief = brief_at(outline, event), *call = brief_at(outline, state->call);
    const Brief *transfer = outline_at(outline, brief->transfer), *linked = outline_at(outline, brief->link);
    switch (brief->kind) {
    case EVENT_CALL:
        state->call = event;
        note_place(outline, state, brief);
        break;
    case EVENT_RETURN:
        set_link(outline, brief->link, event);
        brief->transfer = linked->transfer;
        inherit(brief, linked);
        break;
    case EVENT_PHASE:
        inherit(brief, linked);
        break;
    case EVENT_SEND:
    case EVENT_RECEIVE:
    case EVENT_ACCESS:
        brief->transfer = event;
        if (call && !call->link && !call->transfer && !brief->is_inner)
            call->transfer = event;
        break;
    case EVENT_MATCH:
        set_link(outline, brief->transfer, event);
        set_link(outline, brief->link, event);
        brief->is_open = linked->peer == ANY_RANK;
        G_GNUC_FALLTHROUGH;
    case EVENT_ARRIVAL:
        inherit(brief, transfer);
        brief->peer = brief->packet == PACKET_OF_CLEAR ? transfer->peer : transfer->rank;
        break;
    case EVENT_EFFECT:
        inherit(brief, transfer);
        if (brief->is_landing) {
            set_link(outline, brief->transfer, event);
            brief->peer = transfer->rank;
        }
        break;
    case EVENT_STEER:
    case EVENT_CANCEL:
        inherit(brief, transfer);
        break;
    case EVENT_PENDING:
        if (brief->link && !state->awaited)
            state->awaited = brief->transfer;
        brief->link = 0;
        break;
    case EVENT_STUCK:
        brief->transfer = state->awaited;
        brief->link = state->call;
        break;
    default:
        break;
    }
}

static bool read_batch(Outline *outline, int64_t first, int64_t last)
{
    g_array_set_size(outline->briefs, last + 1);
    for (int64_t event = first; event <= last; event++)
        *brief_at(outline, event) = BLANK;
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++)
        if (schema_has(trace_run(outline->trace)->version, kind))
            read_table(outline, kind, first);
    for (int64_t event = first; event <= last; event++) {
        const Brief *brief = outline_at(outline, event);
        if (brief->kind == EVENT_KINDS) {
            database_reject(trace_database(outline->trace), "event %" PRId64 " is missing", event);
            g_array_set_size(outline->briefs, event);
            return false;
        }
        if (brief->rank != NO_RANK)
            link_event(outline, event, &g_array_index(outline->ranks, RankState, brief->rank));
    }
    return true;
}

void outline_update(Outline *outline)
{
    const TraceRun *run = trace_run(outline->trace);
    const int64_t events = MIN(run->events, INT32_MAX);
    g_array_set_size(outline->ranks, MAX(run->ranks, outline->ranks->len));
    while (outline_length(outline) < events &&
           read_batch(outline, outline_length(outline) + 1, MIN(outline_length(outline) + BATCH, events)))
        continue;
}

Outline *outline_new(Trace *trace)
{
    Outline *outline = g_new(Outline, 1);
    *outline = (Outline){
        .trace = trace,
        .briefs = g_array_new(FALSE, FALSE, sizeof(Brief)),
        .shapes = g_ptr_array_new_with_free_func(g_free),
        .shape_numbers = g_hash_table_new(hash_shape, are_shapes_equal),
        .traits = g_hash_table_new(g_str_hash, g_str_equal),
        .visited = g_hash_table_new(NULL, NULL),
        .ranks = g_array_new(FALSE, TRUE, sizeof(RankState)),
    };
    for (CallId call = CALL_NONE + 1; call < CALL_COUNT; call++)
        g_hash_table_insert(outline->traits, (char *)CALL_TRAITS[call].name, (void *)&CALL_TRAITS[call]);
    Database *database = trace_database(trace);
    database_check(database,
                   sqlite3_create_function(database->connection, "take_row", -1,
                                           SQLITE_UTF8 | SQLITE_DIRECTONLY, NULL, take_row, NULL, NULL));
    g_array_append_vals(outline->briefs, &BLANK, 1);
    shape_number(outline, &(ShapeKey){.tag = NO_TAG});
    outline_update(outline);
    return outline;
}

void outline_free(Outline *outline)
{
    g_array_unref(outline->briefs);
    g_ptr_array_unref(outline->shapes);
    g_hash_table_unref(outline->shape_numbers);
    g_hash_table_unref(outline->traits);
    g_hash_table_unref(outline->visited);
    g_array_unref(outline->ranks);
    g_free(outline);
}

/* ---- Look-ups ---- */

int64_t outline_length(const Outline *outline)
{
    return outline->briefs->len - 1;
}

const Brief *outline_at(const Outline *outline, int64_t event)
{
    const Brief *brief = brief_at(outline, event);
    return brief ? brief : &BLANK;
}

const Shape *outline_shape(const Outline *outline, uint32_t shape)
{
    return &((const KnownShape *)outline->shapes->pdata[shape])->shape;
}

MessageEvents outline_message(const Outline *outline, int64_t event)
{
    const int64_t end = outline_at(outline, event)->transfer;
    const Brief *transfer = outline_at(outline, end), *match = outline_at(outline, transfer->link);
    if (transfer->kind == EVENT_ACCESS)
        return (MessageEvents){end, 0, transfer->link};
    if (match->kind == EVENT_MATCH)
        return (MessageEvents){match->transfer, match->link, transfer->link};
    return (MessageEvents){transfer->kind == EVENT_SEND ? end : 0, transfer->kind == EVENT_RECEIVE ? end : 0,
                           0};
}

uint64_t outline_behaviour(const Outline *outline, int rank)
{
    const RankState *state = &g_array_index(outline->ranks, RankState, rank);
    return state->places + state->last_place;
}
