`diff` names the first difference between two runs. Routes, event numbers and callers are masked where they are
not the point.

  $ cp "$TESTDIR"/../programs/diff/* . && mpistep cc -g twins.c -o twins
  $ record() { name=$1; shift; mpistep run -n 3 --trace $name.trace "$@" >/dev/null 2>&1; }
  $ compare() {
  >     mpistep diff "$@" good.trace bad.trace >report.txt
  >     status=$?
  >     sed -E 's/, from twins.*//; s/event [0-9]+/event N/' report.txt
  >     return $status
  > }
  $ both() {
  >     VARIANT=0 record good --platform near.xml ./twins $1
  >     VARIANT=1 record bad --platform ${2:-near.xml} ./twins $1
  >     compare --json report.json
  > }

A wildcard receive takes another message. A probe's choice counts too.

  $ both wildcard
  a receive on rank 0 takes rank 1's message in the good run, but rank 2's message in the bad
    good send     rank 1  MPI_Send  1 x MPI_DOUBLE to 0, tag 7, eager  twins.c:18 in send_in_turn
    good receive  rank 0  MPI_Recv  1 x MPI_DOUBLE from any, tag 7     twins.c:35 in take_two
    good route    near2 to near1 over c_link_2_UP, c_link_1_DOWN (event N)
    bad send      rank 2  MPI_Send  1 x MPI_DOUBLE to 0, tag 7, eager  twins.c:18 in send_in_turn
    bad receive   rank 0  MPI_Recv  1 x MPI_DOUBLE from any, tag 7     twins.c:35 in take_two
    bad route     near3 to near1 over c_link_3_UP, c_link_1_DOWN (event N)
    values        element 0 (MPI_DOUBLE) is 10 in the good run and 20 in the bad; 1 of 1 differs
    rounding      this is more than rounding
    cause         both messages fit the receive; in the bad run it passes over the good run's, whose
                  route there is near2 to near1 over c_link_2_UP, c_link_1_DOWN (event N)
    after it      2 messages hold other values and 1 receive takes another message; this reaches
                  ranks 0-2
    output        1 line of rank 2 differs:
    good line     "result -10"
    bad line      "result 10"
  [1]
  $ grep -m 2 -e '"kind"' -e '"severity"' report.json
        "kind": "divergence",
        "severity": "error",
  $ both probe | head -n 1
  a receive on rank 0 takes rank 1's message in the good run, but rank 2's message in the bad

Receives that only trade messages are passed over for one that takes a message of the next step, even if the two
are in one step.

  $ gist() { grep -v -e ' send  ' -e ' route  ' -e '^  good receive' -e '^  values' -e '^  rounding'; }
  $ both ahead | gist
  a receive on rank 0 takes rank 1's message in the good run, but rank 2's message (its 3rd to rank 0) in the bad
    bad receive   rank 0  MPI_Recv  1 x MPI_INT from any, tag 8     twins.c:93 in run_ahead
    cause         both messages fit the receive; in the bad run it passes over the good run's, whose
                  route there is near2 to near1 over c_link_2_UP, c_link_1_DOWN (event N)
    after it      2 receives take other messages; this reaches rank 0
    output        2 lines of rank 0 differ; the first:
    good line     "step 1: 2"
    bad line      "step 1: 3"
    order only    2 receives on rank 0 take the same messages in another order
  $ both tangle | gist
  a receive on rank 0 takes an earlier message of rank 2 in the good run, but a later message of rank 2 (its 3rd to rank 0) in the bad
    bad receive   rank 0  MPI_Recv  1 x MPI_INT from any, tag 8     twins.c:93 in run_ahead
    cause         in the bad run an earlier receive has taken the good run's message, and this one
                  passes over rank 1's, whose route there is near2 to near1 over c_link_2_UP,
                  c_link_1_DOWN (event N)
    after it      2 receives take other messages; this reaches rank 0
    output        2 lines of rank 0 differ; the first:
    good line     "step 1: 2"
    bad line      "step 1: 3"
    order only    3 receives on rank 0 take the same messages in another order

