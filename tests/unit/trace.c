/* Synthetic events go through the writer and come back through the reader. */
#include "sim/trace/cursor.h"
#include "sim/trace/filter.h"
#include "sim/trace/index.h"
#include "sim/trace/schema.h"
#include "sim/trace/writer.h"

#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

#define TEXT(string) .data = (string), .data_size = sizeof(string) - 1
#define ARRAY(array) .data = (array), .data_size = sizeof(array)

enum { RANKS = 3, SITE = 5, INT_TYPE = 9, PAIR_TYPE = 4, REVERSED_COMM = 2 };

static const char PATH[] = "run.trace";

typedef struct {
    Catalog *catalog;
    TraceWriter *writer;
    GPtrArray *findings;
} Run;

/* ---- Helpers ---- */

static int enter_folder(void **folder)
{
    *folder = g_dir_make_tmp("trace-XXXXXX", NULL);
    return chdir(*folder);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

static GPtrArray *list_folder(void)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);
    return names;
}

static int leave_folder(void **folder)
{
    g_autoptr(GPtrArray) names = list_folder();
    for (unsigned i = 0; i < names->len; i++)
        unlink(names->pdata[i]);
    g_autofree char *path = *folder;
    return chdir("/") || rmdir(path);
}

static void assert_files(const char *expected)
{
    g_autoptr(GPtrArray) names = list_folder();
    g_ptr_array_add(names, NULL);
    g_autofree char *list = g_strjoinv(" ", (char **)names->pdata);
    assert_string_equal(list, expected);
}

static void assert_error(GError *error, Status status, const char *message)
{
    assert_non_null(error);
    assert_string_equal(error->message, message);
    assert_int_equal(error->code, status);
    g_error_free(error);
}

static void feed(const Run *run, Event event)
{
    catalog_observe(run->catalog, &event);
    trace_writer_observe(run->writer, &event);
}

static TraceWriter *open_writer(const char *path, const Catalog *catalog, GError **error)
{
    char *arguments[] = {"./app", "two words", NULL};
    const Invocation invocation = {.arguments = arguments,
                                   .executable = "app",
                                   .directory = "/home",
                                   .command = "mpistep run ./app",
                                   .settings = {.eager_limit = 8192},
                                   .scenario = "order.lua",
                                   .seed = 42};
    return trace_writer_open(path, &invocation, catalog, error);
}

static Run begin(const char *path)
{
    static const CodeAddress addresses[] = {{0x10, 0}, {0x20, 0}};
    static const int32_t world[] = {0, 1, 2}, reversed[] = {2, 1, 0};
    static const Amount parts[] = {{2, INT_TYPE}, {0, INT_TYPE}};
    Run run = {catalog_new(), .findings = g_ptr_array_new_with_free_func((GDestroyNotify)finding_free)};
    run.writer = open_writer(path, run.catalog, NULL);
    assert_non_null(run.writer);
    feed(&run, (Event){EVENT_BEGIN, .begin = {RANKS}});
    for (uint32_t rank = 0; rank < RANKS; rank++)
        feed(&run, (Event){EVENT_HOST, .data = rank ? "far" : "own", .data_size = 3, .host = {rank}});
    feed(&run, (Event){EVENT_MODULE, TEXT("absent"), .module = {0}});
    feed(&run, (Event){EVENT_SITE, ARRAY(addresses), .site = {SITE}});
    feed(&run, (Event){EVENT_TYPE, TEXT("MPI_INT"), .type = {INT_TYPE, BASIC_INT}});
    feed(&run, (Event){EVENT_TYPE, ARRAY(parts), .type = {PAIR_TYPE, -1, 2}});
    feed(&run, (Event){EVENT_COMM, ARRAY(world), .comm = {WORLD_COMM}});
    feed(&run,
         (Event){EVENT_COMM, ARRAY(reversed), .comm = {REVERSED_COMM, WORLD_COMM, SITE, CALL_Comm_split}});
    feed(&run, (Event){EVENT_COMM_NAME, TEXT("it's"), .comm_name = {REVERSED_COMM}});
    return run;
}

