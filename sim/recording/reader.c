#include "sim/recording/reader.h"

#include "sim/recording/fields.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_RANKS = 1 << 24,
    MOST_OPEN_CALLS = 1024, /* one for each thread and level of callbacks */
};

typedef struct {
    char *text;
    CallId id;
} Name;

/* A call, and the records that it points into. */
typedef struct {
    LogCall call;
    uint64_t ordinal;
    LogRecord *entry, *payloads, *exit;
} HeldCall;

struct LogReader {
    GBytes *file;
    LogBytes rest;
    bool is_short; /* the file lacks some of the header's length */
    int failure;
    LogProcess process;
    LogEnding ending;
    GPtrArray *names, *modules, *sites;
    GPtrArray *open; /* HeldCalls that have not returned, oldest first */
    HeldCall *current;
    uint64_t entered;
};

/* ---- Values ---- */

LogValue log_argument(const LogCall *call, size_t position)
{
    return position < call->argument_count ? call->arguments[position] : (LogValue){0};
}

int64_t log_item(LogValue value, size_t index)
{
    return index < value.count ? value.items[index] : 0;
}

char *log_text(LogValue value)
{
    char *text = g_malloc0(value.count + 1);
    for (size_t i = 0; i < value.count; i++)
        text[i] = (char)value.items[i];
    return text;
}

static char *text_field(const LogRecord *record, size_t index)
{
    return log_text(log_record_field(record, index));
}

static char **text_fields_from(const LogRecord *record, size_t first)
{
    char **texts = g_new0(char *, record->field_count + 1);
    for (size_t i = first; i < record->field_count; i++)
        texts[i - first] = text_field(record, i);
    return texts;
}

/* ---- Definitions ---- */

static void *numbered(const GPtrArray *things, int64_t number)
{
    return number >= 1 && number <= things->len ? things->pdata[number - 1] : NULL;
}

static void free_name(void *name)
{
    g_free(((Name *)name)->text);
    g_free(name);
}

static bool define_name(LogReader *log, const LogRecord *record)
{
    Name name = {text_field(record, 0), CALL_COUNT - 1};
    while (name.id != CALL_NONE && strcmp(call_traits(name.id)->name, name.text) != 0)
        name.id--;
    g_ptr_array_add(log->names, g_memdup2(&name, sizeof name));
    return true;
}

static void free_module(void *pointer)
{
    LogModule *module = pointer;
    g_free(module->path);
    g_free(module->build_id);
    g_free(module->function);
    g_free(module);
}

static bool define_module(LogReader *log, const LogRecord *record)
{
    const LogModule module = {log->modules->len + 1, text_field(record, 0), text_field(record, 1),
                              log_record_field(record, 2).count ? text_field(record, 2) : NULL};
    g_ptr_array_add(log->modules, g_memdup2(&module, sizeof module));
    return module.build_id[strspn(module.build_id, "0123456789abcdef")] == '\0';
}

static bool define_site(LogReader *log, const LogRecord *record)
{
    const LogValue pairs = log_record_field(record, 0);
    LogSite *site = g_malloc(sizeof *site + pairs.count / 2 * sizeof *site->frames);
    *site = (LogSite){log->sites->len + 1, pairs.count / 2};
    g_ptr_array_add(log->sites, site);
    for (size_t i = 0; i < site->depth; i++) {
        site->frames[i] = (LogFrame){numbered(log->modules, pairs.items[2 * i]), pairs.items[2 * i + 1]};
        if (!site->frames[i].module)
            return false;
    }
    return true;
}

/* ---- Calls ---- */

static void free_call(void *pointer)
{
    HeldCall *held = pointer;
    g_free(held->entry);
    g_free(held->payloads);
    g_free(held->exit);
    g_free(held);
}

static bool enter(LogReader *log, LogRecord **record)
{
    const LogValue head = log_record_field(*record, 0);
    const Name *name = numbered(log->names, log_item(head, 0));
    if (!name || log->open->len == MOST_OPEN_CALLS)
        return false;
    HeldCall *held = g_new0(HeldCall, 1);
    held->ordinal = ++log->entered;
    held->entry = g_steal_pointer(record);
    held->call = (LogCall){
        .name = name->text,
        .id = name->id,
        .site = numbered(log->sites, log_item(head, 1)),
        .is_modelled = name->id != CALL_NONE && !(log_item(head, 2) & ENTER_UNMODELLED),
        .is_concurrent = log_item(head, 2) & ENTER_CONCURRENT,
        .argument_count = held->entry->field_count - 1,
        .arguments = held->entry->fields + 1,
    };
    g_ptr_array_add(log->open, held);
    return true;
}

