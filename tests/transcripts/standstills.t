Deadlocks and livelocks.

  $ mpistep cc -g "$TESTDIR/../programs/findings/standstills.c" -o standstills
  $ run() { mpistep run -n "$1" "${@:3}" ./standstills "$2"; }

The cycle comes first, and a thousand ranks on one line are one line.

  $ run 2 receive_first
  error[deadlock]: ranks 0-1 wait for each other
    cycle  rank 0 waits for rank 1, which waits for rank 0
    waits  ranks 0-1  MPI_Recv  rank 0: 1 x MPI_INT from rank 1, tag 0  standstills.c:11 in receive_first, from standstills.c:112
    step through it: mpistep debug -n 2 ./standstills receive_first
  [1]
  $ run 1000 receive_first
  error[deadlock]: ranks 0-999 wait for each other
    cycle  rank 0 waits for rank 1, which waits for rank 2, and so on through 1000 ranks, until
           rank 999 waits for rank 0
    waits  ranks 0-999  MPI_Recv  rank 0: 1 x MPI_INT from rank 1, tag 0  standstills.c:11 in receive_first, from standstills.c:112
    step through it: mpistep debug -n 1000 ./standstills receive_first
  [1]
  $ run 4 to_self
  error[deadlock]: rank 0 waits for itself
    cycle  rank 0 waits for itself
    waits  ranks 0-3  MPI_Ssend  rank 0: 1 x MPI_INT to rank 0, tag 0  standstills.c:57 in to_self, from standstills.c:112
    step through it: mpistep debug -n 4 ./standstills to_self
  [1]

Sends that rely on buffering hang only above the eager limit.

  $ run 2 send_first
  error[deadlock]: ranks 0-1 wait for each other
    cycle  rank 0 waits for rank 1, which waits for rank 0
    waits  ranks 0-1  MPI_Send  rank 0: 4096 x MPI_DOUBLE to rank 1, tag 0  standstills.c:17 in send_first, from standstills.c:112
    note   a send of 32768 bytes is not buffered at the eager limit of 8KiB, so it waits for its
           receive; MPI never promises buffering
    step through it: mpistep debug -n 2 ./standstills send_first
  [1]
  $ run 2 send_first --eager-limit 32KiB
  mpistep: no error found in this run of 2 ranks
  $ run 2 send_first --eager-limit 32767 2>/dev/null
  [1]

Near misses.

  $ run 4 wrong_tag
  error[deadlock]: ranks 0-1 wait for each other
    cycle      rank 0 waits for rank 1, which waits for rank 0
    waits      rank 0     MPI_Recv     1 x MPI_INT from rank 1, tag 7     standstills.c:24 in wrong_tag, from standstills.c:112
    waits      ranks 1-3  MPI_Barrier  on MPI_COMM_WORLD, without rank 0  standstills.c:27 in wrong_tag, from standstills.c:112
    near miss  a message with tag 8 is waiting; this receive wants tag 7
    message    rank 1     MPI_Send     1 x MPI_INT to rank 0, tag 8       standstills.c:26 in wrong_tag, from standstills.c:112
    receive    rank 0     MPI_Recv     1 x MPI_INT from rank 1, tag 7     standstills.c:24 in wrong_tag, from standstills.c:112
    step through it: mpistep debug -n 4 ./standstills wrong_tag
  [1]
  $ run 2 wrong_communicator
  error[deadlock]: rank 0 waits for rank 1, which has reached MPI_Finalize
    cycle      rank 0 waits for any rank, such as rank 1, which waits in MPI_Finalize for rank 0
    waits      rank 0  MPI_Probe     a message from any rank, tag 0, on the communicator from standstills.c:33
                                                                   standstills.c:35 in wrong_communicator, from standstills.c:112
    waits      rank 1  MPI_Finalize                                standstills.c:112 in main
    near miss  a message on MPI_COMM_WORLD is waiting; this receive wants the communicator from
               standstills.c:33
    message    rank 1  MPI_Send      1 x MPI_INT to rank 0, tag 0  standstills.c:37 in wrong_communicator, from standstills.c:112
    receive    rank 0  MPI_Probe     a message from any rank, tag 0, on the communicator from standstills.c:33
                                                                   standstills.c:35 in wrong_communicator, from standstills.c:112
    step through it: mpistep debug -n 2 ./standstills wrong_communicator
  [1]

