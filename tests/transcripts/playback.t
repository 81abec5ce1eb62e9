Recordings from real MPICH, on loopback, serve as programs. record.t has the field report.

  $ test -e "$BUILD/libexec/mpistep/recorder.so" || exit 80
  $ source=$TESTDIR/../programs/playback/cases.c
  $ mpicc.mpich -g "$source" -o cases && mpistep cc -g "$source" -o ours
  $ record() {
  >     UCX_TLS=self,sm mpistep record -o "$1" -- mpiexec.mpich -launcher fork -hosts 127.0.0.1 -iface lo \
  >         -n "$2" ./cases "$1" >"$1.out" 2>/dev/null </dev/null || true
  > }
  $ play() { mpistep run "$@" 2>&1 | grep -v 'this was a recording\|step through it'; return "${PIPESTATUS[0]}"; }

The workers of a race came last to first, which is not what the modelled network does.

  $ record race 4; cut -d ' ' -f 2 race.out | xargs
  3 2 1 3 2 1 3 2 1
  $ mpistep run -n 4 ./ours race 2>/dev/null | cut -d ' ' -f 2 | xargs
  1 2 3 1 2 3 1 2 3
  $ mpistep run --json race.json race
  mpistep: this was a recording: checks of memory, variables and output need the live program
  mpistep: no error found in this run of 4 ranks
  $ grep certainty race.json
      "certainty": "certain",

Its scenario repeats it with the live program, down to the number of polls.

  $ mpistep export -o race.lua race -- ./ours race; grep -v 'polling\|^--' race.lua
  scenario {
    program = "ours",
    args = { "race" },
    ranks = 4,
    hosts = "node1:4",
    rules = {
      match { to = 0, nth = "3,6", source = 1 },
      match { to = 0, nth = "2,5", source = 2 },
      match { to = 0, nth = "1,4", source = 3 },
      choose { kind = "completion", rank = 0, nth = 3, pick = 0 },
      choose { kind = "completion", rank = 0, nth = 2, pick = 1 },
      choose { kind = "completion", rank = 0, nth = 1, pick = 2 },
    },
  }
  $ mpistep run --trace live.trace --scenario race.lua | diff race.out -
  mpistep: no error found in this run of 4 ranks
  $ mpistep diff race live.trace | cut -d ' ' -f 1-6
  the runs agree, in 9 messages

Where ranks are moved, the network decides the matches, and the program's answer to that is not known.

  $ play --json moved.json --per-host 1 race; grep certainty moved.json
  mpistep: this answer is a possibility, not a proof: rank 0's MPI_Recv at cases.c:40 takes rank 1, but took rank 3 in the recording; the program's later calls might then have been others
  mpistep: no error found in this run of 4 ranks
      "certainty": "possibility",
  $ play --per-host 1 --matches recorded race
  mpistep: this answer is a possibility, not a proof: under these options another match, or another result of a test, could have changed the program's later calls
  mpistep: no error found in this run of 4 ranks

Would it hang without buffering? With no choices in the run, that is certain.

  $ record 1 2; play --eager-limit 0 1
  error[deadlock]: ranks 0-1 wait for each other
    cycle     rank 0 waits for rank 1, which waits for rank 0
    waits     ranks 0-1  MPI_Send  rank 0: 1 x MPI_INT to rank 1, tag 0  cases.c:109 in swap, from cases.c:162
    note      a send of 4 bytes is not buffered at the eager limit of 0, so it waits for its receive;
              MPI never promises buffering
    recorded  the real run got further
  [1]

A wildcard whose recorded sender cannot come takes another, and is no deadlock.

  $ record relay 3; play --eager-limit 0 relay
  mpistep: this answer is a possibility, not a proof: rank 0's MPI_Recv at cases.c:118 takes rank 2, but took rank 1 in the recording; the program's later calls might then have been others
  mpistep: no error found in this run of 3 ranks

One that was truncated has no recorded sender, and takes a message that is too large.

  $ record overflow 3; play overflow | head -n 1
  error[truncation]: rank 2 sent 8 bytes to a receive of 4 on rank 0

