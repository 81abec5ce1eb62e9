/* Where the PROGRAM is a recording, it decides what the options leave open. */
#pragma once

#include "ui/cli/run_options.h"

/* The last step of parsing. It does nothing to the options of another program. */
bool playback_adopt(RunOptions *options, GError **error);

/* A new string: the recorded hosts as a list for --hosts, under their own names. */
char *playback_real_hosts(const Recording *recording);
