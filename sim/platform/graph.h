/* The switches of a platform and the trunks between them, for finding paths. */
#pragma once

#include "sim/platform/fabric.h"

/* One end of a trunk. */
typedef struct {
    int neighbour, cable;
} Port;

typedef struct {
    int switches;
    GArray **ports; /* of Port, by switch; ordered by neighbour, so parallel cables are adjacent */
    GArray **hosts; /* of int, by switch: those that it serves first, ascending */
} Graph;

void graph_init(Graph *graph, const Platform *platform);
void graph_clear(Graph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Graph, graph_clear)

static inline Port graph_port(const Graph *graph, int at, unsigned index)
{
    return g_array_index(graph->ports[at], Port, index);
}

/* How many ports, from the one at `index` on, lead to the same neighbour. */
unsigned graph_bundle(const Graph *graph, int at, unsigned index);

enum { UNREACHED = -1 };

/* A new array of UNREACHED for each switch. */
int *graph_new_distances(const Graph *graph);

/* Spreads breadth first from the switches in `reached` (of int), which get distance 0, over those that are
 * still UNREACHED. Appends these to `reached`. */
void graph_spread(const Graph *graph, GArray *reached, int *distances);

/* A new array: each switch's distance from the nearest one that has a host plugged in. */
int *graph_levels(const Graph *graph, const Platform *platform);

/* The next trunk on a shortest path to where `distances` is 0. Successive values of `*key` take turns among
 * equal paths; what is left of it is for the next step. */
Port graph_step(const Graph *graph, int at, const int *distances, unsigned *key);
