#include "ui/models/sources.h"

#include "sim/base/text_file.h"

struct Sources {
    Trace *trace;
    GHashTable *files; /* by their interned names */
};

static void free_file(void *value)
{
    SourceFile *file = value;
    g_strfreev(file->lines);
    g_free(file->caveat);
    g_free(file);
}

Sources *sources_new(Trace *trace)
{
    const Sources sources = {trace, g_hash_table_new_full(NULL, NULL, NULL, free_file)};
    return g_memdup2(&sources, sizeof sources);
}

void sources_free(Sources *sources)
{
    g_hash_table_unref(sources->files);
    g_free(sources);
}

/* Only a regular file will do: a trace might name a pipe or a device. */
static char *locate(const Trace *trace, const char *file)
{
    g_autofree char *name = g_path_get_basename(file), *folder = g_path_get_dirname(trace_path(trace));
    g_autofree char *beside = g_build_filename(folder, name, NULL);
    const char *const paths[] = {file, beside, name};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        if (g_file_test(paths[i], G_FILE_TEST_IS_REGULAR))
            return g_strdup(paths[i]);
    return NULL;
}

static SourceFile read_file(Trace *trace, const char *file)
{
    g_autofree char *path = locate(trace, file);
    if (!path)
        return (SourceFile){.caveat = g_strdup_printf("cannot find %s", file)};
    g_autoptr(GError) error = NULL;
    g_autofree char *text = text_file_read(path, "source", &error);
    if (!text)
        return (SourceFile){.caveat = g_strdup(error->message)};
    SourceFile source = {.lines = g_strsplit(text, "\n", 0)};
    source.count = MAX((int)g_strv_length(source.lines) - 1, 0);
    if (trace_source_differs(trace, file, path))
        source.caveat = g_strdup("changed since the run");
    return source;
}

const SourceFile *sources_find(Sources *sources, const char *file)
{
    SourceFile *source = g_hash_table_lookup(sources->files, file);
    if (!source) {
        source = g_new(SourceFile, 1);
        *source = read_file(sources->trace, file);
        g_hash_table_insert(sources->files, (char *)file, source);
    }
    return source;
}