static void free_run(const Run *run)
{
    g_ptr_array_unref(run->findings);
    catalog_free(run->catalog);
}

static void finish(const Run *run)
{
    assert_true(trace_writer_finish(run->writer, run->findings, NULL));
    free_run(run);
}

static void feed_outputs(const Run *run, int count)
{
    for (int i = 0; i < count; i++)
        feed(run, (Event){EVENT_OUTPUT, i % RANKS, TEXT("line\n"), .output = {1}});
}

static void write_outputs(const char *path, int count)
{
    const Run run = begin(path);
    feed_outputs(&run, count);
    finish(&run);
}

static int append_row(void *text, int count, char **values, G_GNUC_UNUSED char **names)
{
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s%s", values[i] ? values[i] : "", i + 1 < count ? "|" : ";");
    return 0;
}

/* As a user would ask it, or change the trace. */
static void assert_sql(const char *sql, const char *expected)
{
    sqlite3 *connection;
    g_autoptr(GString) rows = g_string_new(NULL);
    assert_int_equal(sqlite3_open(PATH, &connection), SQLITE_OK);
    assert_int_equal(sqlite3_exec(connection, sql, append_row, rows, NULL), SQLITE_OK);
    sqlite3_close(connection);
    assert_string_equal(rows->str, expected);
}

/* Reads everything. Returns the number of events. */
static int64_t read_whole(const char *path, GError **error)
{
    g_autoptr(Trace) trace = trace_open(path, error);
    if (!trace)
        return 0;
    g_autoptr(TraceCursor) cursor = trace_cursor_new(trace);
    int64_t events = 0;
    for (const TraceRecord *record; (record = trace_cursor_next(cursor)); events++)
        trace_type(trace, record->type);
    g_ptr_array_unref(trace_findings(trace));
    trace_check(trace, error);
    return events;
}

static void assert_holds(const char *path, int64_t events)
{
    GError *error = NULL;
    assert_int_equal(read_whole(path, &error), events);
    assert_null(error);
}

static void assert_refused(const char *path, const char *message)
{
    GError *error = NULL;
    read_whole(path, &error);
    assert_error(error, STATUS_BAD_INPUT, message);
}

/* Events 1 to 8: rank 1 sends two pairs to a wildcard receive on rank 0. */
static void feed_message(const Run *run)
{
    static const int32_t values[] = {1, 2, 3, 4}, no_and_yes[] = {0, 1}, senders[] = {1, 12};
    const Amount amount = {2, PAIR_TYPE};
    const TransferInfo receive = {1, ANY_TAG, 16, amount, 0, 0, ANY_RANK, WORLD_COMM, .call = CALL_Irecv};
    const TransferInfo send = {2, 7, 16, amount, 1, 1, 0, WORLD_COMM, 0, SITE, .call = CALL_Send};
    feed(run, (Event){EVENT_RECEIVE, 0, .receive = {receive}});
    feed(run, (Event){EVENT_CALL, 1, .call = {CALL_Send, SITE, WORLD_COMM, 0, 7, amount}});
    feed(run,
         (Event){EVENT_CHOICE, 1, ARRAY(no_and_yes), .choice = {CHOICE_BUFFERING, 1, SITE, 1, send.id, 1}});
    feed(run, (Event){EVENT_SEND, 1, ARRAY(values), .send = {send, PROTOCOL_EAGER, 0xabc}});
    feed(run, (Event){EVENT_RETURN, 1, .returned = {0}});
    feed(run, (Event){EVENT_ARRIVAL, 0, MICROSECOND, .arrival = {send.id, PACKET_EAGER}});
    feed(run, (Event){EVENT_CHOICE, 0, MICROSECOND, ARRAY(senders),
                      .choice = {CHOICE_MATCH, 1, 0, 1, receive.id, 1}});
    feed(run, (Event){EVENT_MATCH, 0, MICROSECOND, .match = {send, receive}});
}

