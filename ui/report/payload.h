/* A message's bytes as the values of its type signature. */
#pragma once

#include "sim/trace/reader.h"
#include "sim/trace/record.h"

/* A new array of words that are safe to print: numbers, "text" in quotes, and braces on the first and last
 * value of a struct. What has no type is in hex. A last word says how much the trace has not kept. */
GPtrArray *payload_words(Trace *trace, const TraceRecord *send);

/* Values of one basic type, side by side. */
typedef struct {
    const Scalar *scalar;
    const unsigned char *first;
    size_t count;
} PayloadRun;

/* A new array of PayloadRun: the whole values that the bytes hold, if they are read as `amount`. */
GArray *payload_runs(Trace *trace, TracePart amount, const unsigned char *bytes, size_t size);
