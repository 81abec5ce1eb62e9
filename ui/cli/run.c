/* `mpistep run`, and its counterpart for a run that stock smpirun has launched. */
#include "ui/cli/commands.h"
#include "ui/cli/interruption.h"
#include "ui/cli/launch.h"
#include "ui/cli/program.h"
#include "ui/cli/supervisor.h"

#include <unistd.h>

Status command_run(char **words, GError **error)
{
    g_auto(RunOptions) options = {0};
    return run_options_parse(&options, words, error) ? launch(&options, (Inspector){0}, error)
                                                     : STATUS_BAD_INPUT;
}

/* The words are smpimain's: PROGRAM PLATFORM ARGUMENTS... */
Status command_supervise(char **words, GError **error)
{
    Channel channel;
    if (g_strv_length(words) < 2 || !channel_inherit(&channel, NULL)) {
        fail(error, STATUS_BAD_INPUT, "'supervise' is for libmpistep to start; see mpistep --help");
        return STATUS_BAD_INPUT;
    }
    char *platform_path = words[1];
    words[1] = words[0];
    g_auto(RunOptions) options = {0};
    g_autoptr(Platform) platform = NULL;
    if (!run_options_from_environment(&options, error) ||
        (options.scenario && !(platform = platform_load(platform_path, 1, error))))
        return STATUS_BAD_INPUT;

    options.arguments = g_strdupv(words + 1);
    g_free(options.placement.platform);
    options.placement.platform = g_strdup(platform_path);

    const int interruptions = interruption_hold();
    g_autofree char *executable = g_canonicalize_filename(words[0], NULL);
    g_autofree char *directory = g_get_current_dir();
    Invocation invocation = {.arguments = words + 1,
                             .executable = executable,
                             .directory = directory,
                             .platform = platform_path,
                             .settings = options.settings,
                             .scenario = options.scenario_path,
                             .seed = options.placement.seed};
    g_autoptr(Session) session = session_new(&options, &invocation, platform, (Inspector){0}, error);
    if (!session)
        return STATUS_BAD_INPUT;
    program_warn_of_unsupported(words[0]);

    channel_send_invocation(&channel, &invocation);
    return supervise((Supervision){&channel, session, interruptions, getppid(), false, NULL, NULL}, error);
}
