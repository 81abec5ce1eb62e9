/* Attends a simulator until it has ended, feeding its events and output to a session. */
#pragma once

#include "sim/event/channel.h"
#include "ui/cli/session.h"
#include "ui/cli/workspace.h"

typedef struct {
    const Channel *channel;
    Session *session;
    int interruptions; /* from interruption_hold() */
    pid_t simulator;
    bool is_our_child;      /* else we are its child, and it waits for our verdict */
    Workspace *workspace;   /* removed as soon as the ranks are loaded, so that not even a kill leaves it */
    const char *executable; /* for gdb */
} Supervision;

/* Returns the exit status. */
Status supervise(Supervision supervision, GError **error);
