#include "sim/trace/definitions.h"

#include "generated/config.h"
#include "sim/platform/route.h"
#include "sim/trace/hash.h"
#include "sim/trace/imports.h"
#include "sim/type/shape.h"

#include <sys/stat.h>

static void write_executable(Database *database, const char *path)
{
    g_autofree char *hash = path ? hash_file(path) : NULL;
    struct stat file;
    if (hash && stat(path, &file) == 0)
        DATABASE_RUN(database, "UPDATE run SET executable_size = ?, executable_hash = ?, links_clock = ?",
                     value_number(file.st_size), value_string(hash), value_number(imports_clock(path)));
}

static void write_list(Database *database, const char *sql, char *const *list)
{
    for (int i = 0; list && list[i]; i++)
        DATABASE_RUN(database, sql, value_number(i), value_string(list[i]));
}

static void write_invocation(Database *database, const Invocation *invocation)
{
    DATABASE_RUN(database, "INSERT INTO run VALUES (?, ?, ?, ?, ?, ?, ?, NULL, NULL, 0, 0, 0, 0, ?)",
                 value_string(MPISTEP_VERSION), value_string(invocation->command),
                 value_string(invocation->directory), value_string(invocation->platform),
                 value_string(invocation->scenario), value_number(invocation->seed),
                 value_string(invocation->executable), value_string(invocation->origin));
    write_executable(database, invocation->executable);
    write_list(database, "INSERT INTO arguments VALUES (?, ?)", invocation->arguments);
    write_list(database, "INSERT INTO words VALUES (?, ?)", invocation->words);
    const Settings *settings = &invocation->settings;
    DATABASE_RUN(database,
                 "INSERT INTO options VALUES ('eager-limit', ?), ('poll-limit', ?), ('payload-cap', ?)",
                 value_number(settings->eager_limit), value_number(settings->poll_limit),
                 value_number(settings->payload_cap));
    if (settings->playback.is_on)
        DATABASE_RUN(database, "INSERT INTO options VALUES ('recording', ?)", value_number(1));
}

void definitions_init(Definitions *definitions, Database *database, const Catalog *catalog,
                      const Invocation *invocation)
{
    *definitions = (Definitions){
        .database = database,
        .catalog = catalog,
        .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .stacks = g_hash_table_new(NULL, NULL),
        .types = g_hash_table_new(NULL, NULL),
        .comms = g_hash_table_new(NULL, NULL),
        .payloads = g_hash_table_new(NULL, NULL),
        .sources = g_hash_table_new(NULL, NULL),
        .plans = g_hash_table_new(NULL, NULL),
    };
    write_invocation(database, invocation);
}

void definitions_clear(Definitions *definitions)
{
    g_hash_table_unref(definitions->names);
    g_hash_table_unref(definitions->stacks);
    g_hash_table_unref(definitions->types);
    g_hash_table_unref(definitions->comms);
    g_hash_table_unref(definitions->payloads);
    g_hash_table_unref(definitions->sources);
    g_hash_table_unref(definitions->plans);
    g_clear_pointer(&definitions->wiring, wiring_free);
}

static int64_t id_of(GHashTable *written, const void *key)
{
    return GPOINTER_TO_SIZE(g_hash_table_lookup(written, key));
}

static int64_t new_id(GHashTable *written, void *key)
{
    const int64_t id = g_hash_table_size(written) + 1;
    g_hash_table_insert(written, key, GSIZE_TO_POINTER(id));
    return id;
}

int64_t definitions_name(Definitions *definitions, const char *name)
{
    int64_t id = name ? id_of(definitions->names, name) : 0;
    if (name && !id) {
        id = new_id(definitions->names, g_strdup(name));
        DATABASE_RUN(definitions->database, "INSERT INTO names VALUES (?, ?)", value_number(id),
                     value_string(name));
    }
    return id;
}

static void write_source(Definitions *definitions, const char *file)
{
    g_autofree char *hash =
        file && g_hash_table_add(definitions->sources, (char *)file) ? hash_file(file) : NULL;
    if (hash)
        DATABASE_RUN(definitions->database, "INSERT OR IGNORE INTO sources VALUES (?, ?)", value_string(file),
                     value_string(hash));
}

static void write_stack(Definitions *definitions, const Stack *stack)
{
    Database *database = definitions->database;
    g_autofree char *place = stack_format(stack);
    DATABASE_RUN(database, "INSERT INTO stacks VALUES (?, ?)", value_number(stack->id), value_string(place));
    for (unsigned depth = 0; depth < stack->depth; depth++) {
        const Frame *frame = &stack->frames[depth];
        DATABASE_RUN(database, "INSERT INTO frames VALUES (?, ?, ?, ?, ?, ?, ?)", value_number(stack->id),
                     value_number(depth), value_string(frame->function), value_string(frame->file),
                     value_id(frame->line), value_string(frame->module), value_number(frame->offset));
        write_source(definitions, frame->file);
    }
}

int64_t definitions_stack(Definitions *definitions, const Stack *stack)
{
    if (stack && g_hash_table_add(definitions->stacks, GUINT_TO_POINTER(stack->id)))
        write_stack(definitions, stack);
    return stack ? stack->id : 0;
}

int64_t definitions_payload(Definitions *definitions, const Event *event, uint64_t digest)
{
    void *key = GSIZE_TO_POINTER(digest);
    int64_t id = id_of(definitions->payloads, key);
    if (!id) {
        id = new_id(definitions->payloads, key);
        g_autofree char *hash = hash_format(digest);
        DATABASE_RUN(definitions->database, "INSERT INTO payloads VALUES (?, ?, ?)", value_number(id),
                     value_string(hash), value_blob(event->data_size ? event->data : "", event->data_size));
    }
    return id;
}

