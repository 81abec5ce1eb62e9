#include "sim/mpi/topology.h"

#include "generated/implementations.h"

Topology *topology_attach(Comm *comm, int kind, Neighbours *neighbours)
{
    comm->topology = g_rc_box_new(Topology);
    *comm->topology = (Topology){.kind = kind, .neighbours = neighbours};
    return comm->topology;
}

static void clear_topology(void *box)
{
    Topology *topology = box;
    g_free(topology->neighbours);
    g_clear_pointer(&topology->graph, g_rc_box_release);
    g_free(topology->weights);
}

void topology_unref(Topology *topology)
{
    g_rc_box_release_full(topology, clear_topology);
}

bool arg_topology(Call *call, const Comm *comm, int kind)
{
    static const struct {
        const char *name, *constructor;
    } KINDS[] = {[MPI_CART] = {"Cartesian", "MPI_Cart_create"},
                 [MPI_GRAPH] = {"graph", "MPI_Graph_create"},
                 [MPI_DIST_GRAPH] = {"distributed-graph", "MPI_Dist_graph_create or its adjacent form"}};
    return (comm->topology && comm->topology->kind == kind) ||
           call_reject(call, MPI_ERR_TOPOLOGY,
                       "comm has no %s topology; use the communicator that %s returned", KINDS[kind].name,
                       KINDS[kind].constructor);
}

bool arg_edge_ends(Call *call, const char *name, const int *ends, int length, int limit)
{
    if (!arg_array(call, name, ends, length))
        return false;
    for (int i = 0; i < length; i++)
        if (ends[i] != MPI_PROC_NULL && (ends[i] < 0 || ends[i] >= limit))
            return call_reject(call, MPI_ERR_RANK, "%s[%d] is %d, but the graph's ranks run from 0 to %d",
                               name, i, ends[i], limit - 1);
    return true;
}

Neighbours *neighbours_from_mpi(const int *sources, int indegree, const int *destinations, int outdegree)
{
    g_autofree int32_t *ends = g_new(int32_t, (size_t)indegree + (size_t)outdegree + 1);
    for (int i = 0; i < indegree; i++)
        ends[i] = neighbour_from_mpi(sources[i]);
    for (int i = 0; i < outdegree; i++)
        ends[indegree + i] = neighbour_from_mpi(destinations[i]);
    return neighbours_in_graph(ends, indegree, ends + indegree, outdegree);
}

void mpi_topo_test(Call *call G_GNUC_UNUSED, Comm *comm, int *status)
{
    *status = comm->topology ? comm->topology->kind : MPI_UNDEFINED;
}
