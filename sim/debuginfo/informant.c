#include "sim/debuginfo/informant.h"

#include "sim/base/text_file.h"
#include "sim/check/symbols.h"
#include "sim/debuginfo/locals.h"

#include <string.h>

struct Informant {
    const Catalog *catalog;
    TypeTable *types;
    GHashTable *globals; /* by module */
    GHashTable *sources; /* from an interned path to an array of lines */
    GHashTable *replies; /* by the bytes of a Subject */
};

/* An inquiry, in terms that hold for every run. */
typedef struct {
    Symbols *symbols;
    uint64_t topic, offset, type;
} Subject;

static Informant *kept;

Informant *informant_new(const Catalog *catalog)
{
    if (kept) {
        kept->catalog = catalog;
        return kept;
    }
    Informant *informant = g_new(Informant, 1);
    *informant = (Informant){catalog, type_table_new(),
                             g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)globals_free),
                             g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref),
                             g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                                   (GDestroyNotify)g_variant_unref)};
    return informant;
}

void informant_keep(void)
{
    symbols_keep();
    kept = informant_new(NULL);
}

void informant_free(Informant *informant)
{
    if (informant == kept)
        return;
    type_table_free(informant->types);
    g_hash_table_unref(informant->globals);
    g_hash_table_unref(informant->sources);
    g_hash_table_unref(informant->replies);
    g_free(informant);
}

static const Globals *globals_of(Informant *informant, Symbols *symbols)
{
    Globals *globals = g_hash_table_lookup(informant->globals, symbols);
    if (!globals)
        g_hash_table_insert(informant->globals, symbols,
                            globals = globals_read(symbols ? symbols_module(symbols) : NULL));
    return globals;
}

static const GPtrArray *lines_of(Informant *informant, const char *path)
{
    GPtrArray *lines = g_hash_table_lookup(informant->sources, path);
    if (lines)
        return lines;
    /* The standard library's names for the program's data would mean nothing to its author. */
    const bool is_file =
        path && !g_str_has_prefix(path, "/usr/include/") && g_file_test(path, G_FILE_TEST_IS_REGULAR);
    g_autoptr(GError) ignored = NULL;
    g_autofree char *text = is_file ? text_file_read(path, "source", &ignored) : NULL;
    g_autofree char **pieces = g_strsplit(text ? text : "", "\n", -1);
    lines = g_ptr_array_new_with_free_func(g_free);
    for (char **piece = pieces; *piece; piece++)
        g_ptr_array_add(lines, *piece);
    g_hash_table_insert(informant->sources, (char *)path, lines);
    return lines;
}

static GVariant *describe_scopes(Informant *informant, Symbols *symbols, uint64_t offset)
{
    GVariantBuilder scopes = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(SCOPES_REPLY));
    g_autoptr(GArray) activations = symbols ? symbols_activations(symbols, offset) : NULL;
    for (unsigned i = 0; activations && i < activations->len; i++) {
        Activation *activation = &g_array_index(activations, Activation, i);
        const Vantage vantage = {
            &activation->function, &g_array_index(activations, Activation, activations->len - 1).function,
            offset,
            statement_at(lines_of(informant, activation->frame.file), activation->frame.line,
                         symbols_is_fortran(&activation->function))};
        g_variant_builder_add_value(
            &scopes, locals_describe(&vantage, globals_of(informant, symbols), informant->types));
        g_strfreev(vantage.statement.words);
    }
    return g_variant_builder_end(&scopes);
}

static GVariant *describe(Informant *informant, Subject subject)
{
    if (subject.topic == TOPIC_SCOPES)
        return describe_scopes(informant, subject.symbols, subject.offset);
    if (subject.topic == TOPIC_GLOBAL)
        return globals_describe(globals_of(informant, subject.symbols), informant->types, subject.offset);
    return type_table_describe(informant->types, (VariableTypeId)subject.type);
}

static GVariant *reply_to(Informant *informant, const DebugInquiry *inquiry)
{
    const Subject subject = {catalog_module(informant->catalog, (uint32_t)inquiry->place.module),
                             inquiry->topic, inquiry->place.offset, inquiry->type};
    g_autoptr(GBytes) key = g_bytes_new(&subject, sizeof subject);
    GVariant *reply = g_hash_table_lookup(informant->replies, key);
    if (!reply) {
        reply = g_variant_ref_sink(describe(informant, subject));
        g_hash_table_insert(informant->replies, g_steal_pointer(&key), reply);
    }
    return reply;
}

Answer informant_answer(Informant *informant, const Event *question)
{
    Answer answer = {0};
    DebugInquiry inquiry;
    if (question->data_size != sizeof inquiry)
        return answer;
    memcpy(&inquiry, question->data, sizeof inquiry);
    GVariant *reply = reply_to(informant, &inquiry);
    const size_t size = g_variant_get_size(reply);
    if (inquiry.delivered < size) {
        answer.plan_size = (uint32_t)MIN(size - inquiry.delivered, sizeof answer.plan);
        memcpy(answer.plan, (const char *)g_variant_get_data(reply) + inquiry.delivered, answer.plan_size);
    }
    return answer;
}
