/* Findings for other programs to read; docs/findings.md has the format. */
#pragma once

#include "sim/base/status.h"
#include "sim/check/finding.h"

/* So that a bad path is refused before the run, and not after it. */
bool report_json_can_write(const char *path, GError **error);

/* A regular file is replaced whole or not at all. */
bool report_json(const char *path, const GPtrArray *findings, Outcome outcome, GError **error);
