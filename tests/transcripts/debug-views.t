The debugger's views, each without the bars above and below it.

  $ cp "$TESTDIR/../programs/views/cases.c" . && mpistep cc -g cases.c -o cases
  $ record() { mpistep run --trace "$1.trace" "${@:2}" ./cases "$1" >/dev/null 2>&1; true; }
  $ nth() { mpistep show "${@:3}" "$1.trace" | awk '$1 ~ /^[0-9]+$/ { print $1 }' | sed -n "$2p"; }
  $ view() {
  >     LC_ALL=C mpistep debug --dump --size "${3:-80x24}" --keys "$2" "$1.trace" |
  >         sed -E '1,2d; /^ (rank [0-9]+ )?[a-z]+: /,$d; /^$/d; s/^/|/'
  > }

Queues
------

Each receive says why it does not take a message that waits.

  $ record misses -n 3 && view misses 2
  |rank 0
  | posted receives
  |> #59 from 1 tag 7    1 x int        cases.c:25
  |  #62 from 2 tag 5    4096 x int     cases.c:26
  | unexpected messages
  |  #73 from 1 tag 8    1 x int        cases.c:29      eager
  |    receive #59 wants tag 7
  |    receive #62 wants rank 2, tag 5
  | unexpected messages on side\x1b[2J
  |  #84 from 2 tag 5    4096 x int     cases.c:31      rendezvous
  |    receive #59 wants rank 1, tag 7, MPI_COMM_WORLD
  |    receive #62 wants MPI_COMM_WORLD
  |rank 2
  | pending sends on side\x1b[2J
  |  #84 to 0 tag 5      4096 x int     cases.c:31      rendezvous, unanswered
  |rank 1: all queues are empty

A match has its other candidates.

  $ record race -n 4 --platform two-switch --hosts 'host[01-03],host99'
  $ view race ":$(nth race 1 --kind match)<Enter>2"
  |this receive on rank 0
  |> #8  from any tag 0  4000 x char    cases.c:39
  | takes
  |> #17 from 1 tag 0    3000 x char    cases.c:41      eager
  | fits too, but is in flight
  |  #28 from 2 tag 0    2000 x char    cases.c:41      eager
  |  #39 from 3 tag 0    1000 x char    cases.c:41      eager
  |rank 0: all queues are empty
  |rank 2
  | pending sends
  |  #28 to 0 tag 0      2000 x char    cases.c:41      eager, in flight
  |rank 3
  | pending sends
  |  #39 to 0 tag 0      1000 x char    cases.c:41      eager, in flight
  |rank 1: all queues are empty

Ranks that are alike fold.

  $ record ring -n 64 && view ring 2
  |rank 0
  | unexpected messages
  |  #512 from 63 tag 0   1 x int        cases.c:85      rendezvous
  |    no receive is posted
  | pending sends
  |> #8   to 1 tag 0      1 x int        cases.c:85      rendezvous, unanswered
  |ranks 1-63: like rank 1, peers aside
  | unexpected messages
  |> #8   from 0 tag 0    1 x int        cases.c:85      rendezvous
  |    no receive is posted
  | pending sends
  |  #16  to 2 tag 0      1 x int        cases.c:85      rendezvous, unanswered

Buffers
-------

Structs and strides have their places in memory. The second message is truncated, and the third is misread.

  $ record payloads -n 2
  $ view payloads ":$(nth payloads 1 --kind match)<Enter>3"
  |message #19 to 1 tag 1, 30 bytes
  |       as sent by rank 0 cases.c:59         as received by rank 1 cases.c:63
  |  byte 2 x struct(3 x MPI_CHAR, MPI_DOUB~   3 x struct(3 x MPI_CHAR, MPI_DOUBLE~
  |     0 [0].0  @0    "a\x1b\x0a" char      | [0].0  @0    "a\x1b\x0a" char
  |     3 [0].3  @8    1.5 double            | [0].3  @8    1.5 double
  |    11 [0].4  @16   7 int                 | [0].4  @16   7 int
  |    15 [1].0  @24   "xyz" char            | [1].0  @24   "xyz" char
  |    18 [1].3  @32   -2.25 double          | [1].3  @32   -2.25 double
  |    26 [1].4  @40   8 int                 | [1].4  @40   8 int
  |    30 the receive has room for 15 more, which stay as they were
  |[i].k is value k of element i; @ is its byte in the program's buffer
  $ view payloads ":$(nth payloads 2 --kind match)<Enter>3"
  |message #23 to 1 tag 2, 12 bytes: truncated after 8
  |       as sent by rank 0 cases.c:60         as received by rank 1 cases.c:64
  |  byte 1 x vector(3, 1, 2, MPI_INT)         2 x MPI_INT
  |     0 [0].0  @0    2                     | [0]    2
  |     4 [0].1  @8    4                     | [1]    4
  |     8 -- the receive ends here, with no room for 4 bytes --
  |     8 [0].2  @16   6                     X lost
  |[i].k is value k of element i; @ is its byte in the program's buffer
  $ view payloads ":$(nth payloads 3 --kind match)<Enter>3"
  |message #27 to 1 tag 3, 16 bytes: the types differ
  |       as sent by rank 0 cases.c:61         as received by rank 1 cases.c:65
  |  byte 4 x MPI_INT                          2 x MPI_DOUBLE
  |     0 [0]    1 int                       ! [0]    4.24399158242461e-314 double
  |     4 [1]    2 int                       !
  |     8 [2]    3 int                       ! [1]    8.48798316534329e-314 double
  |    12 [3]    4 int                       !
  $ view payloads ":$(nth payloads 1 --kind match)<Enter>3x"
  |message #19 to 1 tag 1, 30 bytes
  |       as sent by rank 0 cases.c:59         as received by rank 1 cases.c:63
  |  byte 2 x struct(3 x MPI_CHAR, MPI_DOUB~   3 x struct(3 x MPI_CHAR, MPI_DOUBLE~
  |     0 61 1b 0a 00 00 00 00 00 00 f8 3f 07 00 00 00 78  a.........?....x
  |    16 79 7a 00 00 00 00 00 00 02 c0 08 00 00 00        yz............
  |    30 the receive has room for 15 more, which stay as they were

The point of truncation shows also where the trace has kept less.

  $ record payloads -n 2 --trace-payload 6
  $ view payloads ":$(nth payloads 2 --kind match)<Enter>3"
  |message #23 to 1 tag 2, 12 bytes: truncated after 8
  |       as sent by rank 0 cases.c:60         as received by rank 1 cases.c:64
  |  byte 1 x vector(3, 1, 2, MPI_INT)         2 x MPI_INT
  |     0 [0].0  @0    2                     | [0]    2
  |     4        04 00                       |        04 00
  |     6 ~ 2 more bytes, not kept; see --trace-payload
  |     8 -- the receive ends here, with no room for 4 bytes --
  |     8 ~ 4 more bytes, not kept; see --trace-payload
  |[i].k is value k of element i; @ is its byte in the program's buffer

A message inside a collective is read by the call's datatype.

  $ record gather -n 5
  $ view gather ":$(nth gather 2 --kind send --rank 3)<Enter>3"
  |message #90 to 1 coll 1, 8 bytes
  |       as sent by rank 3 cases.c:74         to be received by rank 1 cases.c:74
  |  byte 8 bytes                              8 bytes
  |     0 [0]    3                           | [0]    3
  |     4 [1]    4                           | [1]    4

Collectives
-----------

  $ view gather ":$(nth gather 2 --kind send --rank 3)<Enter>4" 80x30
  |MPI_Allgather, collective 1  bruck  cases.c:74
  |not entered: none   inside: ranks 0-4   left: none
  | ranks phase of 5:   0     1     2     3     4
  | 0     inside        .     <1>4 [<2>3] <4>1  .
  | 1     inside        .     <2>0 [<3>4] <0>2  .
  | 2     inside        .     <3>1 [<4>0] <1>3  .
  |>3     inside        .     <4>2 [<0>1] <2>4  .
  | 4     inside        .     <0>3 [<1>2] <3>0  .
  |steps of rank 3
  |  phase 0: start
  |    copy              4 bytes of input block 0 @0 into scratch @0
  |  phase 1: double
  |    receive from 4    4 bytes into scratch @4
  |    send to 2         4 bytes of scratch @0
  |> phase 2: double
  |    receive from 0    8 bytes into scratch @8
  |    send to 1         8 bytes of scratch @0
  |  phase 3: double
  |    receive from 2    4 bytes into scratch @16
  |    send to 4         4 bytes of scratch @0
  |  phase 4: rotate
  |    copy              8 bytes of scratch @0 into output blocks 3-4 @12
  |    copy              12 bytes of scratch @8 into output blocks 0-2 @0
  $ record absent -n 4 && view absent 4
  |MPI_Barrier, collective 1  dissemination  cases.c:80
  |not entered: rank 2   inside: ranks 0-1,3   left: none
  | ranks phase of 2:   0     1
  |>0     inside        <3>1 [<2>2]
  | 1     inside        <0>2 [<3>3]
  | 2     never enters
  | 3     inside       [<2>0]
  |steps of rank 0
  |  phase 0: signal
  |    receive from 3    0 bytes
  |    send to 1         0 bytes
  |> phase 1: signal
  |    receive from 2    0 bytes
  |    send to 2         0 bytes

Topology
--------

  $ view race ":$(nth race 1 --kind send --rank 3)<Enter>5"
  |message #39 from rank 3 to rank 0, 1000 bytes, eager, takes 1.915us
  |* host99 > switch2 > switch1 > host01
  |                                              out so far    in so far    flying
  |switch1
  |+* host01 rank 0           12.5GB/s 500ns         0B .....      0B .....  3
  |+- host02 rank 1           12.5GB/s 500ns         0B .....      0B .....  1
  |+- host03 rank 2           12.5GB/s 500ns         0B .....      0B .....  1
  |'* to switch2              3.125GB/s 590ns        0B .....      0B .....  1
  |switch2
  |'* host99 rank 3           12.5GB/s 500ns         0B .....      0B .....  1
  $ view race G5
  |message #39 from rank 3 to rank 0, 1000 bytes, eager, takes 1.915us
  |* host99 > switch2 > switch1 > host01
  |                                              out so far    in so far    flying
  |switch1
  |+* host01 rank 0           12.5GB/s 500ns         0B .....  5.9KiB #####
  |+- host02 rank 1           12.5GB/s 500ns     2.9KiB ###..      0B .....
  |+- host03 rank 2           12.5GB/s 500ns     2.0KiB ##...      0B .....
  |'* to switch2              3.125GB/s 590ns        0B .....   1000B #....
  |switch2
  |'* host99 rank 3           12.5GB/s 500ns      1000B #....      0B .....
  $ view ring 5
  |message #8 from rank 0 to rank 1, 4 bytes, rendezvous
  |* node1 > leaf1 > node2
  |a folded row has the load of its busiest      out so far    in so far    flying
  |leaf1
  |+* node1 rank 0            12.5GB/s 500ns         0B .....      0B .....
  |+* node2 rank 1            12.5GB/s 500ns         0B .....      0B .....
  |+- node[3-16] ranks 2-15   12.5GB/s 500ns         0B .....      0B .....
  |'- to spine[1,4]           2x12.5GB/s 90ns        0B .....      0B .....
  |leaf[2-4]
  |+- node[17-64] ranks 16-63 12.5GB/s 500ns         0B .....      0B .....
  |'- to spine[1,4]           2x12.5GB/s 90ns        0B .....      0B .....

Source
------

  $ view race ":$(nth race 1 --kind match)<Enter>6" 80x16
  |cases.c:39  rank 0 MPI_Recv             |cases.c:41  rank 1 MPI_Send
  | 36  {                                  | 38      for (int i = 1; rank == 0 && ~
  | 37      static char bytes[4000];       | 39          MPI_Recv(bytes, sizeof by~
  | 38      for (int i = 1; rank == 0 && i~| 40      if (rank > 0)
  | 39>         MPI_Recv(bytes, sizeof     | 41>         MPI_Send(bytes, (size -
  |             bytes, MPI_CHAR,           |             rank) * 1000, MPI_CHAR, 0,
  |             MPI_ANY_SOURCE, 0,         |             0, MPI_COMM_WORLD);
  |             MPI_COMM_WORLD,            | 42  }
  |----------------------------------------|---------------------------------------
  |> cases.c:39 in race                    |> cases.c:41 in race
  |  cases.c:108 in main                   |  cases.c:108 in main
  $ view race ":$(nth race 1 --kind match)<Enter>6+" 50x20
  |cases.c:108  rank 0 MPI_Recv
  |107      if (argc > 1 && strcmp(argv[1], CASES[i]~
  |108>         CASES[i].run();
  |109  MPI_Finalize();
  |110  return 0;
  |--------------------------------------------------
  |  cases.c:39 in race
  |> cases.c:108 in main
  |cases.c:108  rank 1 MPI_Send
  |107      if (argc > 1 && strcmp(argv[1], CASES[i]~
  |108>         CASES[i].run();
  |109  MPI_Finalize();
  |--------------------------------------------------
  |  cases.c:41 in race
  |> cases.c:108 in main

A file may have changed, have tabs, CRLF, control characters and stray bytes, be too short, or be gone.

  $ sed -i 's/^    /\t/; s/bytes\[4000\]/\x1b[31m\xe9/; s/$/\r/' cases.c
  $ view race ":$(nth race 1 --kind receive)<Enter>6" 100x17
  |cases.c:39  rank 0 MPI_Recv                       |cases.c:41  rank 1 MPI_Send
  |changed since the run                             |changed since the run
  | 36  {                                            | 38          for (int i = 1; rank == 0 && i < si~
  | 37          static char \x1b[31m?;               | 39              MPI_Recv(bytes, sizeof bytes, M~
  | 38          for (int i = 1; rank == 0 && i < siz~| 40          if (rank > 0)
  | 39>            MPI_Recv(bytes, sizeof bytes,     | 41>            MPI_Send(bytes, (size - rank) *
  |                MPI_CHAR, MPI_ANY_SOURCE, 0,      |                1000, MPI_CHAR, 0, 0,
  |                MPI_COMM_WORLD,                   |                MPI_COMM_WORLD);
  |                MPI_STATUS_IGNORE);               | 42  }
  |--------------------------------------------------|-------------------------------------------------
  |> cases.c:39 in race                              |> cases.c:41 in race
  |  cases.c:108 in main                             |  cases.c:108 in main
  $ echo 'int x;' >cases.c && view race ":$(nth race 1 --kind receive)<Enter>6" 80x12
  |cases.c:39  rank 0 MPI_Recv             |cases.c:41  rank 1 MPI_Send
  |changed since the run                   |changed since the run
  |1  int x;                               |1  int x;
  |                                        |
  |----------------------------------------|---------------------------------------
  |> cases.c:39 in race                    |> cases.c:41 in race
  |  cases.c:108 in main                   |  cases.c:108 in main
  $ rm cases.c && mkfifo cases.c && view race ":$(nth race 1 --kind receive)<Enter>6" 800x12 | grep -c 'cannot find /.*/cases.c'
  1

Findings
--------

  $ view misses 7 80x30
  |error[deadlock]: rank 0 waits for rank 1, which has reached MPI_Finalize
  |  cycle      rank 0 waits for rank 1, which waits in MPI_Finalize for rank 0
  |  waits      rank 0  MPI_Waitall  cases.c:27 in misses, from cases.c:108
  |    for      rank 0  MPI_Irecv  1 x MPI_INT from rank 1, tag 7
  |               cases.c:25 in misses, from cases.c:108
  |    for      rank 0  MPI_Irecv  4096 x MPI_INT from rank 2, tag 5
  |               cases.c:26 in misses, from cases.c:108
  |  waits      rank 1  MPI_Finalize  cases.c:109 in main
  |  waits      rank 2  MPI_Send  4096 x MPI_INT to rank 0, tag 5, on side\x1b[2J
  |               cases.c:31 in misses, from cases.c:108
  |  near miss  a message with tag 8 is waiting; this receive wants tag 7
  |  message    rank 1  MPI_Send  1 x MPI_INT to rank 0, tag 8
  |               cases.c:29 in misses, from cases.c:108
  |  receive    rank 0  MPI_Irecv  1 x MPI_INT from rank 1, tag 7
  |               cases.c:25 in misses, from cases.c:108
  |who waits for whom at event 91: a cycle
  |.-> rank 0         MPI_Waitall   cases.c:27     > ranks 1-2
  |'-< rank 1         MPI_Finalize  cases.c:109    > ranks 0,2
  |    rank 2         MPI_Send      cases.c:31     > rank 0 to receive tag 5
  $ view ring 7
  |error[deadlock]: ranks 0-63 wait for each other
  |  cycle  rank 0 waits for rank 1, which waits for rank 2, and so on through 64
  |         ranks, until rank 63 waits for rank 0
  |  waits  ranks 0-63  MPI_Ssend  rank 0: 1 x MPI_INT to rank 1, tag 0
  |           cases.c:85 in ring, from cases.c:108
  |who waits for whom at event 641: a cycle
  |.-> rank 0         MPI_Ssend     cases.c:85     > rank 1 to receive tag 0
  || v rank 1         MPI_Ssend     cases.c:85     > rank 2 to receive tag 0
  || v rank 2         MPI_Ssend     cases.c:85     > rank 3 to receive tag 0
  || v ~ 58 more, each waiting for the next
  || v rank 61        MPI_Ssend     cases.c:85     > rank 62 to receive tag 0
  || v rank 62        MPI_Ssend     cases.c:85     > rank 63 to receive tag 0
  |'-< rank 63        MPI_Ssend     cases.c:85     > rank 0 to receive tag 0
  $ view absent 7
  |error[deadlock]: rank 0 waits for rank 2, which has reached MPI_Finalize
  |  cycle  rank 0 waits for rank 2, which waits in MPI_Finalize for rank 0
  |  waits  ranks 0-1,3  MPI_Barrier  on MPI_COMM_WORLD, without rank 2
  |           cases.c:80 in absent, from cases.c:108
  |  waits  rank 2  MPI_Finalize  cases.c:109 in main
  |who waits for whom at event 61: a cycle
  |.-> rank 0         MPI_Barrier   cases.c:80     > rank 2 in collective 1
  |'-< rank 2         MPI_Finalize  cases.c:109    > ranks 0-1,3
  |    ranks 1,3      MPI_Barrier   cases.c:80     > rank 2

The graph follows the cursor, and calls nothing a cycle that might yet resolve.

  $ view race ":$(nth race 1 --kind receive)<Enter>7"
  |this run has no findings
  |who waits for whom at event 8
  |    rank 0         MPI_Recv      cases.c:39     > any of ranks 1-3 to send tag 0
  |    in no call that waits: ranks 1-3

Output
------

  $ record chatter -n 4 && view chatter G8
  |ranks 0,2-3: each printed the same
  | | ready
  |rank 1
  | | ready
  | ! \x1b]0;title\x07a\x09b \xff 100% \x00.
  $ view chatter G8r
  | 0 | ready
  | 1 | ready
  | 2 | ready
  | 3 | ready
  | 1 ! \x1b]0;title\x07a\x09b \xff 100% \x00.
  $ view chatter ":$(nth chatter 2 --kind output)<Enter>8"
  |ranks 0-1: each printed the same
  |>| ready
  |3 lines to come, from event 33

Old traces and small windows
----------------------------

  $ cp "$TESTDIR/../samples/version-1.trace" old.trace
  $ view old ":$(nth old 1 --kind phase)<Enter>4"
  |MPI_Comm_split, collective 1  dissemination  troubles.c:12
  |not entered: ranks 1-2   inside: rank 0   left: none
  | ranks phase of 2:   0     1
  |>0     inside       [*]    *
  | 1     not entered   *     *
  | 2     not entered   *     *
  |steps of rank 0
  |a trace of version 1 does not have the steps of phases
  |> phase 0: signal
  |  phase 1: signal
  $ view old G5
  |                                              out so far    in so far    flying
  |hosts whose switch the trace does not name
  |+- node1 rank 0                                   4B ##...     16B #####
  |+- node2 rank 1                                  16B #####      4B ##...
  |'- node3 rank 2                                   0B .....      0B .....
  |other links
  |+- link_from_0_31_0_DOWN                         16B #####
  |+- link_from_0_31_0_UP                            4B ##...
  |+- link_from_1_31_1_DOWN                          4B ##...
  |+- link_from_1_31_1_UP                           16B #####
  |+- link_from_2_31_2_DOWN                          0B .....
  |'- link_from_2_31_2_UP                            0B .....
  |a trace of version 1 has only the routes that messages took, and no speeds

A trace of version 2 has what that lacks.

  $ cp "$TESTDIR/../samples/version-2.trace" sample.trace
  $ view sample ":$(nth sample 1 --kind phase)<Enter>4"
  |MPI_Bcast, root 0, collective 1  binomial  sample.c:13
  |not entered: rank 1   inside: rank 0   left: none
  | ranks phase of 1:   0
  |>0     inside       [>1]
  | 1     not entered   <0
  |steps of rank 0
  |> phase 0: send to children
  |    send to 1         8 bytes of input block 0 @0
  $ view sample ":$(nth sample 1 --kind match --tag 1)<Enter>3"
  |message #18 to 1 tag 1, 8 bytes
  |       as sent by rank 0 sample.c:15        as received by rank 1 sample.c:16
  |  byte 1 x vector(2, 1, 2, MPI_INT)         2 x MPI_INT
  |     0 [0].0  @0    1                     | [0]    1
  |     4 [0].1  @8    3                     | [1]    3
  |[i].k is value k of element i; @ is its byte in the program's buffer
  $ view sample G5
  |message #18 from rank 0 to rank 1, 8 bytes, eager, takes 1.605us
  |* host01 > switch1 > switch2 > host99
  |                                              out so far    in so far    flying
  |switch1
  |+* host01 rank 0           12.5GB/s 500ns        16B #####      0B .....
  |'* to switch2              3.125GB/s 590ns       16B #####      0B .....
  |switch2
  |'* host99 rank 1           12.5GB/s 500ns         0B .....     16B #####

Every view stands every size.

  $ for trace in old misses payloads gather chatter; do
  >     for size in 1x1 9x6 30x8 300x90; do
  >         mpistep debug --dump --size $size --keys '2ajj3xj4aj5aj6+jk7aj8rjG2345678g2345678' $trace.trace >/dev/null || echo "$trace $size"
  >     done
  > done
