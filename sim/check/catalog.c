#include "sim/check/catalog.h"

#include "sim/check/symbols.h"

#include <string.h>

struct Catalog {
    int ranks;
    GHashTable *modules, *sites, *types, *comms; /* by id */
    GHashTable *stacks;                          /* the distinct ones; owns them */
    GHashTable *whole_sites;                     /* by id, with the frames of profiling wrappers */
};

static guint stack_hash(const void *key)
{
    const Stack *stack = key;
    guint hash = stack->depth;
    for (const Frame *frame = stack->frames; frame < stack->frames + stack->depth; frame++)
        hash = 31 * hash + (frame->file ? (guint)frame->line : (guint)frame->offset);
    return hash;
}

static gboolean stack_equal(const void *left_key, const void *right_key)
{
    const Stack *left = left_key, *right = right_key;
    if (left->depth != right->depth)
        return FALSE;
    for (unsigned i = 0; i < left->depth; i++)
        if (!frame_equal(&left->frames[i], &right->frames[i]))
            return FALSE;
    return TRUE;
}

static void free_type(void *value)
{
    TypeEntry *type = value;
    signature_unref(type->signature);
    g_free(type->description);
    g_free(type);
}

static void free_comm(void *value)
{
    CommEntry *comm = value;
    g_free(comm->name);
    g_free(comm->ranks);
    g_free(comm);
}

Catalog *catalog_new(void)
{
    Catalog *catalog = g_new0(Catalog, 1);
    catalog->modules = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)symbols_close);
    catalog->sites = g_hash_table_new(NULL, NULL);
    catalog->whole_sites = g_hash_table_new(NULL, NULL);
    catalog->types = g_hash_table_new_full(NULL, NULL, NULL, free_type);
    catalog->comms = g_hash_table_new_full(NULL, NULL, NULL, free_comm);
    catalog->stacks = g_hash_table_new_full(stack_hash, stack_equal, g_free, NULL);
    return catalog;
}

void catalog_free(Catalog *catalog)
{
    g_hash_table_unref(catalog->modules);
    g_hash_table_unref(catalog->sites);
    g_hash_table_unref(catalog->whole_sites);
    g_hash_table_unref(catalog->types);
    g_hash_table_unref(catalog->comms);
    g_hash_table_unref(catalog->stacks);
    g_free(catalog);
}

static void *look_up(GHashTable *table, uint32_t id)
{
    return g_hash_table_lookup(table, GUINT_TO_POINTER(id));
}

static void define_module(Catalog *catalog, const Event *event)
{
    g_autofree char *path = event_text(event, 0);
    g_autofree char *function = event_text(event, strlen(path) + 1); /* of a recorded script */
    g_hash_table_insert(catalog->modules, GUINT_TO_POINTER(event->module.id),
                        *function ? symbols_of_script(path, function) : symbols_open(path));
}

Stack *catalog_intern_stack(const Catalog *catalog, const Frame *frames, unsigned depth)
{
    g_autofree Stack *stack = stack_new(g_hash_table_size(catalog->stacks) + 1, frames, depth);
    Stack *known = g_hash_table_lookup(catalog->stacks, stack);
    if (!known) {
        known = g_steal_pointer(&stack);
        g_hash_table_add(catalog->stacks, known);
    }
    return known;
}

/* A function of the program's that has an MPI call's name, in C or in Fortran. */
static bool is_profiling_wrapper(const char *function)
{
    if (!function || g_ascii_strncasecmp(function, "MPI_", strlen("MPI_")) != 0)
        return false;
    g_autofree char *name = g_strndup(function, strlen(function) - g_str_has_suffix(function, "_"));
    for (CallId id = CALL_NONE + 1; id < CALL_COUNT; id++)
        if (g_ascii_strcasecmp(CALL_TRAITS[id].name, name) == 0)
            return true;
    return false;
}

/* How many of the innermost frames stand between the program's call and PMPI's. */
static unsigned wrapper_depth(const Frame *frames, unsigned depth)
{
    while (depth > 1 && !is_profiling_wrapper(frames[depth - 2].function))
        depth--;
    return depth - 1;
}

