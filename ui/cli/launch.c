#include "ui/cli/launch.h"

#include "sim/event/handover.h"
#include "ui/cli/cores.h"
#include "ui/cli/interruption.h"
#include "ui/cli/language.h"
#include "ui/cli/orphans.h"
#include "ui/cli/simulator.h"
#include "ui/cli/supervisor.h"
#include "ui/report/notice.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* Placement cannot say which key is at fault, but the platform can be tried alone. */
static void blame_scenario(const RunOptions *options, GError **error)
{
    const PlacementRequest *request = &options->placement;
    g_autoptr(Platform) platform = platform_load(request->platform, 1, NULL);
    const char *key = !platform           ? "platform"
                      : request->hostfile ? "hostfile"
                      : request->hosts    ? "hosts"
                                          : "ranks";
    g_autofree char *place = scenario_place_of(options->scenario, key);
    g_prefix_error(error, "%s: ", place);
}

static bool place_ranks(Placement *placement, const RunOptions *options, GError **error)
{
    if (!simulator_can_hold(options->placement.ranks, error))
        return false;
    if (!placement_make(placement, &options->placement, error)) {
        if (options->places_by_scenario)
            blame_scenario(options, error);
        return false;
    }
    for (const char *const *remark = platform_remarks(placement->platform); *remark; remark++)
        notice("%s", *remark);
    const Trap trap = options->settings.trap;
    return simulator_can_hold(placement->ranks, error) &&
           (trap.rank < placement->ranks ||
            fail(error, STATUS_BAD_INPUT, "--gdb: there is no rank %d", (int)trap.rank));
}

bool venue_prepare(Venue *venue, const RunOptions *options, GError **error)
{
    if (!place_ranks(&venue->placement, options, error))
        return false;
    venue->interruptions = interruption_hold();
    if (!workspace_create(&venue->workspace, error) ||
        (options->has_private_files && !workspace_create(&venue->private_place, error)))
        return false;
    if (options->recording) {
        venue->program.executable = g_canonicalize_filename(options->recording->folder, NULL);
        return true;
    }
    if (program_prepare(&venue->program, options->recipe, &venue->workspace, error))
        return true;
    if (recipe_is_source(options->recipe) && options->arguments[1] && language_of_file(options->arguments[1]))
        notice("%s was taken as an argument; build a program of several files with `mpistep cc` first",
               options->arguments[1]);
    return false;
}

void venue_clear(Venue *venue)
{
    if (venue->template_pid) {
        kill(venue->template_pid, SIGKILL);
        TEMP_FAILURE_RETRY(waitpid(venue->template_pid, NULL, 0));
        channel_close(&venue->template);
    }
    program_clear(&venue->program);
    workspace_remove(&venue->private_place);
    workspace_remove(&venue->workspace);
    placement_clear(&venue->placement);
}

static SimulatorSetup setup_of(const Venue *venue, const RunOptions *options)
{
    return (SimulatorSetup){options, &venue->placement, &venue->program, &venue->workspace,
                            &venue->private_place};
}

bool venue_load_template(Venue *venue, const RunOptions *options, GError **error)
{
    const Invocation invocation = {.arguments = options->arguments,
                                   .executable = venue->program.executable,
                                   .settings.is_template = true};
    if (!simulator_start(setup_of(venue, options), &venue->template, &venue->template_pid, error))
        return false;
    cores_release(venue->template_pid);
    channel_send_invocation(&venue->template, &invocation);
    const bool is_loaded = handover_await_template(&venue->template, error);
    cores_bring(venue->template_pid); /* so that its runs start here */
    return is_loaded;
}

static bool start(const Venue *venue, const RunOptions *options, Channel *channel, GPid *pid, GError **error)
{
    if (!venue->template_pid)
        return simulator_start(setup_of(venue, options), channel, pid, error);
    int input;
    if (!simulator_open_input(setup_of(venue, options), &input, error))
        return false;
    const bool has_forked = handover_fork(&venue->template, input, channel, pid, error);
    close(input);
    return has_forked;
}

Status venue_run(Venue *venue, const RunOptions *options, GBytes *plan, Inspector inspector, GError **error)
{
    g_autofree char *directory = g_canonicalize_filename(options->directory ? options->directory : ".", NULL);
    g_autofree char *origin = g_get_current_dir();
    g_autofree char *command = run_options_command(options, "run");
    Invocation invocation = {.arguments = options->arguments,
                             .executable = venue->program.executable,
                             .directory = directory,
                             .platform = options->placement.platform,
                             .command = command,
                             .words = options->words,
                             .origin = origin,
                             .settings = options->settings,
                             .scenario = options->scenario ? (char *)options->scenario->path : NULL,
                             .seed = options->placement.seed};
    if (plan)
        invocation.plan = g_bytes_get_data(plan, &invocation.plan_size);
    g_autoptr(Session) session =
        session_new(options, &invocation, venue->placement.platform, inspector, error);
    g_autoptr(GHashTable) strangers = orphans_adopt();
    Channel channel;
    GPid simulator;
    if (!session || !start(venue, options, &channel, &simulator, error))
        return STATUS_BAD_INPUT;

    cores_release(simulator);
    channel_send_invocation(&channel, &invocation);
    const bool needs_workspace = venue->is_reused || options->settings.trap.call;
    const Status status =
        supervise((Supervision){&channel, session, venue->interruptions, simulator, true,
                                needs_workspace ? NULL : &venue->workspace, venue->program.executable},
                  error);
    channel_close(&channel);
    orphans_end(strangers);
    return status;
}

Status launch(const RunOptions *options, Inspector inspector, GError **error)
{
    g_auto(Venue) venue = {0};
    return venue_prepare(&venue, options, error) ? venue_run(&venue, options, NULL, inspector, error)
                                                 : STATUS_BAD_INPUT;
}