static void write_message(void)
{
    const Run run = begin(PATH);
    feed_message(&run);
    finish(&run);
}

/* ---- What a trace holds ---- */

static void definitions_are_written(G_GNUC_UNUSED void **state)
{
    g_file_set_contents("app", "", 0, NULL);
    write_outputs(PATH, 0);
    assert_sql("SELECT command, executable_size, executable_hash, ranks, events, finished FROM run",
               "mpistep run ./app|0|2d06800538d394c2|3|0|1;");
    assert_sql("SELECT value FROM arguments", "./app;two words;");
    assert_sql("SELECT value FROM options WHERE name = 'eager-limit'", "8192;");
    assert_sql("SELECT * FROM ranks", "0|own;1|far;2|far;");
    assert_sql("SELECT * FROM types", "1|MPI_INT|MPI_INT|4|;2|||8|;");
    assert_sql("SELECT * FROM type_parts", "2|0|2|1;");
    assert_sql("SELECT c.name, size, parent, n.name FROM comms c JOIN names n ON n.id = call",
               "it's|3|1|MPI_Comm_split;");
    assert_sql("SELECT rank FROM members WHERE comm = 2", "2;1;0;");
    assert_sql("SELECT depth, module, address FROM frames", "0|absent|16;1|absent|32;");
}

static void events_cite_each_other_by_number(G_GNUC_UNUSED void **state)
{
    write_message();
    assert_sql("SELECT event, kind FROM events",
               "1|receive;2|call;3|choice;4|send;5|return;6|arrival;7|choice;8|match;");
    assert_sql("SELECT * FROM matches", "8|1000000|0|4|1;");
    assert_sql("SELECT entered FROM returns", "2;");
    assert_sql("SELECT choice, subject, pick, candidates FROM choices",
               "buffering|4|1|[0,1];match|1|1|[1,12];");
    assert_sql("SELECT peer, tag, count, type, bytes, collective FROM receives", "-2|-2|2|2|16|;");
    assert_sql("SELECT protocol, hash, length(data) FROM sends JOIN payloads ON id = payload",
               "eager|0000000000000abc|16;");
    assert_sql("PRAGMA foreign_key_check; PRAGMA integrity_check", "ok;");
}

static void a_match_is_read_with_both_ends(G_GNUC_UNUSED void **state)
{
    write_message();
    g_autoptr(Trace) trace = trace_open(PATH, NULL);
    g_autoptr(TraceCursor) cursor = trace_cursor_new(trace);
    trace_cursor_seek(cursor, 8);
    const TraceRecord *match = trace_cursor_next(cursor);
    assert_int_equal(match->kind, EVENT_MATCH);
    assert_string_equal(match->call, "MPI_Irecv");
    assert_string_equal(match->other_call, "MPI_Send");
    assert_null(match->stack);
    assert_int_equal(match->other_stack->frames[1].offset, 0x20);
    assert_int_equal(match->peer, 1);
    assert_int_equal(match->tag, 7);
    assert_null(trace_cursor_next(cursor));
    assert_true(trace_check(trace, NULL));
}

static void routes_are_kept_by_hosts(G_GNUC_UNUSED void **state)
{
    const Run run = begin(PATH);
    feed(&run, (Event){EVENT_ROUTE, TEXT("own > leaf > far"), .route = {0, 1}});
    finish(&run);
    g_autoptr(Trace) trace = trace_open(PATH, NULL);
    g_autofree char *route = trace_route(trace, 0, 2);
    assert_string_equal(route, "own > leaf > far");
    assert_null(trace_route(trace, 2, 0));
    assert_string_equal(trace_host(trace, 0), "own");
}