A swap is named if it is all there is, or if it changes what its rank sends later.

  $ both swap | gist
  a receive on rank 0 takes rank 1's message in the good run, but rank 2's message in the bad
    bad receive   rank 0  MPI_Recv  1 x MPI_DOUBLE from any, tag 7     twins.c:57 in gather
    cause         both messages fit the receive; in the bad run it passes over the good run's, whose
                  route there is near2 to near1 over c_link_2_UP, c_link_1_DOWN (event N)
    after it      1 receive takes another message; this reaches rank 0
    output        no line that both runs reach differs
  $ both sums | gist
  a receive on rank 0 takes rank 1's message in the good run, but rank 2's message in the bad
    bad receive   rank 0  MPI_Recv  1 x MPI_DOUBLE from any, tag 7     twins.c:57 in gather
    cause         both messages fit the receive; in the bad run it passes over the good run's, whose
                  route there is near2 to near1 over c_link_2_UP, c_link_1_DOWN (event N)
    after it      2 messages hold other values (by rounding only) and 1 receive takes another message;
                  this reaches ranks 0-2
    output        1 line of rank 2 differs, by rounding only:
    good line     "result 0.90000000000000013"
    bad line      "result 0.89999999999999991"
    order only    2 receives on rank 0 take the same messages in another order

Of two concurrent differences the lower rank's is named, though it is received last. Values have their types.

  $ both chain
  the runs first differ in a message from rank 1 to rank 0
    good send     rank 1  MPI_Send  2 x MPI_DOUBLE_INT to 0, tag 7, eager  twins.c:147 in chain
    good receive  rank 0  MPI_Recv  2 x MPI_DOUBLE_INT from 1, tag 7       twins.c:149 in chain
    good route    near2 to near1 over c_link_2_UP, c_link_1_DOWN (event N)
    bad send      rank 1  MPI_Send  2 x MPI_DOUBLE_INT to 0, tag 7, eager  twins.c:147 in chain
    bad receive   rank 0  MPI_Recv  2 x MPI_DOUBLE_INT from 1, tag 7       twins.c:149 in chain
    bad route     near2 to near1 over c_link_2_UP, c_link_1_DOWN (event N)
    values        element 3 (MPI_INT) is 2 in the good run and 3 in the bad; 1 of 4 differs
    cause         rank 1 had received the same in both runs; that leaves the clock, what its polls
                  saw, its host, a collective's algorithm, a buffer used too early, or input from
                  outside MPI
    after it      2 messages hold other values; this reaches ranks 1-2
    besides       1 more difference that it did not cause
    output        1 line of rank 2 differs:
    good line     "result 2"
    bad line      "result 3"
  [1]
  $ both large | grep -A 1 '^  values'
    values        they differ beyond the first 4096 bytes, which is all that the traces hold; repeat
                  both runs with --trace-payload 8000

The order of completions is no difference, but it explains one.

  $ both order
  the runs agree, in 6 messages and 1 line of output
    order only  2 waits or tests picked another request, to no effect
  $ grep findings report.json
    "findings": []
  $ both rounding
  the runs first differ in a message from rank 0 to rank 2
    good send     rank 0  MPI_Bcast  8 bytes to 2, collective 1, eager  twins.c:23 in share
    good receive  rank 2  MPI_Bcast  8 bytes from 0, collective 1       twins.c:23 in share
    good route    near1 to near3 over c_link_1_UP, c_link_3_DOWN (event N)
    bad send      rank 0  MPI_Bcast  8 bytes to 2, collective 1, eager  twins.c:23 in share
    bad receive   rank 2  MPI_Bcast  8 bytes from 0, collective 1       twins.c:23 in share
    bad route     near1 to near3 over c_link_1_UP, c_link_3_DOWN (event N)
    values        element 0 (MPI_DOUBLE) is 0.9000000000000001 in the good run and 0.8999999999999999
                  in the bad; 1 of 1 differs
    rounding      they differ by rounding only: by 2e-16 of their size at most
    good order    rank 0             completion 2: request 1 of [1]     twins.c:116 in add_up
    bad order     rank 0             completion 2: request 0 of [0]     twins.c:116 in add_up
    cause         perhaps that rank 0 had completed its requests in another order, or that it reads
                  the clock
    after it      1 message holds other values (by rounding only); this reaches rank 1
    output        1 line of rank 2 differs, by rounding only:
    good line     "result 0.90000000000000013"
    bad line      "result 0.89999999999999991"
  [1]
  $ grep '"severity"' report.json
        "severity": "warning",

