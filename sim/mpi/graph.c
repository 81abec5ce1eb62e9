#include "sim/mpi/graph.h"

#include "generated/implementations.h"
#include "sim/base/text.h"
#include "sim/coll/edge.h"
#include "sim/mpi/conference.h"

#include <string.h>

typedef struct WholeGraph {
    int nodes, edges;
    bool is_filled;
    int author; /* the rank that filled it */
    bool is_lopsided;
    Edge surplus; /* if so, one that is listed more often than its reverse */
    int lists[];  /* the index, then the edges */
} WholeGraph;

static const int *edges_of(const WholeGraph *graph, int node, int *count)
{
    const int first = node ? graph->lists[node - 1] : 0;
    *count = graph->lists[node] - first;
    return graph->lists + graph->nodes + first;
}

static void check_symmetry(WholeGraph *graph)
{
    g_autoptr(GArray) forward = g_array_new(FALSE, FALSE, sizeof(Edge));
    g_autoptr(GArray) backward = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (int node = 0, count; node < graph->nodes; node++) {
        const int *ends = edges_of(graph, node, &count);
        for (int i = 0; i < count; i++) {
            if (ends[i] == MPI_PROC_NULL)
                continue;
            edges_add(forward, (Edge){.from = node, .to = ends[i]});
            edges_add(backward, (Edge){.from = ends[i], .to = node});
        }
    }
    const int excess = edges_find_unpaired(forward, backward, &graph->surplus);
    graph->is_lopsided = excess != 0;
    if (excess < 0)
        graph->surplus = (Edge){.from = graph->surplus.to, .to = graph->surplus.from};
}

bool arg_symmetric_graph(Call *call, const WholeGraph *graph)
{
    const Edge edge = graph->surplus;
    return !graph->is_lopsided ||
           call_reject(call, MPI_ERR_TOPOLOGY,
                       "the graph of comm has more edges from rank %d to rank %d than back; a neighbour "
                       "collective needs as many each way",
                       edge.from, edge.to);
}

static int edge_count(int nnodes, const int *index)
{
    return nnodes ? index[nnodes - 1] : 0;
}

/* Checks the description of a graph, and gives this rank's place in it: MPI_UNDEFINED if it is left over. */
static bool map_to_graph(Call *call, const Comm *comm, int nnodes, const int *index, const int *edges,
                         int *member)
{
    if (!arg_intracomm(call, "comm", comm))
        return false;
    if (nnodes > comm->size)
        return call_reject(call, MPI_ERR_ARG, "nnodes is %d, but the communicator has %d rank%s", nnodes,
                           comm->size, plural(comm->size));
    if (!arg_array(call, "index", index, nnodes))
        return false;
    for (int node = 0; node < nnodes; node++)
        if (index[node] < edge_count(node, index))
            return call_reject(
                call, MPI_ERR_ARG,
                "index[%d] is %d, which is less than %d; it counts the edges of all nodes so far", node,
                index[node], edge_count(node, index));
    if (!arg_edge_ends(call, "edges", edges, edge_count(nnodes, index), nnodes))
        return false;
    *member = comm->member < nnodes ? comm->member : MPI_UNDEFINED;
    return true;
}

/* The first member to come writes the list, and the others must have the same. */
static bool share_list(const WholeGraph *graph, int *shared, const int *own, int length)
{
    const size_t bytes = (size_t)length * sizeof *own;
    if (length && !graph->is_filled)
        memcpy(shared, own, bytes);
    return !length || memcmp(shared, own, bytes) == 0;
}

