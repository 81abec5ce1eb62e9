/* Starts the process that holds SimGrid and the program. */
#pragma once

#include "sim/event/channel.h"
#include "ui/cli/program.h"
#include "ui/cli/run_options.h"
#include "ui/cli/workspace.h"

/* Refuses at once what this machine cannot hold. */
bool simulator_can_hold(int64_t ranks, GError **error);

typedef struct {
    const RunOptions *options;
    const Placement *placement;
    const Program *program;
    const Workspace *workspace;
    const Workspace *private_place; /* takes what the program writes, if it exists */
} SimulatorSetup;

bool simulator_start(SimulatorSetup setup, Channel *channel, GPid *pid, GError **error);

/* A new descriptor for the run's standard input. */
bool simulator_open_input(SimulatorSetup setup, int *descriptor, GError **error);
