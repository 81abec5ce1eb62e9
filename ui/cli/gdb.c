#include "ui/cli/gdb.h"

#include "ui/cli/interruption.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#define QUIETLY(command) "pipe " command " | cat >/dev/null\n"

/* gdb unwinds only through libraries whose symbols it has. To load all would take in every rank's copies. */
static const char *const UNWOUND[] = {"libc.so", "libglib-",    "libmpistep", "libstdc",
                                      "libgomp", "libgfortran", "libasan"};

/* A new string: how gdb can open a descriptor of ours, which therefore stays open. It would take a real
 * name's quotes and newlines for its own. */
static char *name_for_gdb(int descriptor)
{
    return g_strdup_printf("/proc/%d/fd/%d", getpid(), descriptor);
}

static char *write_script(GPid simulator, const char *executable, TrapSite site)
{
    const int script = memfd_create("mpistep-gdb", MFD_CLOEXEC);
    g_autofree char *symbols = name_for_gdb(open(executable, O_RDONLY | O_CLOEXEC));
    dprintf(script, "set auto-solib-add off\nset confirm off\nset language c\n" QUIETLY("attach %d"),
            simulator);
    for (size_t i = 0; i < G_N_ELEMENTS(UNWOUND); i++)
        dprintf(script, QUIETLY("sharedlibrary /%s"), UNWOUND[i]);
    dprintf(script, QUIETLY("add-symbol-file %s -o %#" PRIx64), symbols, site.image);
    dprintf(script, "set var *(char *)%#" PRIx64 " = 1\n", site.release);
    dprintf(script, "while (unsigned long)$pc - %#" PRIx64 " >= %#" PRIx64 "\nup-silently\nend\n", site.image,
            site.image_end - site.image);
    dprintf(script, "define hook-quit\nif $_thread\n" QUIETLY("kill") "end\nend\nset language auto\nframe\n");
    return name_for_gdb(script);
}

static void prepare_gdb(G_GNUC_UNUSED void *unused)
{
    const int terminal = open("/dev/tty", O_RDWR | O_CLOEXEC);
    if (terminal >= 0)
        dup2(terminal, STDIN_FILENO);
    interruption_release(NULL);
}

bool gdb_attach(GPid simulator, const char *executable, TrapSite site, GPid *gdb, GError **error)
{
    g_autofree char *script = write_script(simulator, executable, site);
    g_autoptr(GError) cause = NULL;
    return g_spawn_async(NULL, (char *[]){"gdb", "-quiet", "-x", script, NULL}, NULL,
                         G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, prepare_gdb, NULL, gdb, &cause) ||
           fail(error, STATUS_UNABLE, "cannot run gdb: %s", cause->message);
}
