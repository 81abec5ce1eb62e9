Every algorithm that is not faulty on purpose is right at 1 to 33 ranks.

  $ mpistep verify --counts 37 standard >report.txt
  $ grep '^ok' report.txt | sed 's/ in [0-9]* cases//'
  ok: barrier=dissemination is right, at sizes 1-33
  ok: bcast=binomial is right, at sizes 1-33
  ok: gather=linear is right, at sizes 1-33
  ok: scatter=linear is right, at sizes 1-33
  ok: allgather=bruck is right, at sizes 1-33
  ok: alltoall=scattered,window=0 is right, at sizes 1-33
  ok: reduce=binomial is right, at sizes 1-33
  ok: allreduce=recursive-doubling is right, at sizes 1-33
  ok: reduce_scatter=pairwise is right, at sizes 1-33
  ok: scan=recursive-doubling is right, at sizes 1-33
  ok: exscan=recursive-doubling is right, at sizes 1-33
  ok: neighbor_allgather=direct is right, at sizes 1-33
  ok: neighbor_alltoall=direct is right, at sizes 1-33
  $ mpistep verify --counts 37 --roots 0,5 --in-flight 1 --overtaking on all >report.txt
  $ grep -v '^ok\|^ ' report.txt
  covered:

So they are with no data, and with several segments.

  $ mpistep verify -n 1-5 --counts 0,1,6147 all | grep -v '^ok\|^ '
  covered:
  $ mpistep verify -n 1-9 --counts 37 bcast=knomial,radix=3,segment=10 bcast=split-binary,segment=16 \
  >     reduce=chain,radix=2,segment=10 allreduce=ring,segment=8 alltoall=scattered,window=2 | grep -c '^ok'
  5

The report says what was covered, and what a call costs.

  $ mpistep verify -n 4,8 --counts 1,1024 --platform two-switch --per-host 2 allgather=recursive-doubling
  ok: allgather=recursive-doubling is right in 72 cases, at sizes 4,8
    cost  8 ranks, 4 bytes a block: 4 phases, 24 messages, 224 bytes, 2.21us
    cost  8 ranks, 4096 bytes a block: 4 phases, 24 messages, 229376 bytes, 8.348us
  covered:
    counts     1,1024 x MPI_INT a block
    forms      plain, mixed datatypes, in place, uneven blocks, shared hosts, nonblocking
    in flight  1-2
    matches    all that the tags allow, with and without overtaking; no send buffered, and all

