#include "ui/cli/orphans.h"

#include <signal.h>
#include <stdbool.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static GHashTable *children(void)
{
    g_autofree char *path = g_strdup_printf("/proc/self/task/%d/children", (int)getpid());
    g_autofree char *list = NULL;
    GHashTable *pids = g_hash_table_new(NULL, NULL);
    g_file_get_contents(path, &list, NULL, NULL);
    gint64 pid;
    for (char *rest = list; rest && (pid = g_ascii_strtoll(rest, &rest, 10)) > 0;)
        g_hash_table_add(pids, GINT_TO_POINTER(pid));
    return pids;
}

GHashTable *orphans_adopt(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    return children();
}

/* Each one that dies hands its own children on to us. */
void orphans_end(GHashTable *strangers)
{
    for (bool has_found = true; has_found;) {
        g_autoptr(GHashTable) pids = children();
        GHashTableIter iterator;
        g_hash_table_iter_init(&iterator, pids);
        has_found = false;
        for (void *pid; g_hash_table_iter_next(&iterator, &pid, NULL);)
            if (!g_hash_table_contains(strangers, pid) && kill(GPOINTER_TO_INT(pid), SIGKILL) == 0)
                has_found |= waitpid(GPOINTER_TO_INT(pid), NULL, 0) > 0;
    }
}
