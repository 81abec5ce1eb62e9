Mistakes with graph topologies and neighbour collectives.

  $ mpistep cc -g "$TESTDIR/../programs/algorithms/topologies.c" -o topologies
  $ run() { mpistep run -n "${2:-2}" ./topologies "$1" 2>&1 | grep -v 'step through it'; }

  $ run uncrossed_counts
  error[collective-mismatch]: in MPI_Neighbor_alltoallv, rank 0 sends 1 x MPI_INT to rank 1, which expects 2 x MPI_INT
    sends    rank 0  MPI_Neighbor_alltoallv  1 x MPI_INT to rank 1    topologies.c:28 in uncrossed_counts, from topologies.c:82
    expects  rank 1  MPI_Neighbor_alltoallv  2 x MPI_INT from rank 0  topologies.c:28 in uncrossed_counts, from topologies.c:82
    which    collective number 1 on the communicator from topologies.c:9

Counts may differ from edge to edge, even in the plain forms.

  $ run growing_counts 4
  mpistep: no error found in this run of 4 ranks

  $ for mistake in no_topology in_place one_way_graph different_graphs degrees_for_index forgotten_source \
  >     edge_to_nobody some_weights wrong_kind; do run $mistake | grep ^error; done
  error[invalid-argument]: MPI_Neighbor_allgather on rank 0: comm has no topology; use a communicator from MPI_Cart_create, MPI_Graph_create or MPI_Dist_graph_create
  error[invalid-argument]: MPI_Neighbor_alltoall on rank 1: sendbuf is MPI_IN_PLACE, which is not allowed here
  error[invalid-argument]: MPI_Neighbor_allgather on rank 1: the graph of comm has more edges from rank 1 to rank 0 than back; a neighbour collective needs as many each way
  error[invalid-argument]: MPI_Graph_create on rank 1: index and edges differ from those of rank 0; all must pass the whole graph
  error[invalid-argument]: MPI_Graph_create on rank 0: index[1] is 1, which is less than 2; it counts the edges of all nodes so far
  error[invalid-argument]: MPI_Dist_graph_create_adjacent on rank 1: sources has rank 0 less often than that rank's destinations have rank 1; both ends must list each edge
  error[invalid-argument]: MPI_Dist_graph_create on rank 1: destinations[0] is 2, but the graph's ranks run from 0 to 1
  error[invalid-argument]: MPI_Dist_graph_create on rank 1: weights is MPI_UNWEIGHTED, but other edges of the graph have weights
  error[invalid-argument]: MPI_Graph_neighbors_count on rank 1: comm has no graph topology; use the communicator that MPI_Graph_create returned

The standard algorithms are right whatever overtakes.

  $ mpistep cc -g "$TESTDIR/../conformance/neighbor_collectives.c" -o neighbors
  $ echo 'sweep { program = "./neighbors", vary = { ranks = { 1, 2, 4 } }, rules = { overtake { collective = true } } }' >overtake.lua
  $ mpistep test overtake.lua
  ok    overtake.lua:1: sweep from scenario 1: 3 runs, all ok
  3 passed, 0 failed