Segments that are cut at each rank's own elements fail where the datatypes differ.

  $ mpistep verify --json report.json bcast=pipeline-elements,segment=1KiB
  error[wrong-result]: bcast=pipeline-elements,segment=1KiB: rank 0 sends 24588 bytes to a receive of 1024 on rank 1
    call     bcast, 2 ranks, root 0, 6147 x MPI_INT a block, one vector for a block on rank 0
    send     rank 0 sends input bytes 0-24587 to rank 1 (phase 0, send to children)
    receive  rank 1 receives output bytes 0-1023 from rank 0 (phase 0, receive from parent)
    steps    rank 0 sends to rank 1 | rank 1 receives from rank 0
             1 x 24588 bytes at 0   | 24 x 1024 bytes at 0
                                    | 1 x 12 bytes at 24576
    to step through it, add --trace FILE
  [1]
  $ grep -A12 '"algorithms"' report.json
    "algorithms": [
      {
        "name": "bcast=pipeline-elements,segment=1KiB",
        "collective": "bcast",
        "verdict": "truncation",
        "sizes": "1-2",
        "cases": 128,
        "declined": 0,
        "counterexample": {
          "ranks": 2,
          "count": 6147,
          "overtaking": false,
          "in_flight": 1,

The schedule in the manual is right, and can take a built-in one's place in a run.

  $ sed -n '/^```lua/,/^```$/p' "$TESTDIR"/../../docs/verify.md | grep -v '```' >ring.lua
  $ mpistep verify -n 1-5 ring.lua | head -n 1
  ok: ring.lua is right in 580 cases, at sizes 1-5
  $ mpistep run -n 8 --algorithm allgather=ring.lua "$TESTDIR"/../conformance/data_collectives.c
  mpistep: no error found in this run of 8 ranks

Each kind of fault, from a one-line plan.

  $ try() {
  >     echo "schedule { collective = '$1', plan = function(call) local peer = 1 - call.rank $2 end }" >try.lua
  >     mpistep verify -n 2 --counts 2 --in-flight 1 try.lua
  > }
  $ try alltoall 'send(peer, call.input:block(peer)) phase() receive(peer, call.output:block(peer))'
  error[wrong-result]: try.lua: ranks 0-1 wait for each other unless a send is buffered
    call   alltoall, 2 ranks, 2 x MPI_INT a block
    send   rank 0 sends input block 1 to rank 1 (phase 0, alltoall; try.lua:1)
    send   rank 1 sends input block 0 to rank 0 (phase 0, alltoall; try.lua:1)
    cause  each waits for a step that comes in a later phase of its peer
    steps  rank 0 with rank 1     | rank 1 with rank 0
           send input block 1     | send input block 0
           receive output block 1 | receive output block 0
    to step through it, add --trace FILE
  [1]
  $ try barrier 'receive(peer, call.output) phase() send(peer, call.input)' | head -n 1
  error[wrong-result]: try.lua: ranks 0-1 wait for each other in a dependency cycle
  $ try barrier 'send(peer, call.input)' | head -n 1
  error[wrong-result]: try.lua: rank 0 hangs in a send that rank 1 never receives
  $ try barrier 'if peer == 1 then send(1, call.input) else receive(0, call.output) end' | head -n 1
  error[wrong-result]: try.lua: rank 0 can leave the barrier before rank 1 has entered
  $ try allreduce 'send(peer, call.input) receive(peer, call.input)' | head -n 1
  error[wrong-result]: try.lua: rank 0 has a race on input bytes 0-7
  $ swap='send(peer, call.input) receive(peer, call.output)'
  $ try allreduce "$swap reduce(call.input, call.output)" | head -n 5
  error[wrong-result]: try.lua: rank 1 ends with the wrong data in output bytes 0-7
    call      allreduce, 2 ranks, 2 x MPI_INT a block, an operation that does not commute
    reduce    rank 1 reduces input bytes 0-7 into output bytes 0-7 (phase 0, allreduce; try.lua:1)
    result    output bytes 0-7 of rank 1: the reduction over ranks 1,0 of input
    required  the reduction over ranks 0-1 of input
  $ try allreduce "$swap reduce(call.input, call.output) reduce(call.input, call.output)" | grep result
  error[wrong-result]: try.lua: rank 0 ends with the wrong data in output bytes 0-7
    result    output bytes 0-7 of rank 0: the reduction over ranks 0,0-1 of input
  $ try allreduce "$swap reduce(call.input:slice(4), call.output:slice(0, 4))" | grep '^  result'
    result    output bytes 0-3 of rank 0: a reduction of elements from different places
  $ try allreduce "$swap reduce(call.input:slice(0, 2), call.output:slice(0, 2))" | grep '^  result'
    result    output bytes 0-1 of rank 0: a reduction that splits an element
  $ try allgather 'copy(call.input, call.output:block(call.rank))' | head -n 1
  error[wrong-result]: try.lua: rank 0 ends with no data in output block 1
  $ try bcast 'if call.rank == call.root then send(peer, call.input:slice(0, 4)) else receive(peer, call.output) end' | head -n 1
  error[wrong-result]: try.lua: rank 0 sends only 4 bytes to a receive of 8 on rank 1, and nothing notices

A counterexample that needs overtaking has it in its trace.

  $ mpistep verify --dims 2 --trace bad.trace "$TESTDIR"/../../scenarios/neighbor-order/reordered.lua | tail -n 6
    required  rank 1's input block 1
    cause     messages between two ranks have the same tag, so one can overtake the other
    steps     rank 1 sends to rank 0 | rank 0 receives from rank 1
              input block 0, tag -13 | output block 1, tag -13
              input block 1, tag -13 | output block 0, tag -13
    step through it: mpistep debug bad.trace
  $ mpistep show --kind match bad.trace | grep takes
     17  1.003us     1  match       receive #12 takes send #7 from 0, collective 1
     19  1.003us     0  match       receive #6 takes send #14 from 1, collective 1
     21  1.003us     1  match       receive #13 takes send #8 from 0, collective 1
     23  1.003us     0  match       receive #5 takes send #15 from 1, collective 1
  $ mpistep debug --dump bad.trace | grep -c -m 1 wrong-result
  1

A hang ends its trace.

  $ try barrier 'receive(peer, call.output)' >/dev/null
  [1]
  $ mpistep verify -n 2 --trace hang.trace try.lua >/dev/null
  [1]
  $ mpistep show hang.trace | grep -E 'outcome|stuck'
  outcome    deadlock
     10      0ns     0  stuck       waiting in MPI_Barrier
     12      0ns     1  stuck       waiting in MPI_Barrier

Bad input gets its line and its reason.

  $ try barrier 'send(call.size, call.input)'
  mpistep: try.lua:1: the peer is 2, which is out of range: the ranks are 0 to 1 (planning rank 0 of 2); the call has 2 ranks
  [2]
  $ try allgather 'copy(call.input, call.output:block(call.size))'
  mpistep: try.lua:1: block 2 is outside its buffer, which has blocks 0 to 1 of the output (planning rank 0 of 2); the call has 2 ranks, 2 x MPI_INT a block
  [2]
  $ try allgather 'send(peer, call.input:slice(4, 8))'
  mpistep: try.lua:1: 8 bytes at 4 are outside their buffer, which has 8 bytes of the input (planning rank 0 of 2); the call has 2 ranks, 2 x MPI_INT a block
  [2]
  $ try allgather 'copy(call.input, call.output)'
  mpistep: try.lua:1: copy takes buffers of one size, but these have 8 and 16 bytes (planning rank 0 of 2); the call has 2 ranks, 2 x MPI_INT a block
  [2]
  $ try barrier 'send(call.size / 4, call.input)'
  mpistep: try.lua:1: the peer is 0.5, not a whole number; // divides whole numbers (planning rank 0 of 2); the call has 2 ranks
  [2]
  $ try barrier 'while true do send(0, call.input) end'
  mpistep: try.lua:1: the plan has more than 1048576 steps; is this an endless loop? (planning rank 0 of 2); the call has 2 ranks
  [2]
  $ try barrier 'decline "it needs three ranks"'
  mpistep: try.lua:1: try cannot serve this call: it needs three ranks (planning rank 0 of 2)
  [2]
  $ try brodcast ''
  mpistep: try.lua:1: there is no collective 'brodcast'; did you mean bcast?
  [2]
  $ mpistep verify -n 3 allgather=recursive-doubling
  mpistep: the algorithm recursive-doubling cannot serve this allgather of 3 ranks: the number of ranks must be a power of two
  [2]
  $ mpistep verify -n 0-2 barrier
  mpistep: -n: '0-2' is not a list of numbers from 1 to 4096, such as 1,2,4-7
  [2]
  $ mpistep verify --trace ring.lua ring.lua
  mpistep: writing ring.lua would overwrite an input
  [2]
  $ mpistep verify missing.lua
  mpistep: cannot read the schedule missing.lua: No such file or directory
  [2]
  $ echo 'schedule { collective = "allgather", plan = function(call) send(call.size, call.input) end }' >bad.lua
  $ mpistep run -n 2 --algorithm bad.lua "$TESTDIR"/../conformance/data_collectives.c 2>&1 | sed 's/ (rank .*//'
  mpistep: bad.lua:1: the peer is 2, which is out of range: the ranks are 0 to 1 (planning rank 1 of 2)
