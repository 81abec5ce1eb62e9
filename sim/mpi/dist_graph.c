/* Distributed-graph topologies, of which each member knows only its own edges.
 *
 * Before the split, members post the edges that they know of to both ends' lists, in memory that they share.
 */
#include "generated/implementations.h"
#include "sim/coll/edge.h"
#include "sim/mpi/conference.h"
#include "sim/mpi/stock.h"
#include "sim/mpi/topology.h"

/* Members without edges often pass whatever is at hand, so those with edges decide. */
typedef enum { SAID_NOTHING, SAID_WEIGHTED_BUT_EMPTY, SAID_WEIGHTED, SAID_UNWEIGHTED } Weighting;

typedef struct {
    int size;
    Weighting weighting;
    struct {
        GArray *incoming, *outgoing; /* of Edge, whose order is the member that posted it */
    } members[];
} Board;

static void clear_board(void *box)
{
    Board *board = box;
    for (int member = 0; member < board->size; member++) {
        g_array_unref(board->members[member].incoming);
        g_array_unref(board->members[member].outgoing);
    }
}

static void board_release(Board *board)
{
    g_rc_box_release_full(board, clear_board);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Board, board_release)

static Board *join_board(Call *call, Comm *comm)
{
    Board *board = conference_commons(
        call, comm, "topology", sizeof *board + (size_t)comm->size * sizeof *board->members, clear_board);
    for (; board->size < comm->size; board->size++) {
        board->members[board->size].incoming = g_array_new(FALSE, FALSE, sizeof(Edge));
        board->members[board->size].outgoing = g_array_new(FALSE, FALSE, sizeof(Edge));
    }
    return board;
}

static void post_edge(Board *board, Edge edge)
{
    edges_add(board->members[edge.from].outgoing, edge);
    if (edge.to != MPI_PROC_NULL)
        edges_add(board->members[edge.to].incoming, edge);
}

/* SMPI's mpi.h has the null pointer for it. */
static bool is_unweighted(const int *weights)
{
    return !weights || weights == MPI_UNWEIGHTED;
}

static bool arg_weights(Call *call, Board *board, const char *name, const int *weights, int length)
{
    const bool is_weighted = !is_unweighted(weights);
    if (!length) {
        const bool is_empty_array = is_weighted || (!weights && !stock_is_program());
        board->weighting = MAX(board->weighting, is_empty_array ? SAID_WEIGHTED_BUT_EMPTY : SAID_NOTHING);
        return true;
    }
    if (weights == MPI_WEIGHTS_EMPTY)
        return call_reject(call, MPI_ERR_ARG, "%s is MPI_WEIGHTS_EMPTY, but there are edges to weigh", name);
    if (board->weighting == (is_weighted ? SAID_UNWEIGHTED : SAID_WEIGHTED))
        return call_reject(call, MPI_ERR_ARG, "%s %s MPI_UNWEIGHTED, but other edges of the graph have %s",
                           name, is_weighted ? "is not" : "is", is_weighted ? "no weights" : "weights");
    board->weighting = is_weighted ? SAID_WEIGHTED : SAID_UNWEIGHTED;
    for (int i = 0; is_weighted && i < length; i++)
        if (weights[i] < 0)
            return call_reject(call, MPI_ERR_ARG, "%s[%d] is %d; it must not be negative", name, i,
                               weights[i]);
    return true;
}

static int weight_at(const int *weights, int index)
{
    return is_unweighted(weights) ? 1 : weights[index];
}

/* The member's edges are in the order of its blocks, and their values are weights. */
static MPI_Comm attach_edges(Call *call, Comm *comm, const Board *board, const GArray *incoming,
                             const GArray *outgoing, Info *hints)
{
    const int indegree = (int)incoming->len, outdegree = (int)outgoing->len;
    g_autofree int *ends = g_new(int, indegree + outdegree + 1);
    int *weights = g_new(int, indegree + outdegree + 1);
    for (int i = 0; i < indegree + outdegree; i++) {
        const Edge edge = i < indegree ? edge_at(incoming, i) : edge_at(outgoing, i - indegree);
        ends[i] = i < indegree ? edge.from : edge.to;
        weights[i] = edge.value;
    }
    Topology *topology = topology_attach(comm, MPI_DIST_GRAPH,
                                         neighbours_from_mpi(ends, indegree, ends + indegree, outdegree));
    topology->weights = weights;
    topology->is_weighted = board->weighting == SAID_WEIGHTED || board->weighting == SAID_WEIGHTED_BUT_EMPTY;
    mpi_comm_set_info(call, comm, hints);
    return comm->handle;
}

static bool arg_sources(Call *call, const Comm *comm, int n, const int *sources, const int *degrees,
                        int *edges)
{
    if (!arg_edge_ends(call, "sources", sources, n, comm->size) || !arg_counts(call, "degrees", degrees, n))
        return false;
    for (int i = 0; i < n; i++) {
        if (sources[i] == MPI_PROC_NULL)
            return call_reject(call, MPI_ERR_RANK, "sources[%d] is MPI_PROC_NULL, which has no edges", i);
        if (__builtin_add_overflow(*edges, degrees[i], edges))
            return call_reject(call, MPI_ERR_ARG, "the degrees add up to more than %d", INT_MAX);
    }
    return true;
}

