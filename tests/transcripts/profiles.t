The profiles give what Open MPI 4.1.4 and MPICH 4.0.2 were measured to give.

  $ for name in columns neighbors eager; do mpistep cc -g "$TESTDIR/../programs/libraries/$name.c" -o $name; done
  $ brief() { mpistep run "$@" 2>report; echo "exit $?"; grep '^[a-z]*\[' report; true; }

Broadcasts of a million floats. The argument is the rank that has them as one vector.

  $ brief -n 2 --library openmpi ./columns 0
  success, 1000000 floats
  exit 0
  note[portability]: this MPI_Bcast is legal, but Open MPI 2.1 gets it wrong
  $ brief -n 2 --library openmpi ./columns 1
  success, 1000000 floats
  exit 0
  note[portability]: this MPI_Bcast is legal, but Open MPI 2.1 gets it wrong
  $ brief -n 16 --library openmpi ./columns 0
  exit 1
  error[wrong-result]: Open MPI 4.1 gets a legal MPI_Bcast wrong: rank 0 sends 4000000 bytes to a receive of 2000000 on rank 8
  $ brief -n 16 --library openmpi ./columns 1
  success, 0 floats
  exit 1
  error[wrong-result]: Open MPI 4.1 gets a legal MPI_Bcast wrong: rank 0 hangs in a receive of a message that rank 1 never sends
  $ brief -n 2 --library mpich ./columns 0
  success, 1000000 floats
  exit 0
  note[portability]: this MPI_Bcast is legal, but Open MPI 2.1 gets it wrong
  $ brief -n 2 --library mpich ./columns 1
  success, 1000000 floats
  exit 0
  note[portability]: this MPI_Bcast is legal, but Open MPI 2.1 gets it wrong

  $ forced() { brief -n 2 --library openmpi --algorithm "bcast=pipeline-elements,segment=$1" ./columns "${@:2}"; }
  $ forced 0 0
  success, 1000000 floats
  exit 0
  $ forced 131072 0
  exit 1
  error[wrong-result]: the algorithm pipeline-elements gets a legal MPI_Bcast wrong: rank 0 sends 4000000 bytes to a receive of 131072 on rank 1
  $ forced 131072 0 returns
  MPI_ERR_TRUNCATE, 32768 floats
  exit 1
  error[wrong-result]: the algorithm pipeline-elements gets a legal MPI_Bcast wrong: rank 0 sends 4000000 bytes to a receive of 131072 on rank 1
  $ forced 131072 1
  success, 32768 floats
  exit 1
  error[wrong-result]: the algorithm pipeline-elements gets a legal MPI_Bcast wrong: rank 0 hangs in a send that rank 1 never receives
  $ forced 1024 1
  success, 256 floats
  exit 1
  error[wrong-result]: the algorithm pipeline-elements gets a legal MPI_Bcast wrong: rank 0 sends only 1024 bytes to a receive of 4000000 on rank 1, and nothing notices
  $ forced 131072 -1
  success, 1000000 floats
  exit 0

