/* `mpistep run`, and its counterpart for a run that stock smpirun has launched. */
#include "sim/base/text.h"
#include "ui/cli/commands.h"
#include "ui/cli/interruption.h"
#include "ui/cli/program.h"
#include "ui/cli/simulator.h"
#include "ui/cli/supervisor.h"

#include <stdlib.h>
#include <unistd.h>

static char *repeating_command(const RunOptions *options, char **arguments)
{
    g_autofree char *words = run_options_format(options);
    g_autofree char *program = text_shell_command(arguments);
    return g_strdup_printf("mpistep run %s %s%s", words, *arguments[0] == '-' ? "-- " : "", program);
}

Status command_run(char **words, GError **error)
{
    g_auto(RunOptions) options = {0};
    g_auto(GStrv) arguments = run_options_parse(&options, words, error);
    if (!arguments || !simulator_can_hold(&options, error))
        return STATUS_BAD_INPUT;

    const int interruptions = interruption_hold();
    g_auto(Workspace) workspace = {0};
    g_auto(Program) program = {0};
    if (!workspace_create(&workspace, error) || !program_prepare(&program, arguments[0], &workspace, error))
        return STATUS_BAD_INPUT;

    g_autofree char *directory = g_get_current_dir();
    g_autofree char *command = repeating_command(&options, arguments);
    Invocation invocation = {arguments, program.executable,          directory, options.platform,
                             command,   .settings = options.settings};
    g_autoptr(Session) session = session_new(&options, &invocation, error);
    Channel channel;
    GPid simulator;
    if (!session || !simulator_start(&options, program.loadable, &workspace, &channel, &simulator, error))
        return STATUS_BAD_INPUT;

    channel_send_invocation(&channel, &invocation);
    const Status status =
        supervise((Supervision){&channel, session, interruptions, simulator, true, &workspace}, error);
    channel_close(&channel);
    return status;
}

/* The words are smpimain's: PROGRAM PLATFORM ARGUMENTS... */
Status command_supervise(char **words, GError **error)
{
    Channel channel;
    if (g_strv_length(words) < 2 || !channel_inherit(&channel, NULL)) {
        fail(error, STATUS_BAD_INPUT, "'supervise' is for libmpistep to start; see mpistep --help");
        return STATUS_BAD_INPUT;
    }
    g_auto(RunOptions) options = {0};
    if (!run_options_from_environment(&options, error))
        return STATUS_BAD_INPUT;
    const int interruptions = interruption_hold();

    char *platform = words[1];
    words[1] = words[0];
    g_autofree char *executable = g_canonicalize_filename(words[0], NULL);
    g_autofree char *directory = g_get_current_dir();
    Invocation invocation = {words + 1, executable, directory, platform, .settings = options.settings};
    g_autoptr(Session) session = session_new(&options, &invocation, error);
    if (!session)
        return STATUS_BAD_INPUT;
    program_warn_of_unsupported(words[0]);

    channel_send_invocation(&channel, &invocation);
    return supervise((Supervision){&channel, session, interruptions, getppid(), false, NULL}, error);
}
