#include "ui/cli/simulator.h"

#include "sim/base/installation.h"
#include "sim/loader/capacity.h"
#include "sim/smpi/flow_settings.h"
#include "ui/cli/interruption.h"
#include "ui/cli/private_place.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { GUARD_PAGES = 256 };

bool simulator_can_hold(int64_t ranks, GError **error)
{
    return capacity_allows(ranks, 0, error);
}

static bool write_hostfile(SimulatorSetup setup, GError **error)
{
    const char *const *names = platform_hosts(setup.placement->platform);
    g_autoptr(GString) hosts = g_string_new(NULL);
    for (int rank = 0; rank < setup.placement->ranks; rank++)
        g_string_append_printf(hosts, "%s\n", names[setup.placement->hosts[rank]]);
    g_autofree char *path = workspace_write(setup.workspace, "hosts", hosts->str, hosts->len, error);
    return path != NULL;
}

static char *platform_file(SimulatorSetup setup, GError **error)
{
    const Placement *placement = setup.placement;
    g_autofree char *xml = platform_simgrid_xml(placement->platform, placement->hosts, placement->ranks);
    return xml ? workspace_write(setup.workspace, "platform.xml", xml, strlen(xml), error)
               : g_canonicalize_filename(setup.options->placement.platform, NULL);
}

static void G_GNUC_PRINTF(2, 3) add_word(GStrvBuilder *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *word = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strv_builder_add(command, word);
}

static void add_simgrid_options(GStrvBuilder *command, SimulatorSetup setup, int workspace)
{
    g_strv_builder_add_many(command, "--log=root.thres:error", "--log=root.fmt:%m%n", "--log=no_loc",
                            "--cfg=smpi/privatization:no", "--cfg=smpi/simulate-computation:no", NULL);
    if (setup.options->settings.uses_flows)
        g_strv_builder_add_many(command, FLOW_SETTINGS, NULL);
    add_word(command, "--cfg=smpi/np:%d", setup.placement->ranks);
    add_word(command, "--cfg=contexts/stack-size:%" PRId64, setup.options->stack_size >> 10);
    add_word(command, "--cfg=contexts/guard-size:%d", GUARD_PAGES);
    /* SimGrid splits an option at blanks and commas, so the folder goes by a name that has none. */
    add_word(command, "--cfg=smpi/hostfile:/proc/self/fd/%d/hosts", workspace);
}

static char **environment_for(const Scenario *scenario)
{
    char **environment = g_get_environ();
    for (const char **variable = scenario ? scenario->environment : NULL; variable && *variable; variable++) {
        g_auto(GStrv) parts = g_strsplit(*variable, "=", 2);
        environment = g_environ_setenv(environment, parts[0], parts[1], TRUE);
    }
    environment = g_environ_unsetenv(environment, "SMPI_PRETEND_CC"); /* with it, SMPI does nothing */
    return g_environ_setenv(environment, SUPERVISED_VARIABLE, "1", TRUE);
}

/* Descriptors for the child; -1 keeps ours. */
typedef struct {
    int input, directory;
    const SimulatorSetup *setup;
} Surroundings;

static void surroundings_clear(Surroundings *surroundings)
{
    if (surroundings->input >= 0)
        close(surroundings->input);
    if (surroundings->directory >= 0)
        close(surroundings->directory);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Surroundings, surroundings_clear)

static bool open_for_child(const char *path, int flags, const char *what, int *descriptor, GError **error)
{
    return !path || (*descriptor = open(path, flags | O_CLOEXEC)) >= 0 ||
           fail(error, STATUS_BAD_INPUT, "cannot open %s %s: %s", what, path, g_strerror(errno));
}

bool simulator_open_input(SimulatorSetup setup, int *descriptor, GError **error)
{
    const Scenario *scenario = setup.options->scenario;
    const char *text = scenario ? scenario->input_text : NULL;
    g_autofree char *input = text ? workspace_write(setup.workspace, "input", text, strlen(text), error)
                                  : g_strdup(scenario ? scenario->input_file : NULL);
    *descriptor = input || text ? -1 : fcntl(setup.options->input, F_DUPFD_CLOEXEC, 0);
    return (input || !text) && open_for_child(input, O_RDONLY, "the scenario's stdin", descriptor, error);
}

static bool open_surroundings(Surroundings *surroundings, SimulatorSetup setup, GError **error)
{
    return simulator_open_input(setup, &surroundings->input, error) &&
           open_for_child(setup.options->directory, O_RDONLY | O_DIRECTORY, "the scenario's directory",
                          &surroundings->directory, error);
}

static void prepare_child(void *state)
{
    const Surroundings *surroundings = state;
    if (surroundings->input >= 0)
        dup2(surroundings->input, STDIN_FILENO);
    if (surroundings->directory >= 0 && fchdir(surroundings->directory) != 0)
        _exit(STATUS_UNABLE);
    if (surroundings->setup->private_place->path)
        private_place_confine(surroundings->setup->private_place, surroundings->setup->workspace);
    interruption_release(NULL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    /* Addresses that a program prints, hashes or leaves in padding then repeat from run to run. */
    personality(ADDR_NO_RANDOMIZE);
}

bool simulator_start(SimulatorSetup setup, Channel *channel, GPid *pid, GError **error)
{
    g_auto(Surroundings) surroundings = {-1, -1, &setup};
    g_autofree char *platform = platform_file(setup, error);
    if (!platform || !write_hostfile(setup, error) || !open_surroundings(&surroundings, setup, error))
        return false;
    g_autofree char *launcher = installation_path("libexec/mpistep/simulator");
    g_autofree char *library = installation_path("lib/" LIBRARY_SONAME);
    const int workspace = open(setup.workspace->path, O_PATH | O_DIRECTORY);

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, launcher, library, setup.program->executable, NULL);
    add_simgrid_options(builder, setup, workspace);
    g_strv_builder_add(builder, platform);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_auto(GStrv) environment = environment_for(setup.options->scenario);
    if (setup.private_place->path)
        environment = private_place_announce(setup.private_place, environment);

    const bool has_started = channel_spawn(channel, PEER_SIMULATOR, command, environment,
                                           (Preparation){prepare_child, &surroundings}, pid, error);
    close(workspace);
    return has_started;
}
