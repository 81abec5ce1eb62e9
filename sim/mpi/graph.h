/* Graph topologies, of which every member knows the whole. */
#pragma once

#include "sim/mpi/topology.h"

/* A neighbour collective needs each edge to be listed at both its ends. */
bool arg_symmetric_graph(Call *call, const struct WholeGraph *graph);
