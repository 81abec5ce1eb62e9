#include "ui/cli/build.h"

#include "generated/config.h"
#include "sim/base/text.h"
#include "ui/cli/compiler.h"
#include "ui/cli/interruption.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

bool recipe_is_source(Recipe recipe)
{
    return g_str_has_suffix(recipe.files[0], ".c");
}

static char **command_for(Recipe recipe, const char *option, const char *value)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "-g", "-pthread", NULL);
    for (const char *const *file = recipe.files; *file; file++) {
        /* A compiler would take these for options. */
        g_autofree char *path = g_strconcat(**file == '-' || **file == '@' ? "./" : "", *file, NULL);
        g_strv_builder_add(builder, path);
    }
    if (recipe.flags)
        g_strv_builder_addv(builder, (const char **)recipe.flags);
    g_strv_builder_add_many(builder, option, value, NULL);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    return compiler_command(words);
}

static bool run_compiler(Recipe recipe, char **command, char **output, GError **error)
{
    for (const char *const *file = recipe.files; *file; file++)
        if (access(*file, R_OK) != 0)
            return fail(error, STATUS_BAD_INPUT, "cannot read the program %s: %s", *file, g_strerror(errno));
    g_autoptr(GError) cause = NULL;
    int status;
    if (!g_spawn_sync(NULL, command, NULL, G_SPAWN_SEARCH_PATH, interruption_release, NULL, output, NULL,
                      &status, &cause))
        return fail(error, STATUS_UNABLE, "cannot run the compiler: %s", cause->message);
    return status == 0 || fail(error, STATUS_BAD_INPUT, "%s does not compile", recipe.files[0]);
}

bool build(Recipe recipe, const char *output, GError **error)
{
    g_auto(GStrv) command = command_for(recipe, "-o", output);
    return run_compiler(recipe, command, NULL, error);
}

static char *digest(const char *text)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}

static void remove_other_versions(const char *folder, const char *kept)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_str_equal(name, kept) && g_str_has_suffix(name, ".so"))
            g_unlink(path);
    }
}

/* A command has a folder, and in it the program is named by its preprocessed text, which covers its headers.
 */
char *build_cached(Recipe recipe, GError **error)
{
    g_auto(GStrv) preprocess = command_for(recipe, "-E", NULL);
    g_autofree char *command = text_shell_command(preprocess);
    g_autofree char *directory = g_get_current_dir();
    g_autofree char *identity = g_strjoin("\n", MPISTEP_VERSION, directory, command, NULL);
    g_autofree char *folder_name = digest(identity);
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "mpistep", folder_name, NULL);
    g_autofree char *text = NULL;
    if (!g_path_is_absolute(folder) || g_mkdir_with_parents(folder, 0700) != 0 || access(folder, W_OK) != 0 ||
        !run_compiler(recipe, preprocess, &text, error))
        return NULL;

    g_autofree char *version = digest(text);
    g_autofree char *name = g_strconcat(version, ".so", NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (access(path, R_OK) == 0)
        return g_steal_pointer(&path);
    g_autofree char *draft = g_strdup_printf("%s.%d", path, (int)getpid());
    remove_other_versions(folder, name);
    const bool is_built = build(recipe, draft, error) && g_rename(draft, path) == 0;
    g_unlink(draft);
    return is_built ? g_steal_pointer(&path) : NULL;
}