static void phases_find_their_collective(G_GNUC_UNUSED void **state)
{
    static const Amount amounts[] = {{3, INT_TYPE}, {4, PAIR_TYPE}};
    const Run run = begin(PATH);
    for (uint32_t ordinal = 1; ordinal <= 2; ordinal++)
        feed(&run,
             (Event){
                 EVENT_COLLECTIVE, 1, ARRAY(amounts),
                 .collective = {
                     REVERSED_COMM, ordinal, 1, 0, CALL_Ireduce, SITE, {"MPI_SUM"}, FLOW_TO_ROOT, 0, 1, 1}});
    feed(&run, (Event){EVENT_PHASE, 1, TEXT("climb"), .phase = {REVERSED_COMM, 2, 0, 0, "binomial"}});
    feed(&run, (Event){EVENT_PHASE, 1, .phase = {REVERSED_COMM, 1, 1, 0, "binomial"}});
    finish(&run);
    assert_sql("SELECT root, flow, op FROM collectives WHERE event = 1", "2|to-root|MPI_SUM;");
    assert_sql("SELECT role, count, type FROM amounts WHERE event = 1", "receive|4|2;send|3|1;");
    assert_sql("SELECT entered, n.name FROM phases p LEFT JOIN names n ON n.id = p.name", "2|climb;1|;");
}

static void findings_come_back_exactly(G_GNUC_UNUSED void **state)
{
    const Run run = begin(PATH);
    Finding *written = finding_new(FINDING_TRUNCATION, "100%% \xff");
    written->severity = SEVERITY_NOTE;
    written->occurrences = 5;
    written->event = 9;
    rankset_parse(&written->ranks, "0,2");
    rankset_add(
        &finding_add_site(written, "send", 1, "MPI_Send", NULL, catalog_stack(run.catalog, SITE))->ranks, 2);
    finding_add_remark(written, "cause", "none");
    g_ptr_array_add(run.findings, written);
    finish(&run);

    g_autoptr(Trace) trace = trace_open(PATH, NULL);
    g_autoptr(GPtrArray) findings = trace_findings(trace);
    assert_int_equal(findings->len, 1);
    const Finding *finding = findings->pdata[0];
    assert_true(finding->kind == FINDING_TRUNCATION && finding->severity == SEVERITY_NOTE);
    assert_true(finding->occurrences == 5 && finding->event == 9 && finding->lines->len == 2);
    assert_string_equal(finding->message, "100% \xff");
    const FindingLine *site = finding->lines->pdata[0], *remark = finding->lines->pdata[1];
    g_autofree char *ranks = rankset_format(&finding->ranks), *site_ranks = rankset_format(&site->ranks);
    assert_string_equal(ranks, "0,2");
    assert_string_equal(site_ranks, "1-2");
    assert_string_equal(site->call, "MPI_Send");
    assert_true(site->rank == 1 && !site->text && site->stack->depth == 2);
    assert_true(remark->rank == NO_RANK && !remark->call && !remark->stack && !rankset_size(&remark->ranks));
    assert_string_equal(remark->label, "cause");
    assert_string_equal(remark->text, "none");
}

/* A damaged process may send any bytes but a wrong rank or kind. */
static void wild_events_make_a_sound_trace(G_GNUC_UNUSED void **state)
{
    enum { EVENTS = 5000 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GByteArray) kinds = g_byte_array_new();
    const Run run = begin(PATH);
    for (int i = 0; i < EVENTS; i++) {
        union {
            Event event;
            uint32_t words[sizeof(Event) / sizeof(uint32_t)];
        } wild, data;
        for (size_t word = 0; word < G_N_ELEMENTS(wild.words); word++) {
            wild.words[word] = g_rand_int(random) >> (g_rand_boolean(random) ? 29 : 0);
            data.words[word] = g_rand_int(random) >> 30;
        }
        wild.event.kind = g_rand_int_range(random, EVENT_HOST, EVENT_KINDS);
        wild.event.rank = i % RANKS;
        wild.event.data = data.words;
        wild.event.data_size = g_rand_int_range(random, 0, sizeof data);
        feed(&run, wild.event);
        if (EVENT_TABLES[wild.event.kind].name)
            g_byte_array_append(kinds, &(guint8){wild.event.kind}, 1);
    }
    finish(&run);

    g_autoptr(Trace) trace = trace_open(PATH, NULL);
    g_autoptr(TraceCursor) cursor = trace_cursor_new(trace);
    for (int event = kinds->len; event >= 1; event--) {
        trace_cursor_seek(cursor, event);
        const TraceRecord *record = trace_cursor_next(cursor);
        assert_true(record && record->event == event && record->kind == kinds->data[event - 1]);
        trace_type(trace, record->type);
        trace_comm_name(trace, record->comm);
    }
    assert_true(trace_check(trace, NULL));
}

