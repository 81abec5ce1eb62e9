What the debugger says of the shipped scenarios.

  $ cp "$TESTDIR"/../../scenarios/{host-order/energy.c,bcast-segments/panel.c,overtaking/*,neighbor-order/{channel.c,one-tag.lua}} .
  $ screen() { mpistep debug --dump "$@"; }

A sum that rounds differently is called that, and its values are shown whole.

  $ mpistep cc -g energy.c -o energy -lm
  $ sum() { mpistep run --platform two-switch --per-host 4 --algorithm allreduce=by-switch --hosts "$@" ./energy 2>/dev/null; }
  $ sum 'host[01-04],host99' --trace last.trace; sum 'host99,host[01-04]' --trace first.trace
  energy 13527.267498141444
  energy 13527.267498141446
  $ screen last.trace first.trace | tail -n 4
   the runs first differ in a message from rank 2 to rank 3
   cause: the algorithm of a reduction grouped its terms differently
   rounding: they differ by rounding only: by 1e-16 of their size at most
   n/p step  m/M match  T other side  d difference  D one side  ? help  q quit
  $ screen --keys 3 last.trace first.trace | grep 13527
       0 [0]    13527.267498141444       |     0 [0]    13527.267498141446

A branch says whether its output differs from its parent's.

  $ screen --keys ':hosts host99,host[01-04]<Enter>' last.trace | tail -n 1
   the output differs from branch 1's; D shows where the runs part
  $ screen --keys ':hosts host02,host01,host03,host04,host99<Enter>' last.trace | tail -n 1
   this is branch 2; D compares it with branch 1, W lists all

A wrong result opens with its cause, and with the collective's message in the other views.

  $ mpistep run -n 2 --library openmpi-2.1 --trace panel.trace panel.c 2>/dev/null
  [1]
  $ screen panel.trace | sed -n '/^ error/,$p'
   error[wrong-result]: Open MPI 2.1 gets a legal MPI_Bcast wrong: rank 0 sends
   4000000 bytes to a receive of 131072 on rank 1
   uses: rank 0: binomial-elements (openmpi-2.1.lua:14)
   uses: rank 1: pipeline-elements,segment=128KiB (openmpi-2.1.lua:16)
   avoid it: in the program: pack the data, so that all ranks pass the same count
   and datatype
   avoid it: in the library: --algorithm bcast=pipeline,segment=128KiB
   avoid it: in the library: --algorithm bcast=pipeline-elements,segment=0
   n/p step  m/M match  e other end  d parted  w what if  ? help  q quit
  $ screen --keys 3 panel.trace | sed -n 3p
  message #13 to 1 coll 1, 4000000 bytes: truncated after 131072
  $ screen -n 2 --algorithm one-tag.lua channel.c | sed -n '/^ error/,$p'
   error[wrong-result]: the schedule one-tag gets a legal MPI_Ineighbor_alltoall
   wrong: rank 0 ends with the wrong data in output block 0
   result: output block 0 of rank 0: rank 1's input block 0
   required: rank 1's input block 1
   avoid it: in the library: --algorithm neighbor_alltoall=direct
   n/p step  m/M match  e other end  d parted  w what if  ? help  q quit

The finding and the view of collectives count phases alike.

  $ mpistep show --findings panel.trace | grep -o 'phase [0-9]*, receive from parent'
  phase 0, receive from parent
  $ screen --keys 4 panel.trace | grep -o 'phase [0-9]*: receive from parent'
  phase 0: receive from parent

A counterexample has no source to show.

  $ mpistep verify -n 2 --trace verify.trace bcast=pipeline-elements,segment=1KiB >/dev/null
  [1]
  $ screen --size 160x12 --keys 6 verify.trace | grep -o -m 1 'this trace[a-z ,]*program' | uniq
  this trace is of an algorithm alone, with no program

`m` passes over the messages that make a communicator. On one that allows it, a message can be overtaken, and `o` finds it.

  $ mpistep cc -g checkpoint.c -o checkpoint
  $ stream() { screen -n 2 --size 100x24 --keys "v$1" ./checkpoint | grep -o -e "$2"; }
  $ stream m '^ rank . match: .* on io'
   rank 0 match: receive #71 takes send #39 from 1, tag 1 on io
  $ stream mw '[0-9] rank.*by the next'
  2 rank 1's message 1 to rank 0 is overtaken by the next
  $ stream mew '[0-9] rank.*by the next'
  2 rank 1's message 1 to rank 0 is overtaken by the next
  $ stream '/Isend<Enter>w' '[0-9] rank.*by the next'
  2 rank 1's message 1 to rank 0 is overtaken by the next
  $ stream mw2 '^ error.*'
   error[exit-status]: rank 0 exited with status 1
  $ stream mw2go '^ rank . steer.*'
   rank 1 steer: send #39 overtaken by the next message to rank 0 (--rule:1)  checkpoint.c:51 in send~

It is not offered for the last message, or for one that has been overtaken.

  $ stream mmmmmw 'by the next'
  [1]
  $ stream mw2w '[0-9] rank.*by the next'
  [1]

A scenario is no program.

  $ screen overtaking.lua
  mpistep: overtaking.lua is no program; to run a scenario, put --scenario before it
  [2]