A dropped message comes before the match that it changes, and the summary counts it.

  $ echo 'scenario { program = "twins", rules = { drop { from = 1 } } }' >drop.lua
  $ record good ./twins wildcard; record bad --scenario drop.lua ./twins wildcard
  [1]
  $ compare | grep -e '^the' -e cause -e 'after it' -e besides
  the runs first differ in the fate of a message from rank 1 to rank 0
    cause         a scenario took the run outside MPI's guarantees
    after it      1 receive takes another message; this reaches rank 0
  $ mpistep show --summary bad.trace | grep -e '^messages' -e "program's"
  messages               sent    matched  cancelled    dropped  left over
    the program's           2          1          0          1          0

Ranks that ask for other things.

  $ both calls
  the runs first differ in what rank 1 asks of MPI
    good call  rank 1  MPI_Barrier, collective 1        twins.c:201 in calls
    bad call   rank 1  MPI_Bcast, root 0, collective 1  twins.c:23 in share
    cause      rank 1 had received the same in both runs; that leaves the clock, what its polls saw,
               its host, a collective's algorithm, a buffer used too early, or input from outside MPI
    after it   no later message differs
    outcome    completed in the good run, deadlock in the bad
    bad only   error[collective-mismatch]: rank 0 called MPI_Barrier where rank 1 called MPI_Bcast
  [1]
  $ both groups | grep -e '^the' -e members -e output -e line
  the runs first differ in what rank 0 asks of MPI
    members    the communicator's ranks are 0 in the good run, and 0-1 in the bad
    output     1 line of rank 2 differs, by rounding only:
    good line  "result 0.59999999999999998"
    bad line   "result 0.60000000000000009"

Clocks, protocols and hosts are no difference. Reading the clock is no excuse for everything.

  $ both clocks
  the runs agree, in 4 messages and 1 line of output
    timing only  the clocks explain other numbers in 3 messages and 1 line of output, such as event N
                 of bad.trace
  $ both hosts far.xml
  the runs agree, in 2 messages and 1 line of output
  $ record good --eager-limit inf ./twins wildcard; record bad --eager-limit 0 ./twins wildcard; compare
  the runs agree, in 4 messages and 1 line of output
  $ both early
  all messages agree, but the output of rank 0 differs
    good line  "5"
    bad line   "1"
    cause      rank 0 had received the same in both runs; that leaves the clock, what its polls saw,
               its host, a collective's algorithm, a buffer used too early, or input from outside MPI
  [1]

If all messages agree: output, progress and endings.

  $ both output
  all messages agree, but the output of rank 1 differs
    good line  "rank 1 is glad"
    bad line   "rank 1 is sad"
    cause      rank 1 had received the same in both runs; that leaves the clock, what its polls saw,
               its host, a collective's algorithm, a buffer used too early, or input from outside MPI
  [1]
  $ record good --eager-limit inf ./twins exchange; record bad --eager-limit 0 ./twins exchange; compare
  the runs agree as far as both go, but rank 0 gets further in the good run
    bad last   rank 0  MPI_Send  1 x MPI_INT to 1, tag 7, rendezvous  twins.c:210 in exchange
    good next  rank 0  MPI_Recv  1 x MPI_INT from 1, tag 7            twins.c:211 in exchange
    cause      that send is buffered only in the good run
    outcome    completed in the good run, deadlock in the bad
    bad only   error[deadlock]: ranks 0-1 wait for each other
  [1]
  $ both status
  all messages and output agree, but the runs end differently
    exit  rank 1 ends with status 3 in the good run, 4 in the bad
  [1]