static void assert_filter(TraceFilter filter, const char *expected)
{
    g_autoptr(Trace) trace = trace_open(PATH, NULL);
    g_autoptr(TraceCursor) cursor = trace_cursor_new(trace);
    g_autoptr(GString) taken = g_string_new(NULL);
    for (const TraceRecord *record; (record = trace_cursor_next(cursor));)
        if (trace_filter_takes_event(&filter, record))
            g_string_append_printf(taken, "%d", (int)record->event);
    assert_string_equal(taken->str, expected);
}

static void steering_follows_its_send(G_GNUC_UNUSED void **state)
{
    const TransferInfo send = {1, 7, 0, .rank = 1, .comm = WORLD_COMM, .call = CALL_Send};
    const Run run = begin(PATH);
    feed(&run, (Event){EVENT_SEND, 1, .send = {send}});
    feed(&run, (Event){EVENT_CHOICE, 1, .choice = {CHOICE_BUFFERING, 1, SITE, 1, send.id, 1}});
    feed(&run, (Event){EVENT_STEER, 1, TEXT("dropped"), .steer = {send.id, true}});
    finish(&run);
    assert_sql("SELECT subject FROM choices", "1;");
    assert_sql("SELECT event, send, illegal, text FROM steers", "3|1|1|dropped;");
    assert_sql("SELECT scenario, seed FROM run", "order.lua|42;");
    assert_filter((TraceFilter){.tag = 7, .events = TRACE_FILTER_ALL.events}, "123");
}

static void filters_follow_a_message(G_GNUC_UNUSED void **state)
{
    const EventRange all = TRACE_FILTER_ALL.events;
    write_message();
    assert_sql("UPDATE frames SET file = '/src/grid.c', line = 10 + depth", "");
    assert_filter(TRACE_FILTER_ALL, "12345678");
    assert_filter((TraceFilter){.tag = 7, .events = all}, "234568");
    assert_filter(
        (TraceFilter){.tag = 7, .kinds = EVENT_BIT(EVENT_SEND) | EVENT_BIT(EVENT_MATCH), .events = {5, 8}},
        "8");
    assert_filter((TraceFilter){.call = "MPI_Irecv", .tag = NO_TAG, .events = all}, "178");
    assert_filter((TraceFilter){.place = {"src/grid.c", 11}, .tag = NO_TAG, .events = all}, "234568");
    assert_filter((TraceFilter){.place = {"grid.c", 12}, .tag = NO_TAG, .events = all}, "");
    assert_filter((TraceFilter){.place = {"id.c"}, .tag = NO_TAG, .events = all}, "");
}

/* ---- The file ---- */

static void an_older_file_stays_until_the_finish(G_GNUC_UNUSED void **state)
{
    write_outputs(PATH, 1);
    struct stat file;
    chmod(PATH, 0600);
    const Run discarded = begin(PATH), finished = begin(PATH);
    feed_outputs(&finished, 2);
    trace_writer_checkpoint(finished.writer);
    assert_refused("run.trace.partial",
                   "run.trace.partial is still being written; let its run end, or interrupt it");
    trace_writer_discard(discarded.writer);
    free_run(&discarded);
    assert_holds(PATH, 1);
    finish(&finished);
    assert_holds(PATH, 2);
    assert_files(PATH);
    assert_true(stat(PATH, &file) == 0 && (file.st_mode & ACCESSPERMS) == 0600);
}

