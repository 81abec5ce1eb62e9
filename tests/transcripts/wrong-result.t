Who is to blame when a collective goes wrong under a faulty algorithm.

  $ mpistep cc -g "$TESTDIR/../programs/libraries/blame.c" -o blame
  $ run() { mpistep run -n "$1" --algorithm bcast=pipeline-elements,segment=1KiB "${@:3}" ./blame "$2"; }
  $ brief() { run "$@" 2>&1 | grep '^[^ ]\|^  \(seen\|note\|blame\)'; }

The program, when its ranks disagree or deadlock by themselves.

  $ brief 2 mismatch
  error[collective-mismatch]: MPI_Bcast has 1 x contiguous(4096, MPI_INT) on rank 0, but 4095 x MPI_INT on rank 1
  $ brief 3 own_deadlock --eager-limit 0
  error[deadlock]: ranks 0,2 wait for each other

The algorithm, once, in the ranks of MPI_COMM_WORLD, and not again for what follows.

  $ brief 2 repeated
  error[wrong-result]: the algorithm pipeline-elements gets a legal MPI_Bcast wrong: rank 0 sends only 1024 bytes to a receive of 16384 on rank 1, and nothing notices
    blame     the algorithm, not the program, which is legal: calls and type signatures match
    seen      50 times, on rank 1
  $ brief 2 repeated --eager-limit 0
  error[wrong-result]: the algorithm pipeline-elements gets a legal MPI_Bcast wrong: rank 0 hangs in a send that rank 1 never receives
    blame     the algorithm, not the program, which is legal: calls and type signatures match
  $ brief 4 upper_half
  error[wrong-result]: the algorithm pipeline-elements gets a legal MPI_Bcast wrong: rank 2 sends 16384 bytes to a receive of 1024 on rank 3
    blame     the algorithm, not the program, which is legal: calls and type signatures match
  $ brief 2 self_check
  error[wrong-result]: the algorithm pipeline-elements gets a legal MPI_Bcast wrong: rank 0 sends only 1024 bytes to a receive of 16384 on rank 1, and nothing notices
    blame     the algorithm, not the program, which is legal: calls and type signatures match
  error[exit-status]: rank 1 called MPI_Abort with code 1
    note   this comes after the wrong result above, and may be no fault of the program

Also before every member has entered.

  $ brief 3 hang_before_all_enter --eager-limit 0
  error[wrong-result]: the algorithm pipeline-elements gets a legal MPI_Bcast wrong: rank 0 hangs in a send that rank 1 never receives
    blame     the algorithm, not the program, which is legal: the ranks that got here agree
  $ brief 3 truncation_before_all_enter
  error[wrong-result]: the algorithm pipeline-elements gets a legal MPI_Bcast wrong: rank 0 sends 16384 bytes to a receive of 1024 on rank 1
    blame     the algorithm, not the program, which is legal: the ranks that got here agree

Overtaking counts where it has happened, within a call or between two.

  $ brief 2 segments_may_overtake
  mpistep: no error found in this run of 2 ranks
  $ run 2 segments_may_overtake --rule 'overtake { collective = true }'
  error[wrong-result]: the algorithm pipeline-elements gets a legal MPI_Bcast wrong: rank 1 ends with the wrong data in output bytes 0-1023
    call      ranks 0-1  MPI_Bcast  4096 x MPI_INT, root 0  blame.c:13 in broadcast, from blame.c:81, blame.c:105
    blame     the algorithm, not the program, which is legal: calls and type signatures match
    uses      ranks 0-1: pipeline-elements,segment=1KiB
    send      rank 0 sends input bytes 1024-2047 to rank 1 (phase 1, send to children)
    receive   rank 1 receives output bytes 0-1023 from rank 0 (phase 0, receive from parent)
    result    output bytes 0-1023 of rank 1: rank 0's input from byte 1024
    required  rank 0's input
    cause     messages between two ranks have the same tag, so one can overtake the other
    steps     rank 0 sends to rank 1 | rank 1 receives from rank 0
              16 x 1024 bytes at 0   | 16 x 1024 bytes at 0
    avoid it  in the program: use a communicator without mpi_assert_allow_overtaking
    avoid it  in the library: --algorithm bcast=pipeline,segment=1KiB
    avoid it  in the library: --algorithm bcast=pipeline-elements,segment=0
    step through it: mpistep debug -n 2 --algorithm bcast=pipeline-elements,segment=1KiB --rule 'overtake { collective = true }' ./blame segments_may_overtake
  [1]
  $ brief 2 two_in_flight --algorithm neighbor_alltoall=direction-tags
  10 then 20
  mpistep: no error found in this run of 2 ranks
  $ run 2 two_in_flight --algorithm neighbor_alltoall=direction-tags --rule 'overtake { call = "Ineighbor_alltoall" }'
  20 then 10
  error[wrong-result]: the algorithm direction-tags gets a legal MPI_Ineighbor_alltoall wrong: rank 0 takes a message that rank 1 sent for another call
    send      rank 1  MPI_Ineighbor_alltoall  4 bytes, in collective number 2  blame.c:93 in two_in_flight, from blame.c:105
    receive   rank 0  MPI_Ineighbor_alltoall  4 bytes, in collective number 1  blame.c:92 in two_in_flight, from blame.c:105
    blame     the algorithm, not the program, which is legal: the ranks' calls match
    cause     the two calls are under way together and share a tag
    avoid it  in the library: --algorithm neighbor_alltoall=standard
    step through it: mpistep debug -n 2 --algorithm bcast=pipeline-elements,segment=1KiB --algorithm neighbor_alltoall=direction-tags --rule 'overtake { call = "Ineighbor_alltoall" }' ./blame two_in_flight
  [1]
  $ brief 2 two_in_flight --algorithm neighbor_alltoall=standard --rule 'overtake { call = "Ineighbor_alltoall" }'
  10 then 20
  mpistep: no error found in this run of 2 ranks

