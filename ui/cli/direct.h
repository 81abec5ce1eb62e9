/* A program that was started by itself, and not given to mpistep. It runs as one rank and as if mpistep were
 * not there, which is what a build's probes and tools expect, unless a launcher has asked for ranks. */
#pragma once

#include "sim/base/status.h"

/* Holds the options of `mpistep run` for the program that a script starts under mpistep-exec. */
#define LAUNCH_VARIABLE "MPISTEP_LAUNCH"

/* The words are EXECUTABLE ARGV0 ARGUMENTS...; the status is the program's own. */
Status command_direct(char **words, GError **error);

/* Adds the words of an environment variable, as a shell would split them. */
bool add_words_of_variable(GStrvBuilder *words, const char *variable, GError **error);
