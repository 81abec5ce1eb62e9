Each rank behaves as a process of its own, in our binaries and in stock smpicc's.

  $ mpistep cc -g "$TESTDIR/../programs/process/ranks.c" -o ours
  $ smpicc -g "$TESTDIR/../programs/process/ranks.c" -o stock
  $ both() { for program in ours stock; do echo typed | mpistep run -n 2 ./$program $1 2>&1; done; }

These are the numbers that glibc gives a process for the seed 42.

  $ both random_numbers
  71876166 708592740 0.744525
  71876166 708592740 0.744525
  mpistep: no error found in this run of 2 ranks
  71876166 708592740 0.744525
  71876166 708592740 0.744525
  mpistep: no error found in this run of 2 ranks

exit() ends one rank, after that rank's own handlers.

  $ both exits
  goodbye from 0
  goodbye from 1
  mpistep: no error found in this run of 2 ranks
  goodbye from 0
  goodbye from 1
  mpistep: no error found in this run of 2 ranks

Only rank 0 reads standard input.

  $ both input
  rank 1 read nothing
  rank 0 read typed
  mpistep: no error found in this run of 2 ranks
  rank 1 read nothing
  rank 0 read typed
  mpistep: no error found in this run of 2 ranks

Each has its own place in getopt(), and lines that ranks print in pieces do not mix.

  $ both options
  a bx
  a bx
  mpistep: no error found in this run of 2 ranks
  a bx
  a bx
  mpistep: no error found in this run of 2 ranks

Clocks are simulated, and sleeping costs no real time.

  $ both clocks
  1577836800, and 1005 s later
  1577836800, and 1005 s later
  mpistep: no error found in this run of 2 ranks
  1577836800, and 1005 s later
  1577836800, and 1005 s later
  mpistep: no error found in this run of 2 ranks

A forked child is an ordinary process.

  $ mpistep run -n 2 ./ours child_process
  child gave 7
  child gave 7
  mpistep: no error found in this run of 2 ranks

A reader that has had enough ends the run quietly; a full disk does not.

  $ mpistep run ./ours chatter | head -n 2
  line 0
  line 1
  $ mpistep run ./ours chatter >/dev/full
  mpistep: cannot write the program's output: No space left on device
  [3]

A rank that closes or redirects its output affects itself alone.

  $ mpistep run -n 4 ./ours own_logs | sort; cat log.2
  mpistep: no error found in this run of 4 ranks
  rank 0
  rank 3
  rank 2

No process that the program has started outlives the run.

  $ child=$(mpistep run -n 1 ./ours leaves_a_child) && ((child > 0)) && ! kill -0 $child 2>/dev/null
  mpistep: no error found in this run of 1 rank
