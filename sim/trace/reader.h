/* Reads a trace, which it never changes and does not trust. Events come through a TraceCursor.
 *
 * Only what is asked for is loaded. Damage can therefore show at any look-up: that and all later ones then
 * come back empty, and trace_check() says why. What a look-up returns lasts until the trace is closed. */
#pragma once

#include "sim/base/status.h"
#include "sim/check/finding.h"
#include "sim/trace/database.h"
#include "sim/type/scalar.h"
#include "sim/type/shape.h"

typedef struct Trace Trace;

/* The strings may be NULL. */
typedef struct {
    char *command, *directory, *platform, *scenario;
    char *program, *executable_hash; /* as the user named it; of the file */
    char **words,
        *origin; /* those of `mpistep run` that repeat it, and from which folder; not in version 1 */
    int64_t version, seed, ranks, hosts, events;
    bool links_clock;  /* the executable can read the time without MPI */
    bool is_recording; /* so it has no output, and of payloads only hashes */
    bool finished;     /* if not, it has no findings: it is live, or its writer died */
    bool is_live;      /* trace_refresh() may bring more */
} TraceRun;

enum { DEEPEST_TYPE = 64 }; /* that is worth decoding */

/* A basic type, or a sequence of parts, none of them empty. */
typedef struct {
    char *description;
    const Scalar *basic; /* or NULL */
    int64_t bytes;
    GArray *parts; /* of TracePart */
    int64_t extent;
    GArray *runs; /* of ShapeRun; empty if the trace does not have its layout */
} TraceType;

typedef struct {
    int64_t count, type;
} TracePart;

/* A file that is not a trace which this release can read is STATUS_BAD_INPUT. */
Trace *trace_open(const char *path, GError **error);
void trace_close(Trace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trace, trace_close)

/* Like trace_open(), but it also takes a trace that is being written, by its own name or by its draft's. */
Trace *trace_follow(const char *path, GError **error);

/* A live trace stands still but for this, which takes in what has been written since, up to the findings.
 * Returns whether its run has changed. Cursors keep their places, but their records and other rows end. */
bool trace_refresh(Trace *trace);

/* Whether all that has been read was sound. */
bool trace_check(const Trace *trace, GError **error);

const char *trace_path(const Trace *trace);
const TraceRun *trace_run(const Trace *trace);

/* Each gives NULL for id 0. A communicator may also have no name. */
const char *trace_name(Trace *trace, int64_t id);
const Stack *trace_stack(Trace *trace, int64_t id);
const TraceType *trace_type(Trace *trace, int64_t id);
const GArray *trace_plan(Trace *trace, int64_t id); /* of StepInfo */
const char *trace_comm_name(Trace *trace, int64_t id);

/* "comm"; or "window" or "file", each of which has a communicator of its own and shares its id. */
const char *trace_comm_noun(Trace *trace, int64_t id);

/* The member that starts an intercommunicator's second group; 0 for any other. */
int trace_second_group(Trace *trace, int64_t comm);

/* Each gives NULL if the trace does not say. A route is that between the two ranks' hosts, and is new. */
const char *trace_host(Trace *trace, int64_t rank);
char *trace_route(Trace *trace, int64_t from, int64_t to);

/* Whether the trace knows a source file's content at the time of the run, and the file at `path` has another.
 */
bool trace_source_differs(Trace *trace, const char *file, const char *path);

/* New references: as much of a payload as was kept; and an array of Finding, which borrow the stacks. */
GBytes *trace_payload(Trace *trace, int64_t id);
GPtrArray *trace_findings(Trace *trace);

/* For queries of one's own. */
Database *trace_database(Trace *trace);
