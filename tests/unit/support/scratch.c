#include "tests/unit/support/scratch.h"

#include <glib/gstdio.h>
#include <unistd.h>

static char *folder;

int scratch_enter(void **state G_GNUC_UNUSED)
{
    folder = g_dir_make_tmp("mpistep-test-XXXXXX", NULL);
    return folder ? chdir(folder) : -1;
}

int scratch_leave(void **state G_GNUC_UNUSED)
{
    if (!folder || chdir(folder) != 0)
        return -1;
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));)
        g_unlink(name);
    const int outcome = g_rmdir(folder);
    g_clear_pointer(&folder, g_free);
    return outcome;
}

char *scratch_write(char *name, const char *bytes, ssize_t length)
{
    g_unlink(name);
    if (!g_file_set_contents_full(name, bytes, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
        g_error("cannot write %s", name);
    return name;
}