static void a_draft_can_be_followed(G_GNUC_UNUSED void **state)
{
    const Run run = begin(PATH);
    feed_outputs(&run, 2);
    trace_writer_checkpoint(run.writer);
    g_autoptr(Trace) trace = trace_follow(PATH, NULL);
    trace_close(trace_follow(PATH, NULL));
    g_autoptr(TraceCursor) cursor = trace_cursor_new(trace);
    assert_int_equal(trace_cursor_next(cursor)->event, 1);
    assert_false(trace_refresh(trace));

    feed_outputs(&run, 5000);
    trace_writer_checkpoint(run.writer);
    assert_int_equal(index_output(trace)->len, 2);
    assert_true(trace_refresh(trace) && trace_run(trace)->is_live);
    assert_int_equal(trace_cursor_next(cursor)->event, 2);
    assert_int_equal(index_output(trace)->len, 5002);

    feed_outputs(&run, 5000);
    finish(&run);
    assert_files(PATH);
    assert_holds(PATH, 10002);
    assert_files(PATH);
    assert_null(trace_event(trace, ANY_EVENT, 5003));
    assert_true(trace_refresh(trace) && trace_run(trace)->finished && !trace_run(trace)->is_live);
    assert_int_equal(trace_event(trace, EVENT_OUTPUT, 10002)->event, 10002);
    assert_true(trace_check(trace, NULL));
}

static void a_checkpoint_survives_a_kill(G_GNUC_UNUSED void **state)
{
    const pid_t child = fork();
    if (!child) {
        const Run run = begin(PATH);
        feed_outputs(&run, 100);
        trace_writer_checkpoint(run.writer);
        feed_outputs(&run, 1000);
        raise(SIGKILL);
    }
    waitpid(child, NULL, 0);
    assert_refused(PATH, "run.trace does not exist, but an unfinished run has left run.trace.partial");
    assert_holds("run.trace.partial", 100);
    Trace *trace = trace_open("run.trace.partial", NULL);
    assert_false(trace_run(trace)->finished);
    trace_close(trace);
    assert_files("run.trace.partial run.trace.partial-shm run.trace.partial-wal");

    write_outputs(PATH, 3);
    assert_holds(PATH, 3);
    assert_files(PATH);
}

static void a_full_disk_keeps_the_older_file(G_GNUC_UNUSED void **state)
{
    write_outputs(PATH, 1);
    const Run run = begin(PATH);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){300000, usual.rlim_max});
    feed_outputs(&run, 20000);
    trace_writer_checkpoint(run.writer);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(trace_writer_has_failed(run.writer));
    GError *error = NULL;
    assert_false(trace_writer_finish(run.writer, run.findings, &error));
    free_run(&run);
    assert_error(error, STATUS_UNABLE, "cannot write the trace run.trace: File too large");
    assert_holds(PATH, 1);
    assert_files(PATH);
}

static void assert_unwritable(const char *path, const char *message)
{
    GError *error = NULL;
    assert_null(open_writer(path, NULL, &error));
    assert_error(error, STATUS_BAD_INPUT, message);
}

static void bad_paths_are_refused(G_GNUC_UNUSED void **state)
{
    assert_int_equal(mkfifo("pipe", 0600) | symlink("loop", "loop"), 0);
    assert_unwritable("no/run", "cannot write the trace no/run: No such file or directory");
    assert_unwritable(".", "cannot write the trace .: it is a folder");
    assert_unwritable("pipe", "cannot write the trace pipe: it is not a regular file");
    assert_unwritable("loop", "cannot write the trace loop: Too many levels of symbolic links");
    assert_files("loop pipe");
}

static void names_mean_what_they_do_in_a_shell(G_GNUC_UNUSED void **state)
{
    assert_int_equal(symlink("real", "link"), 0);
    g_file_set_contents("real.partial", "the user's own", -1, NULL);
    const char *names[] = {"link", ":memory:", "file:x?mode=memory"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        write_outputs(names[i], 2);
        assert_holds(names[i], 2);
    }
    assert_true(g_file_test("link", G_FILE_TEST_IS_SYMLINK));
    assert_files(":memory: file:x?mode=memory link real real.partial");
}

