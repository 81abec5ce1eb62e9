#include "ui/cli/gdb.h"

#include "ui/cli/interruption.h"

#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

enum { MOST_FRAMES_OF_OURS = 24 };

static void G_GNUC_PRINTF(2, 3) add_command(GStrvBuilder *words, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strv_builder_add_many(words, "-ex", command, NULL);
}

/* The executable goes by a descriptor, since gdb would read a name's quotes and newlines as its own. */
static char **command_for(GPid simulator, int executable, TrapSite site)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, "gdb", "-quiet", "-iex", "set auto-solib-add off", "-iex",
                            "set confirm off", NULL);
    add_command(words, "pipe attach %d | cat >/dev/null", simulator);
    add_command(words, "pipe sharedlibrary /lib(c|m|stdc..|mpistep)\\.so | cat >/dev/null");
    add_command(words, "pipe add-symbol-file /proc/%d/fd/%d -o %#" PRIx64 " | cat >/dev/null", getpid(),
                executable, site.image);
    add_command(words, "with language c -- set var *(char *)%#" PRIx64 " = 1", site.release);
    /* A command line has no loops. */
    for (int i = 0; i < MOST_FRAMES_OF_OURS; i++)
        add_command(words, "with language c -- up-silently (unsigned long)$pc - %#" PRIx64 " >= %#" PRIx64,
                    site.image, site.image_end - site.image);
    add_command(words, "frame");
    return g_strv_builder_end(words);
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
    /* It stays open: gdb reads debug information when it needs it. */
    g_auto(GStrv) command = command_for(simulator, open(executable, O_RDONLY | O_CLOEXEC), site);
    g_autoptr(GError) cause = NULL;
    return g_spawn_async(NULL, command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, prepare_gdb,
                         NULL, gdb, &cause) ||
           fail(error, STATUS_UNABLE, "cannot run gdb: %s", cause->message);
}
