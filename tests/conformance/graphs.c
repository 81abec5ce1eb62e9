/*
 * Graph and distributed-graph topologies, and their queries.
 * ranks: 4 5
 */
#include "expect.h"

enum { NODES = 4, EDGES = 8 };

/* Two edges join nodes 0 and 1, one joins 0 and 3, and node 2 has two to itself. */
static const int INDEX[NODES] = {3, 5, 7, 8}, ENDS[EDGES] = {1, 3, 1, 0, 0, 2, 2, 0};

static int topology_of(MPI_Comm comm)
{
    int topology;
    MPI_Topo_test(comm, &topology);
    return topology;
}

static void expect_whole_graph(MPI_Comm graph)
{
    int nodes, edges, index[NODES], ends[EDGES];
    EXPECT_EQ(topology_of(graph), MPI_GRAPH);
    MPI_Graphdims_get(graph, &nodes, &edges);
    EXPECT(nodes == NODES && edges == EDGES);
    MPI_Graph_get(graph, NODES, EDGES, index, ends);
    expect_ints(HERE("index"), index, INDEX, NODES);
    expect_ints(HERE("ends"), ends, ENDS, EDGES);

    for (int node = 0, first = 0; node < NODES; first = INDEX[node++]) {
        MPI_Graph_neighbors_count(graph, node, &edges);
        EXPECT_EQ(edges, INDEX[node] - first);
        MPI_Graph_neighbors(graph, node, edges, ends);
        expect_ints(HERE("ends"), ends, ENDS + first, edges);
    }
}

static void graph_and_its_copies(void)
{
    int place;
    MPI_Comm graph, copy, part;
    MPI_Graph_map(MPI_COMM_WORLD, NODES, INDEX, ENDS, &place);
    EXPECT_EQ(place, rank < NODES ? rank : MPI_UNDEFINED);
    MPI_Graph_create(MPI_COMM_WORLD, NODES, INDEX, ENDS, false, &graph);
    EXPECT_EQ(graph == MPI_COMM_NULL, rank >= NODES);
    if (graph == MPI_COMM_NULL)
        return;
    expect_whole_graph(graph);
    MPI_Comm_dup(graph, &copy);
    MPI_Comm_split(graph, 0, 0, &part);
    MPI_Comm_free(&graph);
    expect_whole_graph(copy);
    EXPECT_EQ(topology_of(part), MPI_UNDEFINED);
    MPI_Comm_free(&copy);
    MPI_Comm_free(&part);
}

static void empty_graph(void)
{
    MPI_Comm graph;
    MPI_Graph_create(MPI_COMM_WORLD, 0, INDEX, ENDS, false, &graph);
    EXPECT(graph == MPI_COMM_NULL);
}

static void expect_degrees(MPI_Comm graph, int in, int out, bool has_weights)
{
    int indegree, outdegree, weighted;
    EXPECT_EQ(topology_of(graph), MPI_DIST_GRAPH);
    MPI_Dist_graph_neighbors_count(graph, &indegree, &outdegree, &weighted);
    EXPECT_EQ(indegree, in);
    EXPECT_EQ(outdegree, out);
    EXPECT_EQ(weighted != 0, has_weights);
}

static void adjacent_lists_keep_their_order(void)
{
    int sources[2], destinations[2], in_weights[2], out_weights[2];
    MPI_Comm graph;
    MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, 2, INTS(next, previous), INTS(5, 7), 2,
                                   INTS(next, previous), INTS(7, 5), MPI_INFO_NULL, false, &graph);
    expect_degrees(graph, 2, 2, true);
    MPI_Dist_graph_neighbors(graph, 2, sources, in_weights, 2, destinations, out_weights);
    EXPECT_INTS(sources, next, previous);
    EXPECT_INTS(in_weights, 5, 7);
    EXPECT_INTS(destinations, next, previous);
    EXPECT_INTS(out_weights, 7, 5);

    if (!UNDER_MPICH) { /* which rejects arrays that are too short */
        fill_untouched(sources, 2);
        MPI_Dist_graph_neighbors(graph, 1, sources, MPI_UNWEIGHTED, 0, destinations, MPI_UNWEIGHTED);
        EXPECT_INTS(sources, next, UNTOUCHED);
    }
    MPI_Comm_free(&graph);
}

static void one_rank_describes_a_ring(void)
{
    int sources[MAX_RANKS], degrees[MAX_RANKS], destinations[MAX_RANKS], weights[MAX_RANKS];
    for (int node = 0; node < ranks; node++) {
        sources[node] = node;
        degrees[node] = 1;
        destinations[node] = (node + 1) % ranks;
        weights[node] = 10 + node;
    }
    MPI_Comm graph;
    MPI_Dist_graph_create(MPI_COMM_WORLD, rank == 1 ? ranks : 0, sources, degrees, destinations,
                          rank == 1 ? weights : MPI_WEIGHTS_EMPTY, MPI_INFO_NULL, false, &graph);
    expect_degrees(graph, 1, 1, true);
    MPI_Dist_graph_neighbors(graph, 1, sources, &weights[0], 1, destinations, &weights[1]);
    EXPECT(sources[0] == previous && destinations[0] == next);
    EXPECT_INTS(weights, 10 + previous, 10 + rank);
    MPI_Comm_free(&graph);
}

static void all_name_the_same_edge(void)
{
    MPI_Comm graph;
    MPI_Dist_graph_create(MPI_COMM_WORLD, 1, INTS(2), INTS(1), INTS(0), MPI_UNWEIGHTED, MPI_INFO_NULL, false,
                          &graph);
    expect_degrees(graph, rank == 0 ? ranks : 0, rank == 2 ? ranks : 0, false);
    MPI_Comm_free(&graph);
}

static void only_the_constant_means_unweighted(void)
{
    for (int is_weighted = 0; is_weighted < 2; is_weighted++) {
        MPI_Comm graph;
        int indegree, outdegree, reported;
        MPI_Dist_graph_create(MPI_COMM_WORLD, 0, NULL, NULL, NULL, is_weighted ? NULL : MPI_UNWEIGHTED,
                              MPI_INFO_NULL, false, &graph);
        MPI_Dist_graph_neighbors_count(graph, &indegree, &outdegree, &reported);
        EXPECT_EQ(reported, is_weighted);
        MPI_Comm_free(&graph);
    }
}

int main(void)
{
    return RUN_TESTS(only_the_constant_means_unweighted, graph_and_its_copies, empty_graph,
                     adjacent_lists_keep_their_order, one_rank_describes_a_ring, all_name_the_same_edge);
}