/* The index of the open call after which so many others were entered; or -1. */
static int find_open(const LogReader *log, uint64_t entered_since)
{
    int index = (int)log->open->len - 1;
    while (index >= 0 && ((HeldCall *)log->open->pdata[index])->ordinal != log->entered - entered_since)
        index--;
    return index;
}

static bool add_payloads(LogReader *log, LogRecord **record)
{
    HeldCall *held = numbered(log->open, find_open(log, 0) + 1);
    if (!held || held->payloads)
        return false;
    held->payloads = g_steal_pointer(record);
    const LogValue items = log_record_field(held->payloads, 0);
    held->call.payloads = (const LogPayload *)items.items;
    held->call.payload_count = items.count * sizeof *items.items / sizeof(LogPayload);
    return true;
}

static void add_results(HeldCall *held)
{
    for (size_t i = 2; i < held->exit->field_count; i++) {
        const LogValue result = held->exit->fields[i];
        if (result.count && (uint64_t)result.items[0] < held->call.argument_count)
            held->entry->fields[1 + result.items[0]] = (LogValue){result.count - 1, result.items + 1};
    }
}

/* A RECORD_MISS reads as a RECORD_RETURN whose fields are all empty. */
static bool leave(LogReader *log, LogRecord **record)
{
    const LogValue head = log_record_field(*record, 0), outcomes = log_record_field(*record, 1);
    const int index = find_open(log, log_item(head, 0));
    if (index < 0)
        return false;
    HeldCall *held = log->current = g_ptr_array_steal_index(log->open, index);
    held->exit = g_steal_pointer(record);
    held->call.has_returned = true;
    held->call.error = (int)log_item(head, 1);
    held->call.misses = held->exit->misses;
    held->call.outcomes = (const LogOutcome *)outcomes.items;
    held->call.outcome_count = outcomes.count * sizeof *outcomes.items / sizeof(LogOutcome);
    add_results(held);
    return true;
}

/* The first is the cause: an MPI error, say, goes on to exit. */
static bool note_ending(LogReader *log, const LogRecord *record)
{
    const LogValue head = log_record_field(record, 0);
    if (log_item(head, 0) < LOG_ENDS_EXIT || log_item(head, 0) > LOG_ENDS_SIGNAL)
        return false;
    if (log->ending.kind == LOG_ENDS_UNKNOWN) {
        g_free(log->ending.text);
        log->ending = (LogEnding){log_item(head, 0), (int)log_item(head, 1),
                                  numbered(log->sites, log_item(head, 2)), text_field(record, 1), NULL};
    }
    return true;
}

/* It may take the record for its own. */
static bool apply(LogReader *log, LogRecord **record)
{
    switch ((*record)->kind) {
    case RECORD_NAME:
        return define_name(log, *record);
    case RECORD_MODULE:
        return define_module(log, *record);
    case RECORD_SITE:
        return define_site(log, *record);
    case RECORD_ENTER:
        return enter(log, record);
    case RECORD_PAYLOADS:
        return add_payloads(log, record);
    case RECORD_RETURN:
    case RECORD_MISS:
        return leave(log, record);
    case RECORD_ENDING:
        return note_ending(log, *record);
    default:
        return false;
    }
}

static void stop_early(LogReader *log, const char *how, const char *why)
{
    log->rest.next = log->rest.end;
    if (!log->ending.damage)
        log->ending.damage = g_strdup_printf("%s after %" PRIu64 " call%s%s%s", how, log->entered,
                                             log->entered == 1 ? "" : "s", *why ? ": " : "", why);
}

