/* Starts the process that holds SimGrid and the program. */
#pragma once

#include "sim/event/channel.h"
#include "ui/cli/run_options.h"
#include "ui/cli/workspace.h"

/* Refuses at once what this machine cannot hold. */
bool simulator_can_hold(const RunOptions *options, GError **error);

bool simulator_start(const RunOptions *options, const char *loadable, const Workspace *workspace,
                     Channel *channel, GPid *pid, GError **error);
