A program that prints hosts, timings, rates and progress, appends to one log from all ranks, and writes a dated file and
a binary one with a timing in it. None of that is a divergence, on any host order.

  $ cp "$TESTDIR"/../programs/divergence/noisy.c .
  $ mpistep cc -g noisy.c -o noisy
  $ mpistep explore --runs 40 -n 4 --platform two-switch --hosts 'host[01-03],host99' ./noisy
  mpistep: no error found in all 6 matchings, in 24 runs
    under    any buffering, collectives that wait for all ranks or not, on the given hosts
    also     3 other host orders and 2 other collective algorithms, with one run each

A wrong result beside a timing is one, also where the program has a timeout.

  $ mpistep explore --runs 40 -n 4 ./noisy count
  error[divergence]: the output of rank 0 differs between two legal schedules
    default   rank 0, line 3: total 6 after 0.000007 s
    this run  rank 0, line 3: total 7 after 0.000007 s
    fix       if this is meant to vary, hide the text or the file's name with --mask REGEX, or accept
              any difference with --allow divergence
    choice    rank 0  MPI_Recv   noisy.c:26 in collect, from noisy.c:69
    message   rank 3  MPI_Ssend  noisy.c:71 in main
    when      it differs when the receive at noisy.c:26 on rank 0 takes rank 3's message
    repeat it: mpistep run -n 4 --rule 'match { to = 0, nth = 1, source = 3 }' ./noisy count
    step through it: mpistep debug -n 4 --rule 'match { to = 0, nth = 1, source = 3 }' ./noisy count
  
  mpistep: 1 error found in 11 runs; --all searches on for others
  [1]
  $ differences() {
  >     mpistep explore --runs 40 -n 4 "$@" 2>&1 | grep -E 'divergence\]|^  (default|this run) |no error' | sed 's/ in .* runs.*//'
  > }
  $ differences ./noisy impatient
  error[divergence]: the output of rank 0 differs between two legal schedules
    default   rank 0, line 3: total 6 after 0.000007 s
    this run  rank 0, line 3: total 7 after 0.000007 s

Files count too, and so does the order of the lines that one rank writes. None is left behind.

  $ differences ./noisy file
  error[divergence]: the file result-Jan01-000000.txt differs between two legal schedules
    default   result-Jan01-000000.txt, line 2: value 2
    this run  result-Jan01-000000.txt, line 2: value 0
    default   result-Jan01-000000.txt, line 3: value 0
    this run  result-Jan01-000000.txt, line 3: value 1
    default   result-Jan01-000000.txt, line 4: value 1
    this run  result-Jan01-000000.txt, line 4: value 2
  $ differences ./noisy binary
  error[divergence]: the file state.bin differs between two legal schedules
    default   state.bin, byte 8: 1 (as a double)
    this run  state.bin, byte 8: 2 (as a double)
  $ ls
  noisy
  noisy.c

Rounding is a warning.

  $ differences ./noisy real
  warning[divergence]: the output of rank 0 differs between two legal schedules, by rounding only
    default   rank 0, line 4: real total 0.60000000000000009
    this run  rank 0, line 4: real total 0.59999999999999998
  mpistep: no error found

Output that is meant to vary can be masked, or allowed.

  $ differences --mask 'total \d+' ./noisy count
  mpistep: no error found
  $ mpistep explore --runs 40 -n 4 --allow divergence ./noisy count 2> /dev/null
  $ mpistep explore --mask 'total (' ./noisy
  mpistep: --mask: 'total (' is not a regular expression: * (glob)
  [2]
