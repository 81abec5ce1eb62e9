/* A template is a simulator that has loaded all ranks and stops there. For each further run its supervisor
 * hands it a new channel, and it forks. The copy is the supervisor's own child, and is attended like any
 * other simulator. */
#pragma once

#include "sim/event/channel.h"

/* The supervisor's side. `input` becomes the run's standard input. */
bool handover_await_template(const Channel *template, GError **error);
bool handover_fork(const Channel *template, int input, Channel *channel, GPid *pid, GError **error);

/* The template's side. Returns true in each copy, with that one's channel; false when the supervisor has
 * gone. */
bool handover_serve(Channel *channel);