void mpi_dist_graph_create(Call *call, Comm *comm, int n, const int *sources, const int *degrees,
                           const int *destinations, const int *weights, Info *hints,
                           int reorder G_GNUC_UNUSED, MPI_Comm *newcomm)
{
    int edges = 0;
    if (!arg_intracomm(call, "comm", comm) || !arg_sources(call, comm, n, sources, degrees, &edges) ||
        !arg_edge_ends(call, "destinations", destinations, edges, comm->size))
        return;
    g_autoptr(Board) board = join_board(call, comm);
    if (!arg_weights(call, board, "weights", weights, edges))
        return;
    for (int i = 0, next = 0; i < n; i++)
        for (const int end = next + degrees[i]; next < end; next++)
            post_edge(board, (Edge){sources[i], destinations[next], comm->member, weight_at(weights, next)});

    Comm *created = comm_split(call, comm, 0, 0);
    GArray *incoming = board->members[comm->member].incoming,
           *outgoing = board->members[comm->member].outgoing;
    edges_sort(incoming);
    edges_sort(outgoing);
    *newcomm = attach_edges(call, created, board, incoming, outgoing, hints);
}

/* `posted` are the edges to this member that their sources know of. */
static bool sources_agree(Call *call, const GArray *incoming, GArray *posted)
{
    g_autoptr(GArray) listed = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (unsigned i = 0; i < incoming->len; i++)
        if (edge_at(incoming, i).from != MPI_PROC_NULL)
            edges_add(listed, edge_at(incoming, i));
    Edge edge;
    const int excess = edges_find_unpaired(listed, posted, &edge);
    return !excess || call_reject(call, MPI_ERR_TOPOLOGY,
                                  "sources has rank %d %s often than that rank's destinations have rank %d; "
                                  "both ends must list each edge",
                                  edge.from, excess > 0 ? "more" : "less", edge.to);
}

void mpi_dist_graph_create_adjacent(Call *call, Comm *comm, int indegree, const int *sources,
                                    const int *sourceweights, int outdegree, const int *destinations,
                                    const int *destweights, Info *hints, int reorder G_GNUC_UNUSED,
                                    MPI_Comm *newcomm)
{
    if (!arg_intracomm(call, "comm", comm) ||
        !arg_edge_ends(call, "sources", sources, indegree, comm->size) ||
        !arg_edge_ends(call, "destinations", destinations, outdegree, comm->size))
        return;
    g_autoptr(Board) board = join_board(call, comm);
    if (!arg_weights(call, board, "sourceweights", sourceweights, indegree) ||
        !arg_weights(call, board, "destweights", destweights, outdegree))
        return;
    const int member = comm->member;
    g_autoptr(GArray) incoming = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (int i = 0; i < indegree; i++)
        edges_add(incoming, (Edge){sources[i], member, member, weight_at(sourceweights, i)});
    for (int i = 0; i < outdegree; i++)
        post_edge(board, (Edge){member, destinations[i], member, weight_at(destweights, i)});

    Comm *created = comm_split(call, comm, 0, 0);
    if (sources_agree(call, incoming, board->members[member].incoming))
        *newcomm = attach_edges(call, created, board, incoming, board->members[member].outgoing, hints);
}

/* ---- Queries ---- */

void mpi_dist_graph_neighbors_count(Call *call, Comm *comm, int *indegree, int *outdegree, int *weighted)
{
    if (!arg_topology(call, comm, MPI_DIST_GRAPH))
        return;
    *indegree = comm->topology->neighbours->indegree;
    *outdegree = comm->topology->neighbours->outdegree;
    *weighted = comm->topology->is_weighted;
}

/* Arrays that are too short get the start of the lists. */
static bool give_edges(Call *call, const Topology *topology, bool is_incoming, int room, int *ends,
                       int *weights)
{
    const Neighbours *neighbours = topology->neighbours;
    const int count = MIN(room, is_incoming ? neighbours->indegree : neighbours->outdegree);
    if (!arg_array(call, is_incoming ? "sources" : "destinations", ends, count))
        return false;
    for (int i = 0; i < count; i++) {
        ends[i] = neighbour_to_mpi(is_incoming ? neighbours->sources[i] : neighbours->destinations[i]);
        if (topology->is_weighted && !is_unweighted(weights) && weights != MPI_WEIGHTS_EMPTY)
            weights[i] = topology->weights[is_incoming ? i : neighbours->indegree + i];
    }
    return true;
}

void mpi_dist_graph_neighbors(Call *call, Comm *comm, int maxindegree, int *sources, int *sourceweights,
                              int maxoutdegree, int *destinations, int *destweights)
{
    if (arg_topology(call, comm, MPI_DIST_GRAPH) &&
        give_edges(call, comm->topology, true, maxindegree, sources, sourceweights))
        give_edges(call, comm->topology, false, maxoutdegree, destinations, destweights);
}
