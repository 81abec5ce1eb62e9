/* Files that describe a cluster, told apart by what they hold. Errors start with "FILE:LINE: ". */
#pragma once

#include "sim/platform/fabric.h"

/* Fills an empty platform. */
bool formats_read(Platform *platform, const char *path, GError **error);

/* One for each format. `text` is the file as text_file_read() gives it. */
bool simgrid_read(Platform *platform, const char *path, const char *text, GError **error);
bool slurm_read(Platform *platform, const char *path, const char *text, GError **error);
bool ibnetdiscover_read(Platform *platform, const char *path, const char *text, GError **error);
bool script_read(Platform *platform, const char *path, const char *text, GError **error);

/* Steps over a line, and returns it as a new string without blanks at its ends. */
char *next_line(const char **cursor);

/* Puts the place in front of *error. Returns false. */
bool fail_at(GError **error, const char *path, long line);
