/* What the commands that pick from a trace have in common. */
#pragma once

#include "sim/trace/filter.h"
#include "sim/trace/reader.h"

/* The parser for an option of type EventRange. */
bool option_events(const char *value, void *field, GError **error);

/* A filter that names what the run does not have is more likely a slip than a question. */
bool filter_fits_run(const TraceFilter *filter, const TraceRun *run, GError **error);
