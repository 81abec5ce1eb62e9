/* Writes a run's events to an SQLite trace; docs/trace.md has the schema. */
#pragma once

#include "sim/check/finding.h"
#include "sim/event/invocation.h"
#include "sim/platform/platform.h"

typedef struct TraceWriter TraceWriter;

/* Fails at once if `path` cannot be written. A file already there stays whole until the writer is finished.
 * The catalog must outlive the writer. */
TraceWriter *trace_writer_open(const char *path, const Invocation *invocation, const Catalog *catalog,
                               GError **error);

/* Before any event, to have the cables in use written too. The platform may be NULL, or outlives the writer.
 */
void trace_writer_set_platform(TraceWriter *writer, const Platform *platform);

/* Wants ALL_EVENTS. A failure to write is remembered, and later events are dropped. */
void trace_writer_observe(TraceWriter *writer, const Event *event);
bool trace_writer_has_failed(const TraceWriter *writer);

/* Makes what has been observed so far survive the death of this process, and lets followers see it. */
void trace_writer_checkpoint(TraceWriter *writer);

/* The number of the last event written, for Finding.event. */
int64_t trace_writer_position(const TraceWriter *writer);

/* Each frees the writer. Finishing adds the findings and puts the trace in place, or reports the first
 * failure; discarding leaves no file of ours behind. */
bool trace_writer_finish(TraceWriter *writer, const GPtrArray *findings, GError **error);
void trace_writer_discard(TraceWriter *writer);