A wait shows the requests that it still lacks, and a collective the ranks that it lacks.

  $ run 4 forgotten_neighbour
  error[deadlock]: rank 0 waits for rank 3, which has reached MPI_Finalize
    cycle  rank 0 waits for rank 3, which waits in MPI_Finalize for rank 0
    waits  rank 0     MPI_Waitall                                   standstills.c:46 in forgotten_neighbour, from standstills.c:112
      for  rank 0     MPI_Irecv     1 x MPI_INT from rank 3, tag 0  standstills.c:43 in forgotten_neighbour, from standstills.c:112
    waits  ranks 1-3  MPI_Finalize                                  standstills.c:112 in main
    step through it: mpistep debug -n 4 ./standstills forgotten_neighbour
  [1]
  $ run 4 extra_round
  error[deadlock]: rank 0 waits for rank 1, which has reached MPI_Finalize
    cycle  rank 0 waits for rank 1, which waits in MPI_Finalize for rank 0
    waits  rank 0     MPI_Allreduce  on MPI_COMM_WORLD, without ranks 1-3  standstills.c:52 in extra_round, from standstills.c:112
    waits  ranks 1-3  MPI_Finalize                                         standstills.c:112 in main
    step through it: mpistep debug -n 4 ./standstills extra_round
  [1]

Polling that cannot end.

  $ run 2 endless_test --poll-limit 100000
  error[livelock]: ranks 0-1 poll for ever, while nothing else can move
    cycle  rank 0 polls for rank 1, which polls for rank 0
    polls  ranks 0-1  MPI_Test                                           standstills.c:65 in endless_test, from standstills.c:112
      for  ranks 0-1  MPI_Irecv  rank 0: 1 x MPI_INT from rank 1, tag 0  standstills.c:63 in endless_test, from standstills.c:112
    note   a loop that would end after more than 100000 fruitless polls needs a higher --poll-limit
    step through it: mpistep debug -n 2 --poll-limit 100000 ./standstills endless_test
  [1]
  $ run 2 endless_probe_with_sleeps
  error[livelock]: rank 0 polls for ever, while nothing else can move
    cycle  rank 0 polls for rank 1, which waits in MPI_Finalize for rank 0
    polls  rank 0  MPI_Iprobe    a message from rank 1, tag 3  standstills.c:71 in endless_probe_with_sleeps, from standstills.c:112
    waits  rank 1  MPI_Finalize                                standstills.c:112 in main
    note   a loop that would end after more than 20000000 fruitless polls needs a higher --poll-limit
    step through it: mpistep debug -n 2 ./standstills endless_probe_with_sleeps
  [1]
  $ run 2 never_receives_what_it_probes --poll-limit 100000
  error[livelock]: rank 0 polls for ever, while nothing else can move
    polls  rank 0  MPI_Probe     standstills.c:82 in never_receives_what_it_probes, from standstills.c:112
    waits  rank 1  MPI_Finalize  standstills.c:112 in main
    note   a loop that would end after more than 100000 fruitless polls needs a higher --poll-limit
    step through it: mpistep debug -n 2 --poll-limit 100000 ./standstills never_receives_what_it_probes
  [1]

Polling that does end is no livelock.

  $ run 4 bounded_polling
  mpistep: no error found in this run of 4 ranks
  $ run 2 polling_until_timeout
  mpistep: no error found in this run of 2 ranks
  $ run 4 polling_for_a_sleeper
  waited 600 s
  mpistep: no error found in this run of 4 ranks