A profile whose rules make sound algorithms meet.

  $ cat >split.lua <<'END'
  > library { title = "Split" }
  > use { bcast = "pipeline", when = "count > 1" }
  > use { allgather = "neighbor-exchange" }
  > END
  $ mpistep run -n 4 --library split.lua ./blame upper_half 2>&1 | grep '^[^ ]\|^  uses'
  error[wrong-result]: Split gets a legal MPI_Bcast wrong: rank 2 sends 16384 bytes to a receive of 8192 on rank 3
    uses      rank 2: binomial
    uses      rank 3: pipeline (split.lua:2)

An algorithm that cannot serve the call.

  $ mpistep run -n 3 --library split.lua ./blame allgather
  mpistep: split.lua:3: the algorithm neighbor-exchange cannot serve this allgather of 3 ranks: the number of ranks must be even (rank 0, blame.c:102 in allgather, from blame.c:105)
  [2]
  $ mpistep run -n 6 --algorithm allgather=recursive-doubling ./blame allgather
  mpistep: --algorithm: the algorithm recursive-doubling cannot serve this allgather of 6 ranks: the number of ranks must be a power of two (rank 0, blame.c:102 in allgather, from blame.c:105)
  [2]

A schedule in Lua that relies on buffering is at fault only in a run that has none.

  $ mkdir mine && cat >mine/swap.lua <<'END'
  > schedule { collective = "allgather", plan = function(call)
  >     phase "send"
  >     send(1 - call.rank, call.input)
  >     copy(call.input, call.output:block(call.rank))
  >     phase "receive"
  >     receive(1 - call.rank, call.output:block(1 - call.rank))
  > end }
  > END
  $ echo 'scenario { algorithm = { "bcast=binary,segment=1KiB", "swap.lua" } }' >mine/run.lua
  $ mpistep run -n 2 --scenario mine/run.lua ./blame allgather
  mpistep: no error found in this run of 2 ranks
  $ mpistep run -n 2 --algorithm allgather=mine/swap.lua --eager-limit 0 ./blame allgather
  error[wrong-result]: the schedule swap gets a legal MPI_Allgather wrong: ranks 0-1 wait for each other unless a send is buffered
    call      ranks 0-1  MPI_Allgather  1 x MPI_INT  blame.c:102 in allgather, from blame.c:105
    blame     the algorithm, not the program, which is legal: calls and type signatures match
    send      rank 0 sends input bytes 0-3 to rank 1 (phase 0, send; swap.lua:3)
    send      rank 1 sends input bytes 0-3 to rank 0 (phase 0, send; swap.lua:3)
    cause     each waits for a step that comes in a later phase of its peer
    steps     rank 0 with rank 1     | rank 1 with rank 0
              send 1 x 4 bytes at 0  | send 1 x 4 bytes at 0
              receive output block 1 | receive output block 0
    avoid it  in the library: --algorithm allgather=bruck
    step through it: mpistep debug -n 2 --algorithm allgather=mine/swap.lua --eager-limit 0 ./blame allgather
  [1]