int64_t definitions_type(const Definitions *definitions, TypeId type)
{
    return id_of(definitions->types, GUINT_TO_POINTER(type));
}

int64_t definitions_comm(const Definitions *definitions, CommId comm)
{
    return g_hash_table_contains(definitions->comms, GUINT_TO_POINTER(comm)) ? comm : 0;
}

/* Parts of no bytes are left out, so whoever walks a signature gets further with each. */
static void write_parts(Definitions *definitions, int64_t id, const Amount *parts, uint32_t count)
{
    int64_t position = 0;
    for (const Amount *part = parts; part < parts + count; part++)
        if (part->count && signature_bytes(catalog_type(definitions->catalog, part->type)->signature))
            DATABASE_RUN(definitions->database, "INSERT INTO type_parts VALUES (?, ?, ?, ?)",
                         value_number(id), value_number(position++), value_number(part->count),
                         value_id(definitions_type(definitions, part->type)));
}

static void write_shape(Database *database, int64_t id, const Event *event)
{
    TypeShape shape;
    if (!shape_from_event(event, &shape))
        return;
    DATABASE_RUN(database, "UPDATE types SET extent = ? WHERE id = ?", value_number(shape.extent),
                 value_number(id));
    for (int i = 0; i < shape.count; i++)
        DATABASE_RUN(database, "INSERT INTO type_runs VALUES (?, ?, ?, ?, ?, ?)", value_number(id),
                     value_number(i), value_number(shape.runs[i].offset), value_number(shape.runs[i].length),
                     value_number(shape.runs[i].count), value_number(shape.runs[i].stride));
}

static void write_type(Definitions *definitions, const Event *event)
{
    const TypeEntry *type = catalog_type(definitions->catalog, event->type.id);
    if (!type || definitions_type(definitions, event->type.id))
        return;
    const int64_t id = new_id(definitions->types, GUINT_TO_POINTER(event->type.id));
    const bool is_basic = event->type.basic >= 0;
    DATABASE_RUN(definitions->database, "INSERT INTO types VALUES (?, ?, ?, ?, NULL)", value_number(id),
                 value_string(type->description),
                 value_string(is_basic ? basic_type_name(event->type.basic) : NULL),
                 value_number(signature_bytes(type->signature)));
    if (!is_basic)
        write_parts(definitions, id, event->data, event->type.parts);
    write_shape(definitions->database, id, event);
}

static void write_comm(Definitions *definitions, const CommEvent *event)
{
    const CommId id = event->id;
    const CommEntry *comm = catalog_comm(definitions->catalog, id);
    if (!comm || !g_hash_table_add(definitions->comms, GUINT_TO_POINTER(id)))
        return;
    const int64_t call = definitions_name(definitions, call_traits(comm->origin.call)->name);
    const int64_t stack =
        definitions_stack(definitions, catalog_stack(definitions->catalog, comm->origin.site));
    DATABASE_RUN(definitions->database, "INSERT INTO comms VALUES (?, NULL, ?, ?, ?, ?, ?)", value_number(id),
                 value_number(comm->size), value_id(definitions_comm(definitions, comm->origin.parent)),
                 value_id(call), value_id(stack), value_id(event->second_group));
    for (int member = 0; member < comm->size; member++)
        DATABASE_RUN(definitions->database, "INSERT INTO members VALUES (?, ?, ?)", value_number(id),
                     value_number(member), value_number(comm->ranks[member]));
}

static void write_comm_name(Definitions *definitions, CommId id)
{
    const CommEntry *comm = catalog_comm(definitions->catalog, id);
    if (comm)
        DATABASE_RUN(definitions->database, "UPDATE comms SET name = ? WHERE id = ?",
                     value_string(comm->name), value_number(id));
}

static void write_host(Definitions *definitions, const Event *event)
{
    g_autofree char *host = event_text(event, 0);
    DATABASE_RUN(definitions->database, "INSERT OR IGNORE INTO ranks VALUES (?, ?)",
                 value_number(event->host.id), value_string(host));
    if (definitions->wiring)
        wiring_add_host(definitions->wiring, host);
}

static void write_route(Definitions *definitions, const Event *event)
{
    g_autofree char *links = g_strndup(event->data_size ? event->data : "", event->data_size);
    g_autofree char *path = route_from_links(links);
    if (definitions->wiring)
        wiring_add_route(definitions->wiring, path);
    DATABASE_RUN(definitions->database,
                 "INSERT OR IGNORE INTO routes SELECT a.host, b.host, ? FROM ranks a, ranks b"
                 " WHERE a.rank = ? AND b.rank = ?",
                 value_string(path), value_number(event->route.from), value_number(event->route.to));
}

void definitions_observe(Definitions *definitions, const Event *event)
{
    const int64_t ranks = catalog_ranks(definitions->catalog);
    switch (event->kind) {
    case EVENT_BEGIN:
        DATABASE_RUN(definitions->database, "UPDATE run SET ranks = ?", value_number(ranks));
        break;
    case EVENT_HOST:
        if (event->host.id < ranks)
            write_host(definitions, event);
        break;
    case EVENT_ROUTE:
        write_route(definitions, event);
        break;
    case EVENT_TYPE:
        write_type(definitions, event);
        break;
    case EVENT_COMM:
        write_comm(definitions, &event->comm);
        break;
    case EVENT_COMM_NAME:
        write_comm_name(definitions, event->comm_name.id);
        break;
    default:
        break;
    }
}
