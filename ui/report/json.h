/* Findings for other programs to read; docs/findings.md has the format. */
#pragma once

#include "sim/base/status.h"
#include "sim/check/finding.h"

#include <jansson.h>

bool report_json(const char *path, const GPtrArray *findings, Outcome outcome, bool is_legal, GError **error);

/* The same in two steps, for a command that adds keys of its own. Writing frees the report. */
json_t *report_json_new(const GPtrArray *findings, Outcome outcome, bool is_legal);
void report_json_note_suppressed(json_t *report, int count);
bool report_json_write(const char *path, json_t *report, GError **error);

/* Users' text, mended to be valid UTF-8. */
json_t *text_or_null(const char *text);

/* A new array of its lines that have a rank. */
json_t *report_json_sites(const Finding *finding);
