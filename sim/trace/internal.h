/* What the parts of the reader share. */
#pragma once

#include "sim/trace/cursor.h"

typedef struct TraceIndex TraceIndex;

struct Trace {
    char *name;
    int descriptor; /* its shared lock keeps a new run from reusing a leftover draft under us */
    Database database;
    TraceRun run;
    int64_t refreshes; /* each ends all statements under way */
    GHashTable *names, *stacks, *types, *comm_names, *comm_nouns, *hosts,
        *plans; /* those loaded so far, by id */
    TraceIndex *index;
    TraceCursor *spare; /* for trace_event() */
};

void lookups_init(Trace *trace);
void lookups_clear(Trace *trace);

TraceIndex *index_new(Trace *trace);
void index_free(TraceIndex *index);
