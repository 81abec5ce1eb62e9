/* Findings as SARIF 2.1.0, for code scanning and editors. Paths are relative to the root of the sources: the
 * Git work tree that holds the current folder, or else that folder. */
#pragma once

#include "sim/base/status.h"

typedef struct {
    const GPtrArray *findings;
    const char *program; /* stands in for the place of a finding that has none */
    bool is_complete;    /* mpistep could do its job */
} SarifRun;

bool report_sarif(const char *path, SarifRun run, GError **error);
