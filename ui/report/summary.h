/* What a trace says to the usual suspicions: lost messages, ranks that moved, broken communicators, and
 * barriers that let a rank through. Each answer is counted from the events. */
#pragma once

#include "sim/trace/reader.h"

#include <stdio.h>

/* Stops at damage, which trace_check() then reports. */
void summary_print(FILE *stream, Trace *trace);
