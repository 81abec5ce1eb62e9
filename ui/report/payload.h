/* A message's bytes as the values of its type signature. */
#pragma once

#include "sim/trace/reader.h"
#include "sim/trace/record.h"

/* A new array of words that are safe to print: numbers, "text" in quotes, and braces on the first and last
 * value of a struct. What has no type is in hex. A last word says how much the trace has not kept. */
GPtrArray *payload_words(Trace *trace, const TraceRecord *send);
