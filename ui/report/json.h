/* Findings for other programs to read; docs/findings.md has the format. */
#pragma once

#include "sim/base/status.h"
#include "sim/check/finding.h"

bool report_json(const char *path, const GPtrArray *findings, Outcome outcome, bool is_legal, GError **error);