static void bad_files_each_have_their_message(G_GNUC_UNUSED void **state)
{
    assert_refused(PATH, "cannot read run.trace: No such file or directory");
    assert_refused(".", ". is not a regular file, so it cannot be a trace");
    g_file_set_contents(PATH, "", 0, NULL);
    assert_refused(PATH, "run.trace is empty");
    assert_sql("CREATE TABLE other (x)", "");
    assert_refused(PATH, "run.trace is not an mpistep trace; mpistep run --trace FILE writes one");

    static const char *const DAMAGE[][2] = {
        {"PRAGMA user_version = 999",
         "is a trace of version 999, and this mpistep reads up to version 3; use a newer one"},
        {"DELETE FROM arrivals", "is damaged: event 6 is missing"},
        {"DELETE FROM matches", "is damaged: event 8 is missing"},
        {"UPDATE matches SET event = 2", "is damaged: event 2 is out of place"},
        {"UPDATE sends SET rank = 3", "is damaged: event 4 has an impossible rank"},
        {"DELETE FROM stacks", "is damaged: stack 1 is missing"},
        {"UPDATE type_parts SET part = type", "is damaged: type 2 has an impossible part"},
        {"DROP TABLE ends", "is damaged: no such table: ends"},
        {"DELETE FROM run", "is damaged: it does not describe its run"},
        {"ALTER TABLE run RENAME TO old; CREATE VIEW run AS SELECT * FROM old",
         "is damaged: access to view \"run\" prohibited"},
        {"INSERT INTO findings (kind) VALUES ('odd')",
         "is damaged: finding 1 has an unknown kind or severity"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(DAMAGE); i++) {
        write_message();
        assert_sql(DAMAGE[i][0], "");
        g_autofree char *message = g_strconcat("run.trace ", DAMAGE[i][1], NULL);
        assert_refused(PATH, message);
    }
}

static void flipped_bytes_are_survived(G_GNUC_UNUSED void **state)
{
    write_message();
    assert_sql("PRAGMA page_size = 512; VACUUM", "");
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    const int file = open(PATH, O_RDWR);
    const int size = (int)lseek(file, 0, SEEK_END);
    for (int i = 0; i < 400; i++) {
        const int offset = g_rand_int_range(random, 0, size);
        unsigned char original, flipped = g_rand_int(random);
        assert_int_equal(pread(file, &original, 1, offset) + pwrite(file, &flipped, 1, offset), 2);
        g_autoptr(GError) error = NULL;
        const int64_t events = read_whole(PATH, &error);
        assert_true(error ? error->code == STATUS_BAD_INPUT : events == 8);
        assert_int_equal(pwrite(file, &original, 1, offset), 1);
    }
    assert_int_equal(ftruncate(file, size - 1) | close(file), 0);
    g_autofree char *message =
        g_strdup_printf("run.trace is cut short: it has %d of its %d bytes", size - 1, size);
    assert_refused(PATH, message);
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, enter_folder, leave_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(definitions_are_written),
        TEST(events_cite_each_other_by_number),
        TEST(a_match_is_read_with_both_ends),
        TEST(routes_are_kept_by_hosts),
        TEST(steering_follows_its_send),
        TEST(phases_find_their_collective),
        TEST(findings_come_back_exactly),
        TEST(wild_events_make_a_sound_trace),
        TEST(filters_follow_a_message),
        TEST(an_older_file_stays_until_the_finish),
        TEST(a_draft_can_be_followed),
        TEST(a_checkpoint_survives_a_kill),
        TEST(a_full_disk_keeps_the_older_file),
        TEST(bad_paths_are_refused),
        TEST(names_mean_what_they_do_in_a_shell),
        TEST(bad_files_each_have_their_message),
        TEST(flipped_bytes_are_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
