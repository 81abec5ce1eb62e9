/* A communicator's virtual topology, as one member sees it. It never changes, so duplicates share it. Members
 * are never reordered. */
#pragma once

#include "sim/coll/neighbours.h"
#include "sim/mpi/comm.h"

/* A g_rc_box. */
typedef struct Topology {
    int kind; /* MPI_CART, MPI_GRAPH or MPI_DIST_GRAPH */
    Neighbours *neighbours;
    struct WholeGraph *graph; /* for MPI_GRAPH: a g_rc_box that the members share */
    bool is_weighted;         /* for MPI_DIST_GRAPH */
    int *weights;             /* of the sources, then of the destinations */
} Topology;

/* Takes over the neighbours. */
Topology *topology_attach(Comm *comm, int kind, Neighbours *neighbours);
void topology_unref(Topology *topology);

/* Rejects the call unless the communicator has a topology of this kind. */
bool arg_topology(Call *call, const Comm *comm, int kind);

/* An array of the ends of edges: each is below `limit`, or MPI_PROC_NULL. */
bool arg_edge_ends(Call *call, const char *name, const int *ends, int length, int limit);

/* Neighbours spell MPI_PROC_NULL as NULL_RANK. */
static inline int32_t neighbour_from_mpi(int member)
{
    return member == MPI_PROC_NULL ? NULL_RANK : member;
}

static inline int neighbour_to_mpi(int32_t member)
{
    return member == NULL_RANK ? MPI_PROC_NULL : member;
}

/* As neighbours_in_graph(), from the program's own lists. */
Neighbours *neighbours_from_mpi(const int *sources, int indegree, const int *destinations, int outdegree);
