/* Makes a fabric from a file whole, so that every host can reach every other. */
#pragma once

#include "sim/platform/fabric.h"

/* Adds a switch above the `tops` (of Node), and remarks on it. `lack` completes "PATH has". */
bool root_add(Platform *platform, const GArray *tops, const char *path, const char *lack, GError **error);

/* Adds a root if the fabric is in pieces. Fails if its paths are absurdly long. */
bool root_ensure(Platform *platform, const char *path, GError **error);