Runs that cannot be compared.

  $ mpistep run -n 4 --trace four.trace ./twins nothing 2>/dev/null
  $ mpistep diff good.trace four.trace
  mpistep: good.trace has 3 ranks and four.trace has 4; diff compares runs with equally many
  [2]
  $ mpistep run -n 4 --platform near.xml --trace accounts.trace accounts.c 2>/dev/null
  [1]
  $ mpistep diff four.trace accounts.trace
  mpistep: four.trace is a run of twins and accounts.trace of accounts.c; diff compares runs of one program
  [2]
  $ mpistep diff good.trace twins.c
  mpistep: twins.c is not an mpistep trace; mpistep run --trace FILE writes one
  [2]
  $ mpistep diff good.trace
  mpistep: diff takes two traces: mpistep diff [options] GOOD BAD
  [2]
  $ mpistep diff --json missing/report.json good.trace bad.trace
  mpistep: cannot write missing/report.json: No such file or directory
  [2]

`show --summary` accounts for messages, hosts, communicators and barriers.

  $ mpistep show --summary accounts.trace | sed -E '1,/^$/d; /^error/,$d; s/#[0-9]+/#N/; s/at [0-9.]+.s/at TIME/g'
  messages               sent    matched  cancelled    dropped  left over
    the program's           3          1          1          0          1
    in collectives         55         52          0          0          3
    left over  #N  rank 0  MPI_Send  1 x MPI_INT to 1, tag 2, eager  accounts.c:18 in main
    left over  #N  rank 2  MPI_Barrier  0 bytes to 3, collective 7, eager  accounts.c:28 in main
    left over  #N  rank 1  MPI_Barrier  0 bytes to 3, collective 7, eager  accounts.c:28 in main
    left over  #N  rank 2  MPI_Barrier  0 bytes to 0, collective 7, eager  accounts.c:28 in main
    unanswered #N  rank 3  MPI_Recv  1 x MPI_INT from 2, tag 4  accounts.c:26 in main
  
  hosts
    near1  rank 0
    near2  rank 1
    near3  rank 2
    near4  rank 3
  
  communicators
    MPI_COMM_WORLD  ranks 0-3
    comm 2  ranks 0-1  MPI_Comm_split of MPI_COMM_WORLD  accounts.c:11 in main
    comm 3  ranks 3,2  MPI_Comm_split of MPI_COMM_WORLD  accounts.c:11 in main
  
  barriers
    collective 7 on MPI_COMM_WORLD  accounts.c:28 in main
      ranks 0-2 entered, and none left
      ranks 0-2 called MPI_Barrier  accounts.c:28 in main
      rank 3 never came
    5 barriers on MPI_COMM_WORLD, from collective 2  accounts.c:13 in main
      ranks 0-3 entered, and ranks 0-3 left
      in each, the last entry came before the first exit
    collective 1 on comm 2  accounts.c:15 in main
      ranks 0-1 entered, and ranks 0-1 left
      the last entry, at TIME, came before the first exit, at TIME
  
  $ mpistep show --summary --rank 0 accounts.trace
  mpistep: --summary accounts for the whole run, so it takes no filter
  [2]

`show --routes` gives each message's way.

  $ mpistep show --routes --kind send --tag 2 accounts.trace | sed -n 's/^ \{30,\}//p'
  c_link_1_UP, c_link_2_DOWN
