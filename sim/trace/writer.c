#include "sim/trace/writer.h"

#include "sim/trace/appender.h"
#include "sim/trace/draft.h"
#include "sim/trace/schema.h"
#include "sim/trace/translator.h"

/* Bounds the write-ahead log, however seldom the caller asks for a checkpoint. */
enum { EVENTS_PER_CHECKPOINT = 1 << 16 };

/* A follower may hold the write lock for a moment, to get a sound copy of the log's header. */
enum { PATIENCE_MS = 10000 };

struct TraceWriter {
    Draft draft;
    Database database;
    Definitions definitions;
    Translator *translator;
    Appender *appenders[EVENT_KINDS]; /* made on first use */
    int64_t position;
    bool has_news; /* since the last checkpoint */
};

/* A write-ahead log, since a killed writer's rollback journal could not be read without writing. Nothing is
 * synchronised, because the kernel outlives us. */
static void open_database(Database *database, const char *path, bool is_shared)
{
    g_autofree char *setup =
        g_strdup_printf("PRAGMA locking_mode = %s; PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY;"
                        "BEGIN; PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT;"
                        "PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 1; BEGIN IMMEDIATE",
                        is_shared ? "NORMAL" : "EXCLUSIVE", TRACE_APPLICATION_ID, TRACE_VERSION);
    database_open(database, path, SQLITE_OPEN_READWRITE, is_shared ? NULL : "unix-none");
    database_script(database, setup);
}

/* Followers need locks and shared memory, which network file systems may lack. The draft has its own lock. */
static void create_database(Database *database, const char *path)
{
    open_database(database, path, true);
    if (database->failure) {
        database_close(database);
        open_database(database, path, false);
    }
    sqlite3_busy_timeout(database->connection, PATIENCE_MS);
    schema_create(database);
}

static bool check_written(const TraceWriter *writer, GError **error)
{
    return !writer->database.failure ||
           draft_fail(&writer->draft, STATUS_UNABLE, writer->database.cause, error);
}

TraceWriter *trace_writer_open(const char *path, const Invocation *invocation, const Catalog *catalog,
                               GError **error)
{
    Draft draft;
    if (!draft_open(&draft, path, error))
        return NULL;
    TraceWriter *writer = g_new(TraceWriter, 1);
    *writer = (TraceWriter){.draft = draft, .has_news = true};
    create_database(&writer->database, draft.path);
    definitions_init(&writer->definitions, &writer->database, catalog, invocation);
    writer->translator = translator_new(&writer->definitions);
    trace_writer_checkpoint(writer);
    if (check_written(writer, error))
        return writer;
    trace_writer_discard(writer);
    return NULL;
}

void trace_writer_set_platform(TraceWriter *writer, const Platform *platform)
{
    writer->definitions.wiring = platform ? wiring_new(&writer->database, platform) : NULL;
}

static void write_amounts(TraceWriter *writer, const char *role, const Amount *amounts, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        DATABASE_RUN(&writer->database, "INSERT INTO amounts VALUES (?, ?, ?, ?, ?)",
                     value_number(writer->position), value_string(role), value_number(i),
                     value_number(amounts[i].count),
                     value_id(definitions_type(&writer->definitions, amounts[i].type)));
}

static void write_collective_amounts(TraceWriter *writer, const Event *event)
{
    const uint32_t sends = event->collective.sends, receives = event->collective.receives;
    const size_t count = (size_t)sends + receives;
    if (!count || count > event->data_size / sizeof(Amount))
        return;
    const Amount *amounts = event->data;
    write_amounts(writer, "receive", amounts + sends, receives); /* in the key's order, which fills pages */
    write_amounts(writer, "send", amounts, sends);
}

/* A trace has what was delivered. */
static void correct_payload(TraceWriter *writer, const Event *event)
{
    if (writer->appenders[EVENT_SEND])
        appender_flush(writer->appenders[EVENT_SEND]);
    const int64_t payload = definitions_payload(&writer->definitions, event, event->reread.payload_hash);
    DATABASE_RUN(&writer->database, "UPDATE sends SET payload = ? WHERE event = ?", value_id(payload),
                 value_number(translate_id(writer->translator, event->reread.message)));
}

