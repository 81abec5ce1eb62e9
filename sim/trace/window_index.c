#include "sim/trace/window_index.h"

#include "sim/trace/schema.h"

#include <string.h>
#include <xxhash.h>

/* More than a screen can show, and a bound on what a damaged trace can ask for. */
enum { MOST_CONTENTS = 1 << 20 };

/* Every query's rows start with these. */
enum { EVENT, RANK, COMM, ATTACHMENT, OWN };

static void clear_part(void *part)
{
    g_array_unref(((WindowPart *)part)->patches);
}

WindowIndex *window_index_new(Trace *trace)
{
    const WindowIndex index = {
        g_array_new(FALSE, FALSE, sizeof(WindowPart)), g_array_new(FALSE, FALSE, sizeof(EpochLife)),
        g_array_new(FALSE, FALSE, sizeof(AccessLife)), trace,
        .live_parts = g_hash_table_new(NULL, NULL),    .types = g_hash_table_new(NULL, NULL)};
    g_array_set_clear_func(index.parts, clear_part);
    return g_memdup2(&index, sizeof index);
}

void window_index_free(WindowIndex *index)
{
    g_array_unref(index->parts);
    g_array_unref(index->epochs);
    g_array_unref(index->accesses);
    g_hash_table_unref(index->live_parts);
    g_hash_table_unref(index->types);
    g_free(index);
}

bool trace_has_windows(Trace *trace)
{
    return schema_has(trace_run(trace)->version, EVENT_WINDOW) &&
           DATABASE_RUN(trace_database(trace), "SELECT 1 FROM windows LIMIT ?", value_number(1));
}

/* ---- Reading ---- */

static void *part_key(sqlite3_stmt *row, int rank_column)
{
    const int32_t key[] = {sqlite3_column_int(row, rank_column), sqlite3_column_int(row, COMM),
                           sqlite3_column_int(row, ATTACHMENT)};
    return GSIZE_TO_POINTER(XXH3_64bits(key, sizeof key));
}

static WindowPart *find_part(const WindowIndex *index, void *key)
{
    return index_find(index->parts, (int64_t)GPOINTER_TO_SIZE(g_hash_table_lookup(index->live_parts, key)));
}

static void add_part(WindowIndex *index, sqlite3_stmt *row)
{
    const EventNumber event = sqlite3_column_int64(row, EVENT);
    if (!sqlite3_column_int(row, OWN)) {
        WindowPart *part = find_part(index, part_key(row, RANK));
        if (part)
            part->end = event;
        return;
    }
    const WindowPart part = {event,
                             0,
                             sqlite3_column_int(row, RANK),
                             sqlite3_column_int(row, COMM),
                             sqlite3_column_int(row, ATTACHMENT),
                             sqlite3_column_int64(row, OWN + 1),
                             sqlite3_column_int64(row, OWN + 2),
                             .patches = g_array_new(FALSE, FALSE, sizeof(ContentsChange))};
    g_array_append_val(index->parts, part);
    g_hash_table_insert(index->live_parts, part_key(row, RANK), GSIZE_TO_POINTER(event));
}

static void add_patch(WindowIndex *index, sqlite3_stmt *row)
{
    WindowPart *part = find_part(index, part_key(row, RANK));
    const ContentsChange patch = {sqlite3_column_int64(row, EVENT), sqlite3_column_int64(row, OWN),
                                  sqlite3_column_int64(row, OWN + 1), sqlite3_column_int64(row, OWN + 2)};
    if (part && patch.offset >= 0 && patch.offset < MOST_CONTENTS && patch.bytes > 0)
        g_array_append_val(part->patches, patch);
}

static void add_epoch(WindowIndex *index, sqlite3_stmt *row)
{
    const EpochLife epoch = {sqlite3_column_int64(row, EVENT), .rank = sqlite3_column_int(row, RANK),
                             .target = (int32_t)column_optional(row, OWN),
                             .window = sqlite3_column_int(row, COMM),
                             .kind = sqlite3_column_int(row, OWN + 1)};
    g_array_append_val(index->epochs, epoch);
}

static void add_epoch_step(WindowIndex *index, sqlite3_stmt *row)
{
    EpochLife *epoch = index_find(index->epochs, sqlite3_column_int64(row, OWN));
    if (epoch && sqlite3_column_int(row, OWN + 1))
        epoch->end = sqlite3_column_int64(row, EVENT);
    else if (epoch && !epoch->admission)
        epoch->admission = sqlite3_column_int64(row, EVENT);
}

