#include "ui/export/target.h"

#include "ui/report/file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

char *path_stem(const char *path)
{
    return g_strndup(path, strrchr(path, '.') - path);
}

/* A new vector of the paths that make up the target, or its draft. */
static char **list_parts(const Target *target, const char *path)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_autofree char *stem = path_stem(path);
    for (const char *const *ending = target->parts; ending && *ending; ending++) {
        g_autofree char *part = g_strconcat(stem, *ending, NULL);
        g_strv_builder_add(paths, part);
    }
    g_strv_builder_add(paths, path); /* last, since it is what a reader looks for */
    return g_strv_builder_end(paths);
}

static bool holds_only_events(const char *folder, const char *input)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_regex_match_simple("^[0-9]+\\.(evt|def)$", name, 0, 0) ||
            !g_file_test(path, G_FILE_TEST_IS_REGULAR) || is_same_file(path, input))
            return false;
    }
    return entries;
}

static bool check_part(const Target *target, const char *part, const char *input, GError **error)
{
    struct stat file;
    if (lstat(part, &file) != 0)
        return true;
    if (is_same_file(part, input))
        return fail(error, STATUS_BAD_INPUT, "the export would overwrite its own input, %s", input);
    g_autofree char *stem = path_stem(target->path);
    if (g_str_equal(part, stem) && !(S_ISDIR(file.st_mode) && holds_only_events(part, input)))
        return fail(error, STATUS_BAD_INPUT,
                    "%s needs the name %s for its folder of events, and that is taken; choose another name",
                    target->path, part);
    if (!g_str_equal(part, stem) && !S_ISREG(file.st_mode))
        return fail(error, STATUS_BAD_INPUT, "%s exists, and is not a plain file; choose another name", part);
    return target->may_replace ||
           fail(error, STATUS_BAD_INPUT, "%s exists; choose another name, or replace it with --force", part);
}

bool target_prepare(Target *target, const char *input, GError **error)
{
    g_auto(GStrv) parts = list_parts(target, target->path);
    for (unsigned i = g_strv_length(parts); i-- > 0;)
        if (!check_part(target, parts[i], input, error))
            return false;
    if (!report_file_can_write(target->path, error))
        return false;
    g_autofree char *folder = g_path_get_dirname(target->path);
    g_autofree char *name = g_path_get_basename(target->path);
    g_autofree char *stage = g_build_filename(folder, "mpistep-export.XXXXXX", NULL);
    if (!g_mkdtemp(stage))
        return fail(error, STATUS_BAD_INPUT, "cannot write %s: %s", target->path, g_strerror(errno));
    target->draft = g_build_filename(stage, name, NULL);
    target->stage.path = g_steal_pointer(&stage);
    return true;
}

/* An older folder changes places with the new one, and so goes with the stage. */
static bool move(const Target *target, const char *draft, const char *part)
{
    g_autofree char *aside = g_strconcat(target->draft, ".older", NULL);
    if (target->may_replace && g_file_test(part, G_FILE_TEST_IS_DIR) && rename(part, aside) != 0)
        return false;
    return rename(draft, part) == 0;
}

bool target_commit(const Target *target, GError **error)
{
    g_auto(GStrv) drafts = list_parts(target, target->draft);
    g_auto(GStrv) parts = list_parts(target, target->path);
    for (unsigned i = 0; parts[i]; i++)
        if (!move(target, drafts[i], parts[i]))
            return target_fail(target, g_strerror(errno), error);
    return true;
}

void target_clear(Target *target)
{
    workspace_remove(&target->stage);
    g_free(target->path);
    g_free(target->draft);
}

bool target_fail(const Target *target, const char *cause, GError **error)
{
    return fail(error, STATUS_UNABLE, "cannot write %s: %s", target->path, cause);
}

FILE *target_open(const Target *target, GError **error)
{
    FILE *stream = fopen(target->draft, "we");
    if (!stream)
        target_fail(target, g_strerror(errno), error);
    return stream;
}

bool target_close(const Target *target, FILE *stream, GError **error)
{
    const bool has_failed = ferror(stream);
    return (fclose(stream) == 0 && !has_failed) || target_fail(target, g_strerror(errno), error);
}