void trace_writer_observe(TraceWriter *writer, const Event *event)
{
    if (writer->database.failure)
        return;
    writer->has_news = true;
    const EventTable *table = &EVENT_TABLES[event->kind];
    if (event->kind == EVENT_REREAD) {
        correct_payload(writer, event);
        return;
    }
    if (!table->name) {
        definitions_observe(&writer->definitions, event);
        return;
    }
    TraceRecord record;
    translator_fill(writer->translator, event, ++writer->position, &record);
    Appender **appender = &writer->appenders[event->kind];
    if (!*appender)
        *appender = appender_new(&writer->definitions, table);
    appender_add(*appender, &record);
    if (event->kind == EVENT_COLLECTIVE)
        write_collective_amounts(writer, event);
    if (event->kind == EVENT_SEND && event->send.send.may_overtake && !event->send.send.collective)
        DATABASE_RUN(&writer->database, "INSERT INTO passable VALUES (?)", value_number(writer->position));
    if (writer->position % EVENTS_PER_CHECKPOINT == 0)
        trace_writer_checkpoint(writer);
}

bool trace_writer_has_failed(const TraceWriter *writer)
{
    return writer->database.failure;
}

int64_t trace_writer_position(const TraceWriter *writer)
{
    return writer->position;
}

void trace_writer_checkpoint(TraceWriter *writer)
{
    if (!writer->has_news)
        return;
    writer->has_news = false;
    for (int kind = 0; kind < EVENT_KINDS; kind++)
        if (writer->appenders[kind])
            appender_flush(writer->appenders[kind]);
    DATABASE_RUN(&writer->database, "UPDATE run SET events = ?", value_number(writer->position));
    database_script(&writer->database, "COMMIT; BEGIN IMMEDIATE");
}

static void write_finding(TraceWriter *writer, int64_t id, const Finding *finding)
{
    g_autofree char *ranks = rankset_format(&finding->ranks);
    DATABASE_RUN(&writer->database, "INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?, ?)", value_number(id),
                 value_string(FINDING_KIND_NAMES[finding->kind]),
                 value_string(SEVERITY_NAMES[finding->severity]), value_string(finding->message),
                 value_number(finding->occurrences), value_string(ranks), value_id(finding->event));
    for (unsigned i = 0; i < finding->lines->len; i++) {
        const FindingLine *line = finding->lines->pdata[i];
        g_autofree char *line_ranks = rankset_format(&line->ranks);
        const int64_t stack = definitions_stack(&writer->definitions, line->stack);
        DATABASE_RUN(&writer->database, "INSERT INTO finding_lines VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                     value_number(id), value_number(i), value_string(line->label), value_optional(line->rank),
                     value_string(line_ranks), value_string(line->call), value_string(line->text),
                     value_id(stack));
    }
}

/* Frees all but the draft, which it returns. */
static Draft close_writer(TraceWriter *writer)
{
    const Draft draft = writer->draft;
    for (int kind = 0; kind < EVENT_KINDS; kind++)
        g_clear_pointer(&writer->appenders[kind], appender_free);
    translator_free(writer->translator);
    definitions_clear(&writer->definitions);
    database_close(&writer->database);
    g_free(writer);
    return draft;
}

/* Followers go on reading the draft, even when it has lost its name, so they must not see it change form. */
static bool publish_copy(TraceWriter *writer, GError **error)
{
    Draft copy;
    if (!draft_open(&copy, writer->draft.name, error))
        return false;
    DATABASE_RUN(&writer->database, "VACUUM INTO ?", value_string(copy.path));
    if (check_written(writer, error))
        return draft_publish(&copy, error);
    draft_discard(&copy);
    return false;
}

bool trace_writer_finish(TraceWriter *writer, const GPtrArray *findings, GError **error)
{
    trace_writer_checkpoint(writer);
    for (unsigned i = 0; i < findings->len; i++)
        write_finding(writer, i + 1, findings->pdata[i]);
    database_script(&writer->database, "UPDATE run SET finished = 1; COMMIT");
    if (!draft_seclude(&writer->draft)) {
        const bool is_published = publish_copy(writer, error);
        trace_writer_discard(writer);
        return is_published;
    }
    /* Without the log, the trace is one file that can be read from a read-only place. */
    database_script(&writer->database, "PRAGMA wal_checkpoint; PRAGMA journal_mode = MEMORY");
    if (!check_written(writer, error)) {
        trace_writer_discard(writer);
        return false;
    }
    Draft draft = close_writer(writer);
    return draft_publish(&draft, error);
}

void trace_writer_discard(TraceWriter *writer)
{
    /* It would change pages under a follower. */
    if (writer->database.connection)
        sqlite3_db_config(writer->database.connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true, NULL);
    Draft draft = close_writer(writer);
    draft_discard(&draft);
}