What rank 0 gets from its neighbours on periodic grids. Calls that get the same share a line.

  $ table() {
  >     for grid in 1 2 3 1x1 2x1 2x1x1; do
  >         mpistep run -n "${grid:0:1}" --library "$1" ./neighbors ${grid//x/ } 2>report >blocks
  >         echo "$grid: $(grep -c '^error\[wrong-result' report) wrong, $(grep -c ^note report) noted"
  >         awk '{ call = $1; $1 = ""; if (!($0 in calls)) order[++n] = $0; calls[$0] = calls[$0] " " call }
  >              END { for (i = 1; i <= n; i++) print " " order[i] " " calls[order[i]] }' blocks
  >     done
  > }
  $ table standard
  1: 0 wrong, 6 noted
    101 100  alltoall alltoallv alltoallw ialltoall ialltoallv ialltoallw
    100 100  allgather iallgather
  2: 0 wrong, 6 noted
    201 200  alltoall alltoallv alltoallw ialltoall ialltoallv ialltoallw
    200 200  allgather iallgather
  3: 0 wrong, 0 noted
    301 200  alltoall alltoallv alltoallw ialltoall ialltoallv ialltoallw
    300 200  allgather iallgather
  1x1: 0 wrong, 6 noted
    101 100 103 102  alltoall alltoallv alltoallw ialltoall ialltoallv ialltoallw
    100 100 100 100  allgather iallgather
  2x1: 0 wrong, 6 noted
    201 200 103 102  alltoall alltoallv alltoallw ialltoall ialltoallv ialltoallw
    200 200 100 100  allgather iallgather
  2x1x1: 0 wrong, 6 noted
    201 200 103 102 105 104  alltoall alltoallv alltoallw ialltoall ialltoallv ialltoallw
    200 200 100 100 100 100  allgather iallgather
  $ table openmpi
  1: 3 wrong, 3 noted
    101 100  alltoall alltoallv alltoallw
    100 100  allgather iallgather
    100 101  ialltoall ialltoallv ialltoallw
  2: 3 wrong, 3 noted
    201 200  alltoall alltoallv alltoallw
    200 200  allgather iallgather
    200 201  ialltoall ialltoallv ialltoallw
  3: 0 wrong, 0 noted
    301 200  alltoall alltoallv alltoallw ialltoall ialltoallv ialltoallw
    300 200  allgather iallgather
  1x1: 3 wrong, 3 noted
    101 100 103 102  alltoall alltoallv alltoallw
    100 100 100 100  allgather iallgather
    100 101 102 103  ialltoall ialltoallv ialltoallw
  2x1: 3 wrong, 3 noted
    201 200 103 102  alltoall alltoallv alltoallw
    200 200 100 100  allgather iallgather
    200 201 102 103  ialltoall ialltoallv ialltoallw
  2x1x1: 3 wrong, 3 noted
    201 200 103 102 105 104  alltoall alltoallv alltoallw
    200 200 100 100 100 100  allgather iallgather
    200 201 102 103 104 105  ialltoall ialltoallv ialltoallw
  $ table mpich
  1: 4 wrong, 2 noted
    101 100  alltoall ialltoall
    100 101  alltoallv alltoallw ialltoallv ialltoallw
    100 100  allgather iallgather
  2: 4 wrong, 2 noted
    201 200  alltoall ialltoall
    200 201  alltoallv alltoallw ialltoallv ialltoallw
    200 200  allgather iallgather
  3: 0 wrong, 0 noted
    301 200  alltoall alltoallv alltoallw ialltoall ialltoallv ialltoallw
    300 200  allgather iallgather
  1x1: 6 wrong, 0 noted
    103 102 101 100  alltoall ialltoall
    100 101 102 103  alltoallv alltoallw ialltoallv ialltoallw
    100 100 100 100  allgather iallgather
  2x1: 4 wrong, 2 noted
    201 200 103 102  alltoall ialltoall
    200 201 102 103  alltoallv alltoallw ialltoallv ialltoallw
    200 200 100 100  allgather iallgather
  2x1x1: 6 wrong, 0 noted
    201 200 105 104 103 102  alltoall ialltoall
    200 201 102 103 104 105  alltoallv alltoallw ialltoallv ialltoallw
    200 200 100 100 100 100  allgather iallgather
  $ brief -n 2 --library openmpi-2.1 ./neighbors 2 | grep '^i*all'
  alltoall 200 201
  alltoallv 200 201
  alltoallw 200 201
  allgather 200 200
  ialltoall 200 201
  ialltoallv 200 201
  ialltoallw 200 201
  iallgather 200 200

Eager limits, within a host and between hosts; in a scenario too; and --eager-limit wins wherever it stands.

  $ buffers() { for size in "$1" $(($1 + 1)); do mpistep run -n 2 "${@:2}" ./eager $size 2>&1 | grep -o 'no error\|limit of [^,]*'; done; }
  $ buffers 4040 --library openmpi --per-host 2
  no error
  limit of 4040
  $ buffers 12232 --library openmpi --per-host 1
  no error
  limit of 12232
  $ buffers 4040 --library openmpi-2.1 --per-host 2 --rule 'delay { by = "1us" }'
  no error
  limit of 4040
  $ buffers 8255 --library mpich --per-host 2
  no error
  limit of 8255
  $ buffers 100 --eager-limit 100 --library openmpi --per-host 2
  no error
  limit of 100

A note fails no run, and its command shows the fault.

  $ mpistep run -n 2 --strict --library standard ./columns 0
  success, 1000000 floats
  note[portability]: this MPI_Bcast is legal, but Open MPI 2.1 gets it wrong
    call      rank 0  MPI_Bcast        1 x vector(1000000, 1, 2, MPI_FLOAT), root 0
                                                              columns.c:26 in main
    call      rank 1  MPI_Bcast  1000000 x MPI_FLOAT, root 0  columns.c:26 in main
    effect    under Open MPI 2.1, rank 0 sends 4000000 bytes to a receive of 131072 on rank 1
    avoid it  pack the data, so that all ranks pass the same count and datatype
    see it    mpistep run --library openmpi-2.1 -n 2 --strict ./columns 0
  mpistep: no error found in this run of 2 ranks
  $ eval "$(mpistep run -n 2 --library mpich ./columns 1 2>&1 | sed -n 's/^  see it *//p')"
  success, 32768 floats
  error[wrong-result]: Open MPI 2.1 gets a legal MPI_Bcast wrong: rank 0 hangs in a send that rank 1 never receives
    call      rank 0  MPI_Bcast  1000000 x MPI_FLOAT, root 0  columns.c:26 in main
    call      rank 1  MPI_Bcast        1 x vector(1000000, 1, 2, MPI_FLOAT), root 0
                                                              columns.c:26 in main
    blame     the algorithm, not the program, which is legal: calls and type signatures match
    uses      rank 0: pipeline-elements,segment=128KiB (openmpi-2.1.lua:16)
    uses      rank 1: binomial-elements (openmpi-2.1.lua:14)
    send      rank 0 sends input bytes 131072-262143 to rank 1 (phase 1, send to children)
    steps     rank 0 sends to rank 1     | rank 1 receives from rank 0
              30 x 131072 bytes at 0     | 1 x 4000000 bytes at 0
              1 x 67840 bytes at 3932160 |
    avoid it  in the program: pack the data, so that all ranks pass the same count and datatype
    avoid it  in the library: --algorithm bcast=pipeline,segment=128KiB
    avoid it  in the library: --algorithm bcast=pipeline-elements,segment=0
    step through it: mpistep debug --library openmpi-2.1 -n 2 ./columns 1
  [1]

A profile of one's own, in a scenario beside it.

  $ mkdir site && cp "$BUILD/share/mpistep/libraries/openmpi-2.1.lua" site/mended.lua
  $ sed -i 's/-elements//; s/ or count <= 1//' site/mended.lua
  $ echo 'scenario { library = "mended.lua", algorithm = { "reduce=chain,radix=2", "barrier=linear" } }' >site/run.lua
  $ brief -n 2 --scenario site/run.lua ./columns 0
  success, 1000000 floats
  exit 0
  note[portability]: this MPI_Bcast is legal, but Open MPI 2.1 gets it wrong

Bad input.

  $ mpistep run --library site/mended.lua --json site/mended.lua ./columns 0
  mpistep: --json site/mended.lua would overwrite an input of the run
  [2]
  $ mpistep run --library openmp ./columns 0
  mpistep: --library: there is no library 'openmp'; the choice is: mpich, openmpi, openmpi-2.1, standard, or a profile's FILE.lua
  [2]
  $ mpistep run --library absent.lua ./columns 0
  mpistep: --library: cannot read the library profile absent.lua: No such file or directory
  [2]
  $ for choice in pipeline bcst=linear bcast=pipline bcast=pipeline,segment=big bcast=linear,radix=2 ''; do
  >     mpistep run --algorithm "$choice" ./columns 0
  > done
  mpistep: --algorithm: 'pipeline' is not COLLECTIVE=NAME, as in bcast=pipeline,segment=64KiB
  mpistep: --algorithm: there is no collective 'bcst'; did you mean bcast?
  mpistep: --algorithm: there is no bcast algorithm 'pipline'; did you mean pipeline?
  mpistep: --algorithm: segment must be a size, such as 8KiB, or 0 for whole messages
  mpistep: --algorithm: there is no linear parameter 'radix'; the choice is: none
  mpistep: --algorithm: '' is not COLLECTIVE=NAME, as in bcast=pipeline,segment=64KiB
  [2]
  $ profile() { printf '%s\n' 'library { title = "Ours" }' "$@" >ours.lua; mpistep run -n 2 --library ours.lua ./columns 0; }
  $ profile 'use { bcast = "linear", when = "rank < 4" }'
  mpistep: --library: ours.lua:2: when: there is no quantity 'rank'; did you mean ranks?
  [2]
  $ profile 'use {' 'bcast = "linear",' 'when = "bytes < 4,096" }'
  mpistep: --library: ours.lua:4: when: expected 'and' or 'or', not ','
  [2]
  $ profile 'use { bcast = "tree" }'
  mpistep: --library: ours.lua:2: bcast: there is no bcast algorithm 'tree'; the choice is: binomial, linear, knomial, binary, chain, pipeline, split-binary, scatter-doubling, scatter-ring, by-host, by-switch, binomial-elements, knomial-elements, binary-elements, chain-elements, pipeline-elements, split-binary-elements, scatter-doubling-elements
  [2]
  $ profile 'use { broadcast = "linear" }'
  mpistep: --library: ours.lua:2: use has no key "broadcast"; did you mean "bcast"?
  [2]
  $ profile 'use { bcast = "linear", reduce = "linear" }'
  mpistep: --library: ours.lua:2: reduce: a rule is for one collective, and this has bcast too
  [2]
  $ profile 'use { when = "odd" }'
  mpistep: --library: ours.lua:2: use needs a collective and its algorithm, as in use { bcast = "binomial" }
  [2]
  $ profile 'use { bcast = "linear" }' 'use { bcast = "binary", when = "odd" }'
  mpistep: --library: ours.lua:3: bcast: this rule can never apply, since the one on line 2 has no `when`
  [2]
  $ profile 'for _ = 1, 600 do use { bcast = "linear", when = "odd" } end'
  mpistep: --library: ours.lua:2: when: a profile has at most 512 rules, counting one for each 'or'
  [2]
  $ profile 'library { title = "Again" }'
  mpistep: --library: ours.lua:2: a file describes just one library
  [2]
  $ profile 'os.remove("ours.lua")'
  mpistep: --library: ours.lua:2: attempt to index a nil value (global 'os'); a script has no access to files, commands or the clock
  [2]
  $ echo 'library { title = "Ours", eager_limit = "much" }' >ours.lua; mpistep run --library ours.lua ./columns 0
  mpistep: --library: ours.lua:1: eager_limit: "much" is not a size such as 4096, "64KiB" or "inf"
  [2]
  $ : >ours.lua; mpistep run --library ours.lua ./columns 0
  mpistep: --library: ours.lua: a profile must call library { title = "..." }
  [2]
