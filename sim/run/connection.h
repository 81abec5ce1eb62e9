/* Finds the supervisor, or under stock smpirun starts one; and leaves with its verdict. */
#pragma once

#include "sim/event/channel.h"

/* Ends the process if there is no supervisor to be had, or if that has refused the options. */
void connection_open(Channel *channel, Invocation *invocation);

/* Ends the process at once: no destructor of SimGrid's runs, since its actors are still parked. */
_Noreturn void connection_leave(const Channel *channel);

/* This is the simulator, and not a process that the program has forked from it. */
bool connection_is_ours(void);

/* _exit(), which we replace for the program. */
_Noreturn void leave_process(int status);

/* Returns in each forked run, with that run's channel and invocation. */
void connection_fork(Channel *channel, Invocation *invocation);
