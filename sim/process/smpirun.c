/* Stock smpirun's smpimain copies the program alone, and runs its constructors as it loads it. So when that
 * has loaded this library, the process starts again as our launcher, with the same words. */
#include "sim/base/installation.h"
#include "sim/base/status.h"
#include "sim/run/connection.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* SMPI would have removed the first rank's copy, PROGRAM_PID_0.so, after loading it. */
static void remove_first_copy(void)
{
    g_autofree char *ending = g_strdup_printf("_%d_0.so", (int)getpid());
    for (const struct link_map *module = _r_debug.r_map; module; module = module->l_next)
        if (g_str_has_suffix(module->l_name, ending))
            unlink(module->l_name);
}

/* SimGrid has taken its own options out of the vector that main() got, but the kernel still has them. */
static void add_original_words(GStrvBuilder *command)
{
    g_autofree char *words = NULL;
    size_t size = 0;
    g_file_get_contents("/proc/self/cmdline", &words, &size, NULL);
    for (size_t offset = 0, index = 0; offset < size; offset += strlen(words + offset) + 1, index++) {
        if (index > 0)
            g_strv_builder_add(command, words + offset);
        if (index == 1) /* SimGrid has listed the settings already */
            g_strv_builder_add(command, "--log=xbt_cfg.thres:warning");
    }
}

__attribute__((constructor)) static void replace_smpimain(void)
{
    if (!g_str_equal(program_invocation_short_name, "smpimain"))
        return;
    Dl_info library;
    dladdr((void *)replace_smpimain, &library);
    g_autofree char *launcher = installation_path_beside(library.dli_fname, "libexec/mpistep/simulator");
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, launcher, library.dli_fname, NULL);
    add_original_words(builder);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    remove_first_copy();
    execv(launcher, command);
    fprintf(stderr, "mpistep: cannot start %s: %s\n", launcher, g_strerror(errno));
    leave_process(STATUS_UNABLE);
}