A job is killed. Those who wait for a rank that was computing are not in a deadlock; those who wait for each other are.

  $ record chain 3; play chain
  mpistep: ranks 0-1: the log ends inside MPI_Sendrecv, at cases.c:93 in wait_until_killed, from cases.c:154
  mpistep: rank 2: the log ends after MPI_Recv, at cases.c:96 in wait_until_killed, from cases.c:154
  mpistep: no error found in this run of 3 ranks, as far as its logs go
  $ record cycle 3; play cycle
  error[deadlock]: ranks 0-1 wait for each other
    cycle  rank 0 waits for rank 1, which waits for rank 0
    waits  ranks 0-1  MPI_Sendrecv  rank 0: 1 x MPI_INT from rank 1, tag 1  cases.c:93 in wait_until_killed, from cases.c:152
  mpistep: ranks 0-1: the log ends inside MPI_Sendrecv, at cases.c:93 in wait_until_killed, from cases.c:152
  mpistep: rank 2: the log ends after MPI_Recv, at cases.c:96 in wait_until_killed, from cases.c:152
  [1]
  $ record spin 1; play --poll-limit 2000 spin
  error[livelock]: rank 0 polls for ever, while nothing else can move
    cycle    rank 0 polls for itself
    polls    rank 0  MPI_Iprobe  a message from rank 0, tag 7  cases.c:103 in poll_until_killed, from cases.c:156
    note     a loop that would end after more than 2000 fruitless polls needs a higher --poll-limit
    caution  this is a possibility, not a proof
  mpistep: this answer is a possibility, not a proof: rank 0's MPI_Iprobe at cases.c:103 was polling when its log ended, and might have given up later
  [1]

The debugger, and a scenario.

  $ mpistep debug --dump --size 100x12 cycle
   cycle  3 ranks  event 31/34  t=201ns                                                       1 error
  >1 timeline 2 queues 3 buffers 4 collectives 5 topology 6 source 7 findings 8 output
   >rank 0              rank 1               rank 2              |rank 0
   node1                node1                node1               | posted receives
   +----------------------------------#8 4B->*                   |> from 1 tag 1 1xint cases.c:93
   |                    |                    Recv<1 t0 :152      |
   |                    +------------#15 4B->*                   |
   |                    |                    ! the log ends afte~|
   X Sendrecv<1 t1 :152 X Sendrecv<0 t1 :152 :                   |
   rank 0 stuck: waiting in MPI_Sendrecv  cases.c:93 in wait_until_killed, from cases.c:152
   error[deadlock]: ranks 0-1 wait for each other~
   n/p step  m/M match  e other end  d parted  w what if  f finding  c continue  ? help  q quit
  $ echo 'scenario { program = "1", eager_limit = 0, expect = { finding = "deadlock", at = "swap" } }' >swap.lua
  $ mpistep test swap.lua >/dev/null

Payloads are compared by their hashes.

  $ record 2 2; mpistep diff 1 2 | grep 'first\|values'
  the runs first differ in a message from rank 0 to rank 1
    values        a recording has only their hashes

A missing log blames nobody.

  $ rm 2/rank-1.log; play 2
  mpistep: the log of rank 1 is missing
  mpistep: the recording could be played only in part, in which no error was found
  [3]

Without the program, places are offsets. Another build does not stand in for it.

  $ rm -r cycle/modules; mv cases kept; cp ours cases
  $ play cycle | sed -n 's/+0x.*//p; /no copy/p' | head -n 2
    waits  ranks 0-1  MPI_Sendrecv  rank 0: 1 x MPI_INT from rank 1, tag 1  in cases
  mpistep: no copy of cases is the one that was recorded, so its places have no source lines; put it into the recording's folder
  $ mv kept cycle/cases; play cycle | grep waits.*cases.c
    waits  ranks 0-1  MPI_Sendrecv  rank 0: 1 x MPI_INT from rank 1, tag 1  cases.c:93 in wait_until_killed, from cases.c:152

What cannot be asked of a recording.

  $ for words in 'explore race' 'run -n 3 race' 'run race 10' 'run --gdb 0:1 race' 'run --json race/rank-0.log race' \
  >     'run --matches network ./ours' 'export -o x.lua live.trace' 'export -o race.lua race'; do mpistep $words; echo $?; done
  mpistep: race is a recording, which holds the calls of one schedule only; explore the live program, or try `mpistep run` with --eager-limit 0 or --order reverse
  2
  mpistep: race is a recording of 4 ranks, and cannot run with 3
  2
  mpistep: race is a recording, so it takes no arguments; options go before it
  2
  mpistep: race is a recording, and gdb needs the live program
  2
  mpistep: --json race/rank-0.log would overwrite an input of the run
  2
  mpistep: --matches is for a recording, and ./ours is none
  2
  mpistep: live.trace is no recording, and only that converts to a scenario
  2
  mpistep: race.lua exists; choose another name, or replace it with --force
  2