static void add_access(WindowIndex *index, sqlite3_stmt *row)
{
    const AccessLife access = {sqlite3_column_int64(row, EVENT),
                               .rank = sqlite3_column_int(row, RANK),
                               .target = sqlite3_column_int(row, OWN),
                               .window = sqlite3_column_int(row, COMM),
                               .attachment = sqlite3_column_int(row, ATTACHMENT),
                               .low = sqlite3_column_int64(row, OWN + 1),
                               .high = sqlite3_column_int64(row, OWN + 2)};
    g_array_append_val(index->accesses, access);
    WindowPart *part = find_part(index, part_key(row, OWN));
    if (part && !part->type)
        part->type = sqlite3_column_int64(row, OWN + 3);
    if (part && !g_hash_table_contains(index->types, GUINT_TO_POINTER(part->window)))
        g_hash_table_insert(index->types, GUINT_TO_POINTER(part->window), GSIZE_TO_POINTER(part->type));
}

static void add_effect(WindowIndex *index, sqlite3_stmt *row)
{
    AccessLife *access = index_find(index->accesses, sqlite3_column_int64(row, OWN));
    const char *step = column_string(row, OWN + 1);
    if (access)
        *(g_strcmp0(step, "taken") == 0   ? &access->taken
          : g_strcmp0(step, "local") == 0 ? &access->local
                                          : &access->end) = sqlite3_column_int64(row, EVENT);
}

_Static_assert(EPOCH_FENCE == 0 && EPOCH_ACCESS == 1 && EPOCH_EXPOSURE == 2 && EPOCH_SHARED == 3 &&
                   EPOCH_EXCLUSIVE == 4 && EPOCH_LOCK_ALL == 5,
               "the SQL below has these numbers");

#define NEW " WHERE event > ?1 AND event <= ?2 AND rank >= 0 AND rank < ?3"

void window_index_update(WindowIndex *index)
{
    static const struct {
        const char *sql;
        void (*add)(WindowIndex *index, sqlite3_stmt *row);
    } FEEDS[] = {
        {"SELECT event, rank, comm, attachment, step IN ('created', 'attached'), bytes, unit FROM "
         "windows" NEW,
         add_part},
        {"SELECT event, rank, comm, attachment, offset, bytes, payload FROM contents" NEW, add_patch},
        {"SELECT event, rank, comm, 0, peer, CASE epoch WHEN 'access' THEN 1 WHEN 'exposure' THEN 2 WHEN "
         "'shared' THEN 3"
         " WHEN 'exclusive' THEN 4 WHEN 'lock-all' THEN 5 END FROM epochs" NEW " AND step = 'opened'",
         add_epoch},
        {"SELECT event, rank, comm, 0, entered, step = 'closed' FROM epochs" NEW " AND step != 'opened'",
         add_epoch_step},
        {"SELECT event, rank, comm, attachment, peer, low, high, type FROM accesses" NEW, add_access},
        {"SELECT event, rank, 0, 0, subject, step FROM effects" NEW, add_effect},
    };
    const TraceRun *run = trace_run(index->trace);
    Database *database = trace_database(index->trace);
    const int64_t last = MIN(run->events, UINT32_MAX);
    if (index->known == last || !schema_has(run->version, EVENT_WINDOW))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(FEEDS); i++) {
        sqlite3_stmt *row = DATABASE_QUERY(database, FEEDS[i].sql, value_number(index->known),
                                           value_number(last), value_number(run->ranks));
        while (database_step(database, row))
            FEEDS[i].add(index, row);
    }
    index->known = last;
}

/* ---- Contents ---- */

int64_t window_part_type(const WindowIndex *index, const WindowPart *part)
{
    return part->type
               ? part->type
               : (int64_t)GPOINTER_TO_SIZE(g_hash_table_lookup(index->types, GUINT_TO_POINTER(part->window)));
}

/* Returns how many of the bytes that were unknown it has filled. */
static size_t apply_patch(Trace *trace, const ContentsChange *patch, unsigned char *bytes, bool *is_known,
                          size_t size)
{
    const size_t offset = MIN((size_t)patch->offset, size);
    if (!memchr(is_known + offset, false, MIN((size_t)patch->bytes, size - offset)))
        return 0;
    g_autoptr(GBytes) payload = trace_payload(trace, patch->payload);
    size_t length, filled = 0;
    const unsigned char *data = g_bytes_get_data(payload, &length);
    for (size_t i = offset; i < MIN(offset + length, size); i++)
        if (!is_known[i]) {
            bytes[i] = data[i - offset];
            is_known[i] = true;
            filled++;
        }
    return filled;
}

/* The first patch is all that the trace keeps. The latest ones win, so it goes backwards. */
GBytes *window_part_contents(const WindowIndex *index, const WindowPart *part, int64_t now)
{
    const ContentsChange *patches = (const ContentsChange *)(void *)part->patches->data;
    unsigned count = index_count(part->patches, now);
    const size_t size = count ? MIN(patches->bytes, MOST_CONTENTS) : 0;
    unsigned char *bytes = g_malloc0(size);
    g_autofree bool *is_known = g_new0(bool, size);
    for (size_t missing = size; missing && count > 0;)
        missing -= apply_patch(index->trace, &patches[--count], bytes, is_known, size);
    return g_bytes_new_take(bytes, size);
}
