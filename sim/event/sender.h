/* The simulator's end of the channel. All of it is safe in a signal handler that does not return, and each
 * function returns false if the supervisor has gone. */
#pragma once

#include "sim/event/channel.h"

bool channel_send(const Channel *channel, const Event *event);

/* Sends an EVENT_QUESTION, and returns once the ring holds its answer. */
bool channel_ask(const Channel *channel, const Event *question);

/* Returns once the supervisor has taken whatever the running rank has printed. */
bool channel_settle_output(const Channel *channel);
