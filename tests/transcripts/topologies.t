Mistakes with graph topologies and neighbour collectives.

  $ mpistep cc -g "$TESTDIR/../programs/algorithms/topologies.c" -o topologies
  $ run() { mpistep run -n "${2:-2}" ./topologies "$1" 2>&1 | grep -v 'repeat it'; }

  $ run uncrossed_counts

Counts may differ from edge to edge, even in the plain forms.

  $ run growing_counts 4

  $ for mistake in no_topology in_place one_way_graph different_graphs degrees_for_index forgotten_source \
  >     edge_to_nobody some_weights wrong_kind; do run $mistake | grep ^error; done

The standard algorithms are right whatever overtakes.

  $ mpistep cc -g "$TESTDIR/../conformance/neighbor_collectives.c" -o neighbors
  $ echo 'sweep { program = "./neighbors", vary = { ranks = { 1, 2, 4 } }, rules = { overtake { collective = true } } }' >overtake.lua
  $ mpistep test overtake.lua
