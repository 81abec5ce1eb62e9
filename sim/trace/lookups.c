/* Loads what events cite, each thing once. */
#include "sim/trace/hash.h"
#include "sim/trace/internal.h"
#include "sim/trace/plans.h"

#include <inttypes.h>

static void free_type(void *value)
{
    TraceType *type = value;
    g_free(type->description);
    g_array_unref(type->parts);
    g_array_unref(type->runs);
    g_free(type);
}

void lookups_init(Trace *trace)
{
    trace->names = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    trace->stacks = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    trace->types = g_hash_table_new_full(NULL, NULL, NULL, free_type);
    trace->comm_names = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    trace->comm_nouns = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    trace->hosts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    trace->plans = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
}

void lookups_clear(Trace *trace)
{
    g_hash_table_unref(trace->names);
    g_hash_table_unref(trace->stacks);
    g_hash_table_unref(trace->types);
    g_hash_table_unref(trace->comm_names);
    g_hash_table_unref(trace->comm_nouns);
    g_hash_table_unref(trace->hosts);
    g_hash_table_unref(trace->plans);
}

/* One kind of definition: `sql` selects a row by id, and `load` makes a new object of it. */
typedef struct {
    const char *noun, *sql;
    void *(*load)(Database *database, sqlite3_stmt *row, int64_t id);
} Loader;

static void *load(Trace *trace, const Loader *loader, int64_t id)
{
    sqlite3_stmt *row = DATABASE_QUERY(&trace->database, loader->sql, value_number(id));
    if (database_step(&trace->database, row))
        return loader->load(&trace->database, row, id);
    database_reject(&trace->database, "%s %" PRId64 " is missing", loader->noun, id);
    return NULL;
}

static void *look_up(Trace *trace, GHashTable *loaded, const Loader *loader, int64_t id)
{
    void *object = id ? g_hash_table_lookup(loaded, GSIZE_TO_POINTER(id)) : NULL;
    if (id && !object && (object = load(trace, loader, id)))
        g_hash_table_insert(loaded, GSIZE_TO_POINTER(id), object);
    return object;
}

static void *load_string(G_GNUC_UNUSED Database *database, sqlite3_stmt *row, G_GNUC_UNUSED int64_t id)
{
    return g_strdup(column_string(row, 0));
}

static void *load_bytes(G_GNUC_UNUSED Database *database, sqlite3_stmt *row, G_GNUC_UNUSED int64_t id)
{
    const void *data = sqlite3_column_blob(row, 0);
    return g_bytes_new(data, sqlite3_column_bytes(row, 0));
}

static void *load_stack(Database *database, G_GNUC_UNUSED sqlite3_stmt *stack, int64_t id)
{
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(Frame));
    sqlite3_stmt *row = DATABASE_QUERY(
        database, "SELECT function, file, line, module, address FROM frames WHERE stack = ? ORDER BY depth",
        value_number(id));
    while (database_step(database, row)) {
        const Frame frame = {g_intern_string(column_string(row, 0)), g_intern_string(column_string(row, 1)),
                             sqlite3_column_int(row, 2), g_intern_string(column_string(row, 3)),
                             sqlite3_column_int64(row, 4)};
        g_array_append_val(frames, frame);
    }
    return stack_new((unsigned)id, (Frame *)frames->data, frames->len);
}

static void load_runs(Database *database, int64_t type, GArray *runs)
{
    sqlite3_stmt *row = DATABASE_QUERY(
        database, "SELECT offset, length, count, stride FROM type_runs WHERE type = ? ORDER BY position",
        value_number(type));
    while (database_step(database, row)) {
        const ShapeRun run = {sqlite3_column_int(row, 0), sqlite3_column_int(row, 1),
                              sqlite3_column_int(row, 2), sqlite3_column_int(row, 3)};
        if (run.length > 0 && run.count > 0)
            g_array_append_val(runs, run);
        else
            database_reject(database, "type %" PRId64 " has an impossible layout", type);
    }
}