const LogCall *log_next(LogReader *log)
{
    g_clear_pointer(&log->current, free_call);
    while (!log->current && log->rest.next < log->rest.end) {
        g_autofree LogRecord *record = log_record_take(&log->rest);
        if (!record || !apply(log, &record))
            stop_early(log, log->is_short ? "is cut off" : "is damaged", "");
    }
    if (log->current)
        return &log->current->call;

    if (log->is_short)
        stop_early(log, "is cut off", "");
    if (log->failure)
        stop_early(log, "could not be written", g_strerror(log->failure));
    if (log->open->len)
        log->current = g_ptr_array_steal_index(log->open, log->open->len - 1);
    return log->current ? &log->current->call : NULL;
}

const LogEnding *log_ending(const LogReader *log)
{
    return &log->ending;
}

/* ---- Opening ---- */

static bool read_header(LogReader *log, const char *path, GError **error)
{
    size_t size;
    const uint8_t *bytes = g_bytes_get_data(log->file, &size);
    LogHeader header;
    if (size && memcmp(bytes, LOG_MAGIC, MIN(size, sizeof header.magic)) != 0)
        return fail(error, STATUS_BAD_INPUT, "%s is not a log of mpistep's recorder", path);
    if (size < sizeof header)
        return fail(error, STATUS_BAD_INPUT, "%s is cut off before its first call", path);
    memcpy(&header, bytes, sizeof header);
    const uint32_t version = GUINT32_FROM_LE(header.version);
    if (version > LOG_VERSION)
        return fail(error, STATUS_BAD_INPUT,
                    "%s has format %u, and this mpistep reads up to %d: use a newer one", path, version,
                    LOG_VERSION);
    const uint64_t length = MAX(GUINT64_FROM_LE(header.length), sizeof header);
    log->is_short = length > size;
    log->failure = (int)GUINT32_FROM_LE(header.failure);
    log->rest = (LogBytes){bytes + sizeof header, bytes + MIN(length, size)};
    return true;
}

static bool read_process(LogReader *log, const char *path, GError **error)
{
    g_autofree LogRecord *record = log_record_take(&log->rest);
    const LogValue place =
        record && record->kind == RECORD_PROCESS ? log_record_field(record, 0) : (LogValue){0};
    const int64_t rank = log_item(place, 0), ranks = log_item(place, 1);
    if (!record || rank < 0 || rank >= ranks || ranks > MOST_RANKS)
        return fail(error, STATUS_BAD_INPUT, "%s is %s before its first call", path,
                    log->is_short ? "cut off" : "damaged");
    log->process = (LogProcess){(int)rank,
                                (int)ranks,
                                text_field(record, 1),
                                text_field(record, 2),
                                text_field(record, 3),
                                text_field(record, 4),
                                text_fields_from(record, 5)};
    return true;
}

LogReader *log_open_bytes(GBytes *bytes, const char *path, GError **error)
{
    g_autoptr(LogReader) log = g_new0(LogReader, 1);
    log->file = g_bytes_ref(bytes);
    log->ending.text = g_strdup("");
    log->names = g_ptr_array_new_with_free_func(free_name);
    log->modules = g_ptr_array_new_with_free_func(free_module);
    log->sites = g_ptr_array_new_with_free_func(g_free);
    log->open = g_ptr_array_new_with_free_func(free_call);
    return read_header(log, path, error) && read_process(log, path, error) ? g_steal_pointer(&log) : NULL;
}

LogReader *log_open(const char *path, GError **error)
{
    /* Opening a pipe would wait for ever. */
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        fail(error, STATUS_BAD_INPUT, "%s is not a regular file", path);
        return NULL;
    }
    g_autoptr(GError) cause = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, &cause);
    if (!file) {
        fail(error, STATUS_BAD_INPUT, "%s", cause->message);
        return NULL;
    }
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    return log_open_bytes(bytes, path, error);
}

void log_close(LogReader *log)
{
    g_clear_pointer(&log->current, free_call);
    g_ptr_array_unref(log->open);
    g_ptr_array_unref(log->sites);
    g_ptr_array_unref(log->modules);
    g_ptr_array_unref(log->names);
    g_free(log->ending.text);
    g_free(log->ending.damage);
    g_free(log->process.host);
    g_free(log->process.run);
    g_free(log->process.program);
    g_free(log->process.library);
    g_strfreev(log->process.arguments);
    g_bytes_unref(log->file);
    g_free(log);
}

const LogProcess *log_process(const LogReader *log)
{
    return &log->process;
}
