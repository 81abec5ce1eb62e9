#include "ui/cli/launch.h"

#include "ui/cli/interruption.h"
#include "ui/cli/language.h"
#include "ui/cli/orphans.h"
#include "ui/cli/program.h"
#include "ui/cli/simulator.h"
#include "ui/cli/supervisor.h"
#include "ui/report/notice.h"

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

Status launch(const RunOptions *options, Inspector inspector, GError **error)
{
    g_auto(Placement) placement = {0};
    if (!place_ranks(&placement, options, error))
        return STATUS_BAD_INPUT;

    const int interruptions = interruption_hold();
    g_auto(Workspace) workspace = {0};
    g_auto(Workspace) private_place = {0};
    g_auto(Program) program = {0};
    if (!workspace_create(&workspace, error) ||
        (options->has_private_files && !workspace_create(&private_place, error)))
        return STATUS_BAD_INPUT;
    if (!program_prepare(&program, options->recipe, &workspace, error)) {
        if (recipe_is_source(options->recipe) && options->arguments[1] &&
            language_of_file(options->arguments[1]))
            notice("%s was taken as an argument; build a program of several files with `mpistep cc` first",
                   options->arguments[1]);
        return STATUS_BAD_INPUT;
    }

    g_autofree char *directory = g_canonicalize_filename(options->directory ? options->directory : ".", NULL);
    g_autofree char *origin = g_get_current_dir();
    g_autofree char *command = run_options_command(options, "run");
    Invocation invocation = {.arguments = options->arguments,
                             .executable = program.executable,
                             .directory = directory,
                             .platform = options->placement.platform,
                             .command = command,
                             .words = options->words,
                             .origin = origin,
                             .settings = options->settings,
                             .scenario = options->scenario ? (char *)options->scenario->path : NULL,
                             .seed = options->placement.seed};
    g_autoptr(Session) session = session_new(options, &invocation, placement.platform, inspector, error);
    g_autoptr(GHashTable) strangers = orphans_adopt();
    Channel channel;
    GPid simulator;
    if (!session ||
        !simulator_start((SimulatorSetup){options, &placement, &program, &workspace, &private_place},
                         &channel, &simulator, error))
        return STATUS_BAD_INPUT;

    channel_send_invocation(&channel, &invocation);
    const Status status =
        supervise((Supervision){&channel, session, interruptions, simulator, true,
                                options->settings.trap.call ? NULL : &workspace, program.executable},
                  error);
    channel_close(&channel);
    orphans_end(strangers);
    return status;
}
