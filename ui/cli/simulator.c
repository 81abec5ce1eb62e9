#include "ui/cli/simulator.h"

#include "sim/base/installation.h"
#include "ui/cli/interruption.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <unistd.h>

/* A rank's copy of the program, its stack and its guard take this many memory mappings. */
enum { MAPPINGS_PER_RANK = 10, OTHER_MAPPINGS = 1000, DEFAULT_MAPPING_LIMIT = 65530 };

enum { HOSTS_PER_LEAF = 16, SPINES = 8, GUARD_PAGES = 256 };

bool simulator_can_hold(const RunOptions *options, GError **error)
{
    g_autofree char *setting = NULL;
    const bool is_known = g_file_get_contents("/proc/sys/vm/max_map_count", &setting, NULL, NULL);
    const int64_t mappings = is_known ? g_ascii_strtoll(setting, NULL, 10) : DEFAULT_MAPPING_LIMIT;
    const int64_t most = (mappings - OTHER_MAPPINGS) / MAPPINGS_PER_RANK;
    return options->ranks <= most || fail(error, STATUS_UNABLE,
                                          "%" PRId64 " ranks are too many: vm.max_map_count is %" PRId64
                                          ", which leaves room for %" PRId64,
                                          options->ranks, mappings, most);
}

/* EDR InfiniBand, one rank a host: about 1us across a leaf switch and 2us across a spine. */
static char *write_fat_tree(const Workspace *workspace, int ranks, GError **error)
{
    const int leaves = (ranks + HOSTS_PER_LEAF - 1) / HOSTS_PER_LEAF;
    g_autofree char *xml = g_strdup_printf(
        "<?xml version='1.0'?>\n<!DOCTYPE platform SYSTEM 'https://simgrid.org/simgrid.dtd'>\n"
        "<platform version='4.1'>\n"
        "  <cluster id='fat-tree' prefix='node' suffix='' radical='1-%d' speed='1Gf' bw='12.5GBps' "
        "lat='500ns'\n"
        "           topology='FAT_TREE' topo_parameters='2;%d,%d;1,%d;1,1' loopback_bw='20GBps' "
        "loopback_lat='200ns'/>\n"
        "</platform>\n",
        leaves * HOSTS_PER_LEAF, HOSTS_PER_LEAF, leaves, SPINES);
    return workspace_write(workspace, "platform.xml", xml, strlen(xml), error);
}

/* SMPI would take the hosts in the order of the alphabet: node1, node10, node11. */
static bool write_hostfile(const Workspace *workspace, int ranks, GError **error)
{
    g_autoptr(GString) hosts = g_string_new(NULL);
    for (int host = 1; host <= ranks; host++)
        g_string_append_printf(hosts, "node%d\n", host);
    g_autofree char *path = workspace_write(workspace, "hosts", hosts->str, hosts->len, error);
    return path != NULL;
}

static char *platform_file(const RunOptions *options, const Workspace *workspace, GError **error)
{
    if (!options->platform)
        return write_hostfile(workspace, (int)options->ranks, error)
                   ? write_fat_tree(workspace, (int)options->ranks, error)
                   : NULL;
    if (access(options->platform, R_OK) == 0)
        return g_canonicalize_filename(options->platform, NULL);
    fail(error, STATUS_BAD_INPUT, "cannot read the platform %s: %s", options->platform, g_strerror(errno));
    return NULL;
}

static void G_GNUC_PRINTF(2, 3) add_word(GStrvBuilder *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *word = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strv_builder_add(command, word);
}

static void add_simgrid_options(GStrvBuilder *command, const RunOptions *options, int workspace)
{
    g_strv_builder_add_many(command, "--log=root.thres:critical", "--log=root.fmt:%m%n", "--log=no_loc",
                            "--cfg=smpi/privatization:dlopen", "--cfg=smpi/simulate-computation:no", NULL);
    add_word(command, "--cfg=smpi/np:%" PRId64, options->ranks);
    add_word(command, "--cfg=contexts/stack-size:%" PRId64, options->stack_size >> 10);
    add_word(command, "--cfg=contexts/guard-size:%d", GUARD_PAGES);
    /* SimGrid splits an option at blanks and commas, so the folder goes by a name that has none. */
    add_word(command, "--cfg=smpi/tmpdir:/proc/self/fd/%d", workspace);
    if (!options->platform)
        add_word(command, "--cfg=smpi/hostfile:/proc/self/fd/%d/hosts", workspace);
}

static void prepare_child(G_GNUC_UNUSED void *unused)
{
    interruption_release(NULL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    /* Addresses that a program prints, hashes or leaves in padding then repeat from run to run. */
    personality(ADDR_NO_RANDOMIZE);
}

bool simulator_start(const RunOptions *options, const char *loadable, const Workspace *workspace,
                     Channel *channel, GPid *pid, GError **error)
{
    g_autofree char *platform = platform_file(options, workspace, error);
    if (!platform)
        return false;
    g_autofree char *launcher = installation_path("libexec/mpistep/simulator");
    g_autofree char *library = installation_path("lib/" LIBRARY_SONAME);
    const int folder = open(workspace->path, O_PATH | O_DIRECTORY);

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, launcher, library, loadable, NULL);
    add_simgrid_options(builder, options, folder);
    g_strv_builder_add(builder, platform);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), SUPERVISED_VARIABLE, "1", TRUE);
    environment = g_environ_unsetenv(environment, "SMPI_PRETEND_CC"); /* with it, SMPI does nothing */

    const bool has_started =
        channel_spawn(channel, PEER_SIMULATOR, command, environment, prepare_child, pid, error);
    close(folder);
    return has_started;
}