static void define_site(Catalog *catalog, const Event *event)
{
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(Frame));
    const CodeAddress *addresses = event->data;
    for (size_t i = 0; i < event->data_size / sizeof *addresses; i++) {
        Symbols *symbols = look_up(catalog->modules, (uint32_t)addresses[i].module);
        if (symbols)
            symbols_append_frames(symbols, addresses[i].offset, frames);
    }
    if (!frames->len)
        return;
    const Frame *whole = (Frame *)frames->data;
    const unsigned skipped = wrapper_depth(whole, frames->len);
    void *id = GUINT_TO_POINTER(event->site.id);
    g_hash_table_insert(catalog->sites, id,
                        catalog_intern_stack(catalog, whole + skipped, frames->len - skipped));
    if (skipped)
        g_hash_table_insert(catalog->whole_sites, id, catalog_intern_stack(catalog, whole, frames->len));
}

static Signature *signature_from(const Catalog *catalog, const Event *event)
{
    if (event->type.basic >= 0)
        return event->type.basic < BASIC_TYPES ? signature_basic(event->type.basic) : NULL;
    const Amount *parts = event->data;
    g_autofree Repetition *repetitions = g_new(Repetition, event->type.parts);
    for (uint32_t i = 0; i < event->type.parts; i++) {
        const TypeEntry *part = catalog_type(catalog, parts[i].type);
        if (!part || parts[i].count < 0)
            return NULL;
        repetitions[i] = (Repetition){part->signature, parts[i].count};
    }
    return signature_sequence(repetitions, event->type.parts);
}

static void define_type(Catalog *catalog, const Event *event)
{
    const size_t parts_size = event->type.parts * sizeof(Amount);
    if (parts_size > event->data_size || catalog_type(catalog, event->type.id))
        return;
    const TypeEntry type = {.signature = signature_from(catalog, event)};
    if (!type.signature)
        return;
    TypeEntry *entry = g_memdup2(&type, sizeof type);
    entry->description = event_text(event, parts_size);
    g_hash_table_insert(catalog->types, GUINT_TO_POINTER(event->type.id), entry);
}

static void define_comm(Catalog *catalog, const Event *event)
{
    const int32_t *ranks = event->data;
    const size_t size = event->data_size / sizeof *ranks;
    if (!size || size > (size_t)catalog->ranks || catalog_comm(catalog, event->comm.id))
        return;
    for (size_t i = 0; i < size; i++)
        if (ranks[i] < 0 || ranks[i] >= catalog->ranks)
            return;
    const CommEntry comm = {
        .origin = event->comm, .size = (int)size, .ranks = g_memdup2(ranks, event->data_size)};
    g_hash_table_insert(catalog->comms, GUINT_TO_POINTER(event->comm.id), g_memdup2(&comm, sizeof comm));
}

static void name_comm(Catalog *catalog, const Event *event)
{
    CommEntry *comm = look_up(catalog->comms, event->comm_name.id);
    if (!comm)
        return;
    g_free(comm->name);
    comm->name = event->data_size ? event_text(event, 0) : NULL;
}

void catalog_observe(Catalog *catalog, const Event *event)
{
    switch (event->kind) {
    case EVENT_BEGIN:
        catalog->ranks = event->begin.ranks;
        break;
    case EVENT_MODULE:
        define_module(catalog, event);
        break;
    case EVENT_SITE:
        define_site(catalog, event);
        break;
    case EVENT_TYPE:
        define_type(catalog, event);
        break;
    case EVENT_COMM:
        define_comm(catalog, event);
        break;
    case EVENT_COMM_NAME:
        name_comm(catalog, event);
        break;
    default:
        break;
    }
}

int catalog_ranks(const Catalog *catalog)
{
    return catalog->ranks;
}

const Stack *catalog_stack(const Catalog *catalog, SiteId site)
{
    return look_up(catalog->sites, site);
}

const Stack *catalog_whole_stack(const Catalog *catalog, SiteId site)
{
    const Stack *whole = look_up(catalog->whole_sites, site);
    return whole ? whole : catalog_stack(catalog, site);
}

const TypeEntry *catalog_type(const Catalog *catalog, TypeId type)
{
    return look_up(catalog->types, type);
}

const CommEntry *catalog_comm(const Catalog *catalog, CommId comm)
{
    return look_up(catalog->comms, comm);
}

Symbols *catalog_module(const Catalog *catalog, uint32_t module)
{
    return look_up(catalog->modules, module);
}
