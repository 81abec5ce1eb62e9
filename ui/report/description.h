/* What happened in an event, in a few words. */
#pragma once

#include "sim/trace/reader.h"
#include "sim/trace/record.h"

/* A new string that is safe to print: "4 x MPI_INT to 1, tag 7, eager". Other events are cited as "#12". */
char *describe_event(Trace *trace, const TraceRecord *record);

/* For the trace's word for a kind of epoch: "shared lock". */
const char *epoch_title(const char *epoch);

/* A new list of ranks, in the communicator's own order: "4-7,0-3". */
char *describe_members(Trace *trace, int64_t comm);
