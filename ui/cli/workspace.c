#include "ui/cli/workspace.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>

bool workspace_create(Workspace *workspace, GError **error)
{
    g_autofree char *folder = g_canonicalize_filename(g_get_tmp_dir(), NULL);
    g_autofree char *path = g_build_filename(folder, "mpistep-XXXXXX", NULL);
    if (!g_mkdtemp(path))
        return fail(error, STATUS_UNABLE, "cannot make a temporary folder in %s: %s", folder,
                    g_strerror(errno));
    workspace->path = realpath(path, NULL);
    return true;
}

char *workspace_path(const Workspace *workspace, const char *name)
{
    return g_build_filename(workspace->path, name, NULL);
}

char *workspace_write(const Workspace *workspace, const char *name, const char *content, size_t size,
                      GError **error)
{
    g_autofree char *path = workspace_path(workspace, name);
    FILE *file = fopen(path, "we");
    const bool is_written = file && fwrite(content, 1, size, file) == size;
    if (file && fclose(file) == 0 && is_written)
        return g_steal_pointer(&path);
    fail(error, STATUS_UNABLE, "cannot write to the temporary folder %s: %s", g_get_tmp_dir(),
         g_strerror(errno));
    return NULL;
}

static void remove_contents(const char *path)
{
    g_chmod(path, S_IRWXU);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        if (g_unlink(child) != 0 && errno == EISDIR) {
            remove_contents(child);
            g_rmdir(child);
        }
    }
}

void workspace_empty(const Workspace *workspace)
{
    remove_contents(workspace->path);
}

void workspace_remove(Workspace *workspace)
{
    if (!workspace->path)
        return;
    remove_contents(workspace->path);
    g_rmdir(workspace->path);
    g_clear_pointer(&workspace->path, g_free);
}
