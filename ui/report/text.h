/* Findings as people read them. */
#pragma once

#include "sim/check/finding.h"

#include <stdio.h>

/* Prints an array of Finding, in colour if `stream` is a terminal that wants it. */
void report_text(FILE *stream, const GPtrArray *findings);

/* Just the lines of one, without its headline. */
void report_lines(FILE *stream, const Finding *finding);
