#include "ui/cli/program.h"

#include "ui/cli/binary.h"
#include "ui/report/notice.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define HOW_TO_REBUILD "rebuild it with `mpistep cc`, as in `make CC=mpistep-cc`"

/* A name without a folder is looked for here first, and then on PATH. */
static char *locate(const char *name, GError **error)
{
    g_autofree char *on_path =
        !strchr(name, '/') && access(name, F_OK) != 0 ? g_find_program_in_path(name) : NULL;
    const char *path = on_path ? on_path : name;
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0)
        fail(error, STATUS_BAD_INPUT, "cannot read the program %s: %s", name, g_strerror(errno));
    else if (!S_ISREG(status.st_mode))
        fail(error, STATUS_BAD_INPUT, "%s is %s, not a program", name,
             S_ISDIR(status.st_mode) ? "a folder with no recording" : "a special file");
    else
        return g_strdup(path);
    return NULL;
}

/* With this ending it cannot collide with the workspace's other files. */
static char *name_in_workspace(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_strdup_printf("%.128s.so", name);
}

static char *compile(Recipe recipe, const Workspace *workspace, GError **error)
{
    g_autofree char *name = name_in_workspace(recipe.files[0]);
    g_autofree char *output = workspace_path(workspace, name);
    return build(recipe, output, error) ? g_steal_pointer(&output) : NULL;
}

static char *find_executable(Recipe recipe, const Workspace *workspace, GError **error)
{
    if (recipe.built)
        return g_strdup(recipe.built);
    const char *name = recipe.files[0];
    g_autofree char *path = locate(name, error);
    if (!path)
        return NULL;
    if (recipe_is_source(recipe))
        return compile(recipe, workspace, error);
    if (recipe.files[1] || recipe.flags)
        fail(error, STATUS_BAD_INPUT,
             "%s is no source file, so it can have no further files or compiler flags", name);
    else
        return realpath(path, NULL);
    return NULL;
}

static bool is_runnable(const Binary *binary, const char *name, GError **error)
{
    if (binary->kind == BINARY_NOT_ELF && g_str_has_suffix(name, ".lua"))
        return fail(error, STATUS_BAD_INPUT, "%s is no program; to run a scenario, put --scenario before it",
                    name);
    if (binary->kind == BINARY_NOT_ELF)
        return fail(error, STATUS_BAD_INPUT,
                    "%s is neither a binary from `mpistep cc` or smpicc, nor a source file", name);
    if (binary->kind == BINARY_OTHER_MPI)
        return fail(error, STATUS_BAD_INPUT, "%s is linked to another MPI library; " HOW_TO_REBUILD, name);
    if (binary->kind == BINARY_ORDINARY || (binary->kind == BINARY_STOCK && binary->is_executable))
        return fail(error, STATUS_BAD_INPUT,
                    "%s was not linked by `mpistep cc` or smpicc, or is damaged; " HOW_TO_REBUILD, name);
    return true;
}

static void warn_of_unsupported(const Binary *binary, const char *name)
{
    g_autoptr(GString) calls = g_string_new(NULL);
    for (unsigned i = 0; i < binary->unsupported->len; i++)
        g_string_append_printf(calls, "%s%s", i ? ", " : "", (const char *)binary->unsupported->pdata[i]);
    if (calls->len)
        notice("%s refers to unsupported calls, which stop the run if they are made: %s", name, calls->str);
}

void program_warn_of_unsupported(const char *path)
{
    g_auto(Binary) binary = {0};
    if (binary_read(&binary, path, NULL))
        warn_of_unsupported(&binary, path);
}

bool program_prepare(Program *program, Recipe recipe, const Workspace *workspace, GError **error)
{
    const char *name = recipe.files[0];
    program->executable = find_executable(recipe, workspace, error);
    g_auto(Binary) binary = {0};
    if (!program->executable || !binary_read(&binary, program->executable, error) ||
        !is_runnable(&binary, name, error))
        return false;
    warn_of_unsupported(&binary, name);
    return true;
}

void program_clear(Program *program)
{
    g_free(program->executable);
}