/* Returns a new reference, or NULL after rejecting the call. */
static WholeGraph *share_graph(Call *call, Comm *comm, int nodes, const int *index, const int *edges)
{
    const int count = edge_count(nodes, index), rank = comm_rank_of(comm, comm->member);
    g_autofree char *terms =
        g_strdup_printf("a graph of %d node%s and %d edge%s", nodes, plural(nodes), count, plural(count));
    if (!conference_agrees(call, comm, terms))
        return NULL;
    WholeGraph *graph = conference_commons(
        call, comm, "topology", sizeof *graph + ((size_t)nodes + (size_t)count) * sizeof(int), NULL);
    if (!share_list(graph, graph->lists, index, nodes) ||
        !share_list(graph, graph->lists + nodes, edges, count)) {
        call_reject(call, MPI_ERR_ARG,
                    "index and edges differ from those of rank %d; all must pass the whole graph",
                    graph->author);
        g_rc_box_release(graph);
        return NULL;
    }
    if (!graph->is_filled) {
        graph->nodes = nodes;
        graph->edges = count;
        graph->author = rank;
        graph->is_filled = true;
        check_symmetry(graph);
    }
    return graph;
}

void mpi_graph_create(Call *call, Comm *comm, int nnodes, const int *index, const int *edges,
                      int reorder G_GNUC_UNUSED, MPI_Comm *newcomm)
{
    int member = MPI_UNDEFINED, degree;
    WholeGraph *graph = map_to_graph(call, comm, nnodes, index, edges, &member)
                            ? share_graph(call, comm, nnodes, index, edges)
                            : NULL;
    if (!graph)
        return;
    Comm *created = comm_split(call, comm, member == MPI_UNDEFINED ? MPI_UNDEFINED : 0, member);
    *newcomm = created ? created->handle : MPI_COMM_NULL;
    if (created) {
        const int *ends = edges_of(graph, member, &degree);
        topology_attach(created, MPI_GRAPH, neighbours_from_mpi(ends, degree, ends, degree))->graph = graph;
    } else {
        g_rc_box_release(graph);
    }
}

void mpi_graph_map(Call *call, Comm *comm, int nnodes, const int *index, const int *edges, int *newrank)
{
    map_to_graph(call, comm, nnodes, index, edges, newrank);
}

/* ---- Queries ---- */

static const WholeGraph *graph_of(Call *call, const Comm *comm)
{
    return arg_topology(call, comm, MPI_GRAPH) ? comm->topology->graph : NULL;
}

/* An array that is too short gets the start of the list. */
static bool give_list(Call *call, const char *name, int *array, int room, const int *list, int length)
{
    if (!arg_array(call, name, array, MIN(room, length)))
        return false;
    for (int i = 0; i < MIN(room, length); i++)
        array[i] = list[i];
    return true;
}

static const int *neighbours_of(Call *call, const Comm *comm, int rank, int *count)
{
    const WholeGraph *graph = graph_of(call, comm);
    if (graph && (rank < 0 || rank >= graph->nodes))
        call_reject(call, MPI_ERR_RANK, "rank is %d, but the graph has %d rank%s", rank, graph->nodes,
                    plural(graph->nodes));
    else if (graph)
        return edges_of(graph, rank, count);
    return NULL;
}

void mpi_graphdims_get(Call *call, Comm *comm, int *nnodes, int *nedges)
{
    const WholeGraph *graph = graph_of(call, comm);
    if (graph) {
        *nnodes = graph->nodes;
        *nedges = graph->edges;
    }
}

void mpi_graph_get(Call *call, Comm *comm, int maxindex, int maxedges, int *index, int *edges)
{
    const WholeGraph *graph = graph_of(call, comm);
    if (graph && give_list(call, "index", index, maxindex, graph->lists, graph->nodes))
        give_list(call, "edges", edges, maxedges, graph->lists + graph->nodes, graph->edges);
}

void mpi_graph_neighbors_count(Call *call, Comm *comm, int rank, int *nneighbors)
{
    neighbours_of(call, comm, rank, nneighbors);
}

void mpi_graph_neighbors(Call *call, Comm *comm, int rank, int maxneighbors, int *neighbors)
{
    int count;
    const int *list = neighbours_of(call, comm, rank, &count);
    if (list)
        give_list(call, "neighbors", neighbors, maxneighbors, list, count);
}
