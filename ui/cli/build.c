#include "ui/cli/build.h"

#include "generated/config.h"
#include "sim/base/text.h"
#include "ui/cli/compiler.h"
#include "ui/cli/interruption.h"
#include "ui/cli/workspace.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* One run of a compiler. It works in `folder`, if that is set. */
typedef struct {
    const Language *language;
    GStrvBuilder *words;
    const char *folder;
} Step;

static void step_clear(Step *step)
{
    g_strv_builder_unref(step->words);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Step, step_clear)

bool recipe_is_source(Recipe recipe)
{
    return language_of_file(recipe.files[0]) != NULL;
}

static const Language *linking_language(Recipe recipe)
{
    const Language *last = LANGUAGES;
    for (const char *const *file = recipe.files; *file; file++) {
        const Language *language = language_of_file(*file);
        if (language && language > last)
            last = language;
    }
    return last;
}

/* gfortran writes modules to its working folder, and prefers those that it finds there. In a folder of our
 * own it neither litters the user's nor reads what another compilation has left. That folder's name
 * is random, so it must stay out of the program, which would otherwise differ from build to build. */
static Step step_new(const Language *language, const Workspace *scratch)
{
    const Step step = {language, g_strv_builder_new(), language->has_modules ? scratch->path : NULL};
    g_strv_builder_add_many(step.words, "-g", "-pthread", WATCH_OPTION, NULL);
    g_autofree char *folder = step.folder ? realpath(step.folder, NULL) : NULL;
    if (folder) {
        g_autofree char *map = g_strdup_printf("-fdebug-prefix-map=%s=.", folder);
        g_strv_builder_add(step.words, map);
    }
    return step;
}

static void add_path(Step *step, const char *prefix, const char *path)
{
    g_autofree char *here = step->folder && !g_path_is_absolute(path) ? g_get_current_dir() : NULL;
    const char *folder = here ? here : *path == '-' || *path == '@' ? "." : NULL; /* not to seem an option */
    g_autofree char *word = g_strconcat(prefix, folder ? folder : "", folder ? "/" : "", path, NULL);
    g_strv_builder_add(step->words, word);
}

static void add_flags(Step *step, const char *const *flags)
{
    for (const char *const *flag = flags; flag && *flag; flag++) {
        const char option[] = {(*flag)[0], (*flag)[0] ? (*flag)[1] : '\0', '\0'};
        if ((g_str_equal(option, "-I") || g_str_equal(option, "-L")) && (*flag)[2])
            add_path(step, option, *flag + 2);
        else if (**flag != '-' && access(*flag, F_OK) == 0)
            add_path(step, "", *flag);
        else
            g_strv_builder_add(step->words, *flag);
    }
}

static char **step_command(Step *step, Recipe recipe, const char *option, const char *path)
{
    add_flags(step, recipe.flags);
    g_strv_builder_add(step->words, option);
    if (path)
        add_path(step, "", path);
    g_auto(GStrv) words = g_strv_builder_end(step->words);
    return compiler_command(step->language, words);
}

static bool run_compiler(Recipe recipe, const Step *step, char **command, char **output, GError **error)
{
    for (const char *const *file = recipe.files; *file; file++)
        if (access(*file, R_OK) != 0)
            return fail(error, STATUS_BAD_INPUT, "cannot read the program %s: %s", *file, g_strerror(errno));
    g_autoptr(GError) cause = NULL;
    int status;
    if (!g_spawn_sync(step->folder, command, NULL, G_SPAWN_SEARCH_PATH, interruption_release, NULL, output,
                      NULL, &status, &cause))
        return fail(error, STATUS_UNABLE, "cannot run the compiler: %s", cause->message);
    return status == 0 || fail(error, STATUS_BAD_INPUT, "%s does not compile", recipe.files[0]);
}

static bool produce(Step *step, Recipe recipe, const char *output, GError **error)
{
    g_auto(GStrv) command = step_command(step, recipe, "-o", output);
    return run_compiler(recipe, step, command, NULL, error);
}

/* A file in another language than the linker's is compiled apart, with that language's flags. */
static bool add_source(Step *link, Recipe recipe, int index, const Workspace *scratch, GError **error)
{
    const char *file = recipe.files[index];
    const Language *language = language_of_file(file);
    if (!language || language == link->language) {
        add_path(link, "", file);
        return true;
    }
    g_autofree char *object = g_strdup_printf("%s/%d.o", scratch->path, index);
    g_strv_builder_add_many(link->words, object, language->runtime, NULL);
    g_auto(Step) step = step_new(language, scratch);
    g_strv_builder_add(step.words, "-c");
    add_path(&step, "", file);
    return produce(&step, (Recipe){(const char *[]){file, NULL}, recipe.flags, NULL}, object, error);
}

bool build(Recipe recipe, const char *output, GError **error)
{
    g_auto(Workspace) scratch = {0};
    if (!workspace_create(&scratch, error))
        return false;
    g_auto(Step) link = step_new(linking_language(recipe), &scratch);
    for (int i = 0; recipe.files[i]; i++)
        if (!add_source(&link, recipe, i, &scratch, error))
            return false;
    return produce(&link, recipe, output, error);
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
 * Nothing as quick covers Fortran's modules and includes, so that is built anew. */
char *build_cached(Recipe recipe, GError **error)
{
    g_auto(Step) step = step_new(linking_language(recipe), &(Workspace){0});
    for (const char *const *file = recipe.files; *file; file++)
        add_path(&step, "", *file);
    const bool is_reusable = !step.language->has_modules;
    g_auto(GStrv) preprocess = step_command(&step, recipe, "-E", NULL);
    g_autofree char *command = text_shell_command(preprocess);
    g_autofree char *directory = g_get_current_dir();
    g_autofree char *identity = g_strjoin("\n", MPISTEP_VERSION, directory, command, NULL);
    g_autofree char *folder_name = digest(identity);
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "mpistep", folder_name, NULL);
    g_autofree char *text = NULL;
    if (!g_path_is_absolute(folder) || g_mkdir_with_parents(folder, 0700) != 0 || access(folder, W_OK) != 0 ||
        (is_reusable && !run_compiler(recipe, &step, preprocess, &text, error)))
        return NULL;

    g_autofree char *version = digest(text ? text : "");
    g_autofree char *name = g_strconcat(version, ".so", NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (is_reusable && access(path, R_OK) == 0)
        return g_steal_pointer(&path);
    g_autofree char *draft = g_strdup_printf("%s.%d", path, (int)getpid());
    remove_other_versions(folder, name);
    const bool is_built = build(recipe, draft, error) && g_rename(draft, path) == 0;
    g_unlink(draft);
    return is_built ? g_steal_pointer(&path) : NULL;
}
