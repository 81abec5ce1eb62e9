/* Writes a report where the user has asked for it. */
#pragma once

#include "sim/base/status.h"

/* Whether writing to one would overwrite the other. Either may be NULL, or not exist yet. */
bool is_same_file(const char *one, const char *other);

/* So that a bad path is refused before the run, and not after it. */
bool report_file_can_write(const char *path, GError **error);

/* A regular file is replaced whole or not at all. */
bool report_file_write(const char *path, const char *text, GError **error);