static void *load_type(Database *database, sqlite3_stmt *row, int64_t id)
{
    const TraceType type = {g_strdup(column_string(row, 0)), scalar_named(column_string(row, 1)),
                            sqlite3_column_int64(row, 2),    g_array_new(FALSE, FALSE, sizeof(TracePart)),
                            sqlite3_column_int64(row, 3),    g_array_new(FALSE, FALSE, sizeof(ShapeRun))};
    if (sqlite3_column_type(row, 3) != SQLITE_NULL)
        load_runs(database, id, type.runs);
    row = DATABASE_QUERY(database, "SELECT count, part FROM type_parts WHERE type = ? ORDER BY position",
                         value_number(id));
    while (database_step(database, row)) {
        const TracePart part = {sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)};
        if (part.count > 0 && part.type > 0 && part.type < id)
            g_array_append_val(type.parts, part);
        else
            database_reject(database, "type %" PRId64 " has an impossible part", id);
    }
    return g_memdup2(&type, sizeof type);
}

const char *trace_name(Trace *trace, int64_t id)
{
    static const Loader LOADER = {"name", "SELECT name FROM names WHERE id = ?", load_string};
    return look_up(trace, trace->names, &LOADER, id);
}

const Stack *trace_stack(Trace *trace, int64_t id)
{
    static const Loader LOADER = {"stack", "SELECT id FROM stacks WHERE id = ?", load_stack};
    return look_up(trace, trace->stacks, &LOADER, id);
}

const TraceType *trace_type(Trace *trace, int64_t id)
{
    static const Loader LOADERS[] = {
        {"type", "SELECT ifnull(description, ''), basic, bytes, NULL FROM types WHERE id = ?", load_type},
        {"type", "SELECT ifnull(description, ''), basic, bytes, extent FROM types WHERE id = ?", load_type}};
    return look_up(trace, trace->types, &LOADERS[trace->run.version > 1], id);
}

static void *load_plan(Database *database, G_GNUC_UNUSED sqlite3_stmt *row, int64_t id)
{
    return plan_read(database, id);
}

const GArray *trace_plan(Trace *trace, int64_t id)
{
    static const Loader LOADER = {"plan", "SELECT plan FROM steps WHERE plan = ? LIMIT 1", load_plan};
    return look_up(trace, trace->plans, &LOADER, id);
}

const char *trace_comm_name(Trace *trace, int64_t id)
{
    static const Loader LOADER = {"communicator", "SELECT name FROM comms WHERE id = ?", load_string};
    return look_up(trace, trace->comm_names, &LOADER, id);
}

const char *trace_comm_noun(Trace *trace, int64_t id)
{
    static const Loader LOADER = {
        "communicator",
        "SELECT CASE WHEN n.name GLOB 'MPI_Win_*' THEN 'window' WHEN n.name GLOB 'MPI_File_*'"
        " THEN 'file' ELSE 'comm' END FROM comms c LEFT JOIN names n ON n.id = c.call"
        " WHERE c.id = ?",
        load_string};
    const char *noun = look_up(trace, trace->comm_nouns, &LOADER, id);
    return noun ? noun : "comm";
}

int trace_second_group(Trace *trace, int64_t comm)
{
    if (trace->run.version < 3)
        return 0;
    int member = 0;
    sqlite3_stmt *row =
        DATABASE_QUERY(&trace->database, "SELECT second_group FROM comms WHERE id = ?", value_number(comm));
    while (database_step(&trace->database, row))
        member = sqlite3_column_int(row, 0);
    return member;
}

const char *trace_host(Trace *trace, int64_t rank)
{
    static const Loader LOADER = {"host", "SELECT (SELECT host FROM ranks WHERE rank = ? - 1)", load_string};
    return look_up(trace, trace->hosts, &LOADER, rank + 1);
}

char *trace_route(Trace *trace, int64_t from, int64_t to)
{
    sqlite3_stmt *row =
        DATABASE_QUERY(&trace->database,
                       "SELECT path FROM ranks a, ranks b, routes WHERE a.rank = ? AND b.rank = ?"
                       " AND source = a.host AND destination = b.host",
                       value_number(from), value_number(to));
    return database_step(&trace->database, row) ? g_strdup(column_string(row, 0)) : NULL;
}

bool trace_source_differs(Trace *trace, const char *file, const char *path)
{
    g_autofree char *hash = trace->run.version > 1 ? hash_file(path) : NULL;
    return hash && DATABASE_RUN(&trace->database, "SELECT 1 FROM sources WHERE file = ? AND hash != ?",
                                value_string(file), value_string(hash));
}

GBytes *trace_payload(Trace *trace, int64_t id)
{
    static const Loader LOADER = {"payload", "SELECT data FROM payloads WHERE id = ?", load_bytes};
    GBytes *payload = load(trace, &LOADER, id);
    return payload ? payload : g_bytes_new(NULL, 0);
}
