#include "sim/trace/reader.h"

#include "sim/trace/draft.h"
#include "sim/trace/header.h"
#include "sim/trace/schema.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Far beyond any run. It keeps a damaged count from asking for all memory. */
enum { MOST_RANKS = 1 << 24 };

struct Trace {
    char *name;
    int descriptor; /* its shared lock keeps a new run from reusing a leftover draft under us */
    Database database;
    TraceRun run;
    GHashTable *names, *stacks, *types, *comm_names, *hosts; /* those loaded so far, by id */
};

/* ---- Opening ---- */

static bool open_file(Trace *trace, const char *path, GError **error)
{
    trace->descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (trace->descriptor >= 0)
        return true;
    const int cause = errno;
    g_autofree char *draft = g_strconcat(path, DRAFT_SUFFIX, NULL);
    if (cause == ENOENT && g_file_test(draft, G_FILE_TEST_IS_REGULAR))
        return fail(error, STATUS_BAD_INPUT,
                    "%s does not exist, but an unfinished run has left %s" DRAFT_SUFFIX, trace->name,
                    trace->name);
    return fail(error, STATUS_BAD_INPUT, "cannot read %s: %s", trace->name, g_strerror(cause));
}

static bool check_file(const Trace *trace, GError **error)
{
    const char *name = trace->name;
    struct stat file;
    if (fstat(trace->descriptor, &file) != 0 || !S_ISREG(file.st_mode))
        return fail(error, STATUS_BAD_INPUT, "%s is not a regular file, so it cannot be a trace", name);
    if (flock(trace->descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return fail(error, STATUS_BAD_INPUT, "%s is still being written; let its run end, or interrupt it",
                    name);
    if (file.st_size == 0)
        return fail(error, STATUS_BAD_INPUT, "%s is empty", name);

    const Header header = header_read(trace->descriptor);
    if (!header.is_trace)
        return fail(error, STATUS_BAD_INPUT,
                    "%s is not an mpistep trace; mpistep run --trace FILE writes one", name);
    if (header.version > TRACE_VERSION)
        return fail(error, STATUS_BAD_INPUT,
                    "%s is a trace of version %" PRIu32
                    ", and this mpistep reads up to version %d; use a newer one",
                    name, header.version, TRACE_VERSION);
    if (!header.has_log && file.st_size < header.size)
        return fail(error, STATUS_BAD_INPUT, "%s is cut short: it has %" PRId64 " of its %" PRId64 " bytes",
                    name, (int64_t)file.st_size, header.size);
    return true;
}

/* Without locks, and as the only user, SQLite reads a draft's log without making any file. Views and
 * virtual tables are off, since one that posed as a table could compute for ever. */
static void open_database(Database *database, const char *path)
{
    static const int SETTINGS[][2] = {{SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true},
                                      {SQLITE_DBCONFIG_DEFENSIVE, true},
                                      {SQLITE_DBCONFIG_TRUSTED_SCHEMA, false},
                                      {SQLITE_DBCONFIG_ENABLE_VIEW, false}};
    database_open(database, path, SQLITE_OPEN_READONLY, "unix-none");
    if (database->failure)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(SETTINGS); i++)
        database_check(database,
                       sqlite3_db_config(database->connection, SETTINGS[i][0], SETTINGS[i][1], NULL));
    database_check(database, sqlite3_drop_modules(database->connection, NULL));
    database_script(database, "PRAGMA locking_mode = EXCLUSIVE; PRAGMA cell_size_check = ON; BEGIN");
}

static void load_run(Trace *trace)
{
    sqlite3_stmt *row = database_query(&trace->database,
                                       "SELECT command, directory, platform, ranks,"
                                       " (SELECT count(DISTINCT host) FROM ranks), events, finished,"
                                       " scenario, seed, (SELECT value FROM arguments WHERE position = 0),"
                                       " executable_hash, links_clock FROM run",
                                       NULL, 0);
    TraceRun *run = &trace->run;
    if (!database_step(&trace->database, row)) {
        database_reject(&trace->database, "it does not describe its run");
        return;
    }
    *run = (TraceRun){
        .command = g_strdup(column_string(row, 0)),
        .directory = g_strdup(column_string(row, 1)),
        .platform = g_strdup(column_string(row, 2)),
        .ranks = sqlite3_column_int64(row, 3),
        .hosts = sqlite3_column_int64(row, 4),
        .events = sqlite3_column_int64(row, 5),
        .finished = sqlite3_column_int64(row, 6),
        .scenario = g_strdup(column_string(row, 7)),
        .seed = sqlite3_column_int64(row, 8),
        .program = g_strdup(column_string(row, 9)),
        .executable_hash = g_strdup(column_string(row, 10)),
        .links_clock = sqlite3_column_int64(row, 11),
    };
    if (run->ranks < 0 || run->ranks > MOST_RANKS || run->events < 0 || run->events == INT64_MAX)
        database_reject(&trace->database, "its counts of ranks and events are impossible");
}

static void free_type(void *value)
{
    TraceType *type = value;
    g_free(type->description);
    g_array_unref(type->parts);
    g_free(type);
}

Trace *trace_open(const char *path, GError **error)
{
    Trace *trace = g_new0(Trace, 1);
    trace->name = g_strdup(path);
    trace->names = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    trace->stacks = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    trace->types = g_hash_table_new_full(NULL, NULL, NULL, free_type);
    trace->comm_names = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    trace->hosts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    if (open_file(trace, path, error) && check_file(trace, error)) {
        open_database(&trace->database, path);
        load_run(trace);
        if (trace_check(trace, error))
            return trace;
    }
    trace_close(trace);
    return NULL;
}

void trace_close(Trace *trace)
{
    database_close(&trace->database);
    if (trace->descriptor >= 0)
        close(trace->descriptor);
    g_hash_table_unref(trace->names);
    g_hash_table_unref(trace->stacks);
    g_hash_table_unref(trace->types);
    g_hash_table_unref(trace->comm_names);
    g_hash_table_unref(trace->hosts);
    g_free(trace->run.command);
    g_free(trace->run.directory);
    g_free(trace->run.platform);
    g_free(trace->run.scenario);
    g_free(trace->run.program);
    g_free(trace->run.executable_hash);
    g_free(trace->name);
    g_free(trace);
}

bool trace_check(const Trace *trace, GError **error)
{
    const Database *database = &trace->database;
    if (!database->failure)
        return true;
    if (database->system_failed)
        return fail(error, STATUS_BAD_INPUT, "cannot read %s: %s", trace->name, database->cause);
    return fail(error, STATUS_BAD_INPUT, "%s is damaged: %s", trace->name, database->cause);
}

const char *trace_path(const Trace *trace)
{
    return trace->name;
}

const TraceRun *trace_run(const Trace *trace)
{
    return &trace->run;
}

Database *trace_database(Trace *trace)
{
    return &trace->database;
}

/* ---- Definitions ---- */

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

static void *load_type(Database *database, sqlite3_stmt *row, int64_t id)
{
    const TraceType type = {g_strdup(column_string(row, 0)), scalar_named(column_string(row, 1)),
                            sqlite3_column_int64(row, 2), g_array_new(FALSE, FALSE, sizeof(TracePart))};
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
    static const Loader LOADER = {
        "type", "SELECT ifnull(description, ''), basic, bytes FROM types WHERE id = ?", load_type};
    return look_up(trace, trace->types, &LOADER, id);
}

const char *trace_comm_name(Trace *trace, int64_t id)
{
    static const Loader LOADER = {"communicator", "SELECT name FROM comms WHERE id = ?", load_string};
    return look_up(trace, trace->comm_names, &LOADER, id);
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

GBytes *trace_payload(Trace *trace, int64_t id)
{
    static const Loader LOADER = {"payload", "SELECT data FROM payloads WHERE id = ?", load_bytes};
    GBytes *payload = load(trace, &LOADER, id);
    return payload ? payload : g_bytes_new(NULL, 0);
}
