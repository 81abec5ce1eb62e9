/* The part of the cluster that a run uses, and the load on its links just after one event.
 *
 * It comes from the trace alone. One of version 1 has only the routes, so it lacks speeds and idle hosts'
 * switches. */
#pragma once

#include "sim/trace/index.h"

/* A SimGrid file may give its links names that do not tell what they join. */
typedef enum { WIRE_HOST, WIRE_TRUNK, WIRE_NAMED, WIRE_KINDS } WireKind;

enum { OUTWARD, INWARD, DIRECTIONS }; /* from `one` to `other`, and back */

/* The cables between two nodes. */
typedef struct {
    WireKind kind;
    const char *one, *other; /* a host and its switch, if known; two switches; or a link's name and NULL */
    RankSet ranks;           /* on a host */
    int64_t cables, bandwidth, latency; /* of each; 0 if not known */

    int64_t bytes[DIRECTIONS]; /* delivered so far */
    int64_t in_flight;         /* messages */
    bool is_on_route;
} Wire;

typedef struct Cluster Cluster;

Cluster *cluster_new(Trace *trace);
void cluster_free(Cluster *cluster);

/* All Wires, hosts first and in the order of their ranks. `selected`, if any, marks its route. */
const GPtrArray *cluster_at(Cluster *cluster, int64_t now, const Passage *selected);
