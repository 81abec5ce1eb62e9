#include "sim/trace/reader.h"

#include "sim/trace/draft.h"
#include "sim/trace/header.h"
#include "sim/trace/internal.h"
#include "sim/trace/schema.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Far beyond any run. It keeps a damaged count from asking for all memory. */
enum { MOST_RANKS = 1 << 24 };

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

static bool has_writer(const Trace *trace)
{
    return flock(trace->descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

static bool check_file(Trace *trace, GError **error)
{
    const char *name = trace->name;
    struct stat file;
    if (fstat(trace->descriptor, &file) != 0 || !S_ISREG(file.st_mode))
        return fail(error, STATUS_BAD_INPUT, "%s is not a regular file, so it cannot be a trace", name);
    if (!trace->run.is_live && has_writer(trace))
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
    trace->run.version = header.version;
    return true;
}

/* Without locks, and as the only user, SQLite reads a dead writer's log without making any file. Views and
 * virtual tables are off, since one that posed as a table could compute for ever. */
static void open_database(Database *database, const char *path, bool is_live)
{
    static const int SETTINGS[][2] = {{SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true},
                                      {SQLITE_DBCONFIG_DEFENSIVE, true},
                                      {SQLITE_DBCONFIG_TRUSTED_SCHEMA, false},
                                      {SQLITE_DBCONFIG_ENABLE_VIEW, false}};
    database_open(database, path, SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX, is_live ? NULL : "unix-none");
    if (database->failure)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(SETTINGS); i++)
        database_check(database,
                       sqlite3_db_config(database->connection, SETTINGS[i][0], SETTINGS[i][1], NULL));
    database_check(database, sqlite3_drop_modules(database->connection, NULL));
    if (!is_live)
        database_script(database, "PRAGMA locking_mode = EXCLUSIVE");
    database_script(database, "PRAGMA cell_size_check = ON; BEGIN");
}

/* The part that changes while a trace is written. */
static void load_progress(Trace *trace)
{
    sqlite3_stmt *row = database_query(
        &trace->database, "SELECT ranks, (SELECT count(DISTINCT host) FROM ranks), events, finished FROM run",
        NULL, 0);
    if (!database_step(&trace->database, row))
        return;
    TraceRun *run = &trace->run;
    const int64_t ranks = sqlite3_column_int64(row, 0), events = sqlite3_column_int64(row, 2);
    if (ranks < 0 || ranks > MOST_RANKS || events < 0 || events == INT64_MAX) {
        database_reject(&trace->database, "its counts of ranks and events are impossible");
        return;
    }
    run->ranks = ranks;
    run->hosts = sqlite3_column_int64(row, 1);
    run->events = events;
    run->finished = sqlite3_column_int64(row, 3);
}

static void load_words(Database *database, TraceRun *run)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    sqlite3_stmt *row = database_query(
        database, "SELECT ifnull(value, ''), (SELECT origin FROM run) FROM words ORDER BY position", NULL, 0);
    while (database_step(database, row)) {
        g_strv_builder_add(words, column_string(row, 0));
        run->origin = run->origin ? run->origin : g_strdup(column_string(row, 1));
    }
    g_auto(GStrv) list = g_strv_builder_end(words);
    run->words = *list ? g_steal_pointer(&list) : NULL;
}

static void load_run(Trace *trace)
{
    sqlite3_stmt *row = database_query(&trace->database,
                                       "SELECT command, directory, platform, scenario, seed,"
                                       " (SELECT value FROM arguments WHERE position = 0),"
                                       " executable_hash, links_clock,"
                                       " EXISTS (SELECT 1 FROM options WHERE name = 'recording') FROM run",
                                       NULL, 0);
    if (!database_step(&trace->database, row)) {
        database_reject(&trace->database, "it does not describe its run");
        return;
    }
    TraceRun *run = &trace->run;
    run->command = g_strdup(column_string(row, 0));
    run->directory = g_strdup(column_string(row, 1));
    run->platform = g_strdup(column_string(row, 2));
    run->scenario = g_strdup(column_string(row, 3));
    run->seed = sqlite3_column_int64(row, 4);
    run->program = g_strdup(column_string(row, 5));
    run->executable_hash = g_strdup(column_string(row, 6));
    run->links_clock = sqlite3_column_int64(row, 7);
    run->is_recording = sqlite3_column_int64(row, 8);
    if (run->version > 1)
        load_words(&trace->database, run);
    load_progress(trace);
}

static Trace *open_trace(const char *path, bool may_be_live, GError **error)
{
    g_autoptr(Trace) trace = g_new0(Trace, 1);
    trace->name = g_strdup(path);
    trace->index = index_new(trace);
    lookups_init(trace);
    if (!open_file(trace, path, error))
        return NULL;
    if (may_be_live && has_writer(trace)) {
        draft_follow(trace->descriptor);
        trace->run.is_live = has_writer(trace) && draft_can_be_followed(path);
    }
    if (!check_file(trace, error))
        return NULL;
    open_database(&trace->database, path, trace->run.is_live);
    load_run(trace);
    return trace_check(trace, error) ? g_steal_pointer(&trace) : NULL;
}

Trace *trace_open(const char *path, GError **error)
{
    return open_trace(path, false, error);
}

Trace *trace_follow(const char *path, GError **error)
{
    /* A draft can become the trace at any moment, so the trace is tried last. */
    g_autofree char *draft = g_strconcat(path, DRAFT_SUFFIX, NULL);
    Trace *trace = g_file_test(path, G_FILE_TEST_EXISTS) ? NULL : open_trace(draft, true, NULL);
    return trace ? trace : open_trace(path, true, error);
}

bool trace_refresh(Trace *trace)
{
    TraceRun *run = &trace->run;
    if (!run->is_live)
        return false;
    const int64_t events = run->events;
    const bool is_last_look = !has_writer(trace);
    sqlite3 *connection = trace->database.connection;
    for (sqlite3_stmt *each = NULL; (each = sqlite3_next_stmt(connection, each));)
        sqlite3_reset(each);
    trace->refreshes++;
    database_script(&trace->database, "COMMIT; BEGIN");
    load_progress(trace);
    run->is_live = !is_last_look && !run->finished && !trace->database.failure;
    return run->events != events || !run->is_live;
}

void trace_close(Trace *trace)
{
    g_clear_pointer(&trace->spare, trace_cursor_free);
    database_close(&trace->database);
    if (trace->descriptor >= 0)
        close(trace->descriptor);
    lookups_clear(trace);
    index_free(trace->index);
    g_strfreev(trace->run.words);
    g_free(trace->run.origin);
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
