/* What a recording becomes by being played: a trace, or a scenario for the live program. */
#pragma once

#include "sim/trace/reader.h"

/* As trace_open(), but the path may be a recording's too. */
Trace *trace_open_or_play(const char *path, GError **error);

/* Writes a scenario that pins the recording's hosts and choices. `program` is what it is to run, with its
 * arguments; the list may be empty. */
bool playback_save_scenario(const char *folder, char **program, const char *path, GError **error);
