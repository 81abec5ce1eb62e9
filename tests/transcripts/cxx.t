Each rank of a C++ program behaves as a process of its own, in our binaries and in stock smpicxx's.

  $ mpistep c++ -g "$TESTDIR/../programs/process/objects.cpp" -o ours
  $ smpicxx -g "$TESTDIR/../programs/process/objects.cpp" -o stock
  $ run() { echo typed | mpistep run --tag-output "$@" 2>&1 | grep -v '^mpistep: no error' | sort -s -k 1,1; }
  $ both() { run -n $1 ./ours $2 | tee ours.txt; run -n $1 ./stock $2 | diff ours.txt -; }

Static objects, in templates too, and thread-local ones.

  $ both 2 statics
  [0] thread_local 10
  [0] static 1
  [1] thread_local 11
  [1] static 2

The exception that is being handled. No handler can catch exit().

  $ both 2 rethrow
  [0] from 0
  [1] from 1
  $ both 2 exit_in_try
  $ mpistep run ./ours uncaught
  error[crash]: rank 1 threw std::out_of_range, which was not caught: no cell 7
    at  rank 1  objects.cpp:80 in uncaught, from objects.cpp:119
    step through it: mpistep debug ./ours uncaught
  [1]

Rank 0 prints in hexadecimal, rank 1 into a string, rank 2 without stdio and rank 3 into a file.

  $ both 5 streams; cat cout.log
  [0] ff typed
  [2] 255 nothing
  [4] 255 nothing
  255 nothing

Clocks are simulated. A random device differs from rank to rank, but not from run to run.

  $ both 2 clocks
  [0] 7200 s, until 1577844000
  [1] 7200 s, until 1577844000
  $ both 2 entropy | cut -d ' ' -f 2 | uniq | wc -l
  2

A constructor may exit or crash.

  $ EARLY=exit mpistep run ./ours 2>&1 | sed 's/, from.*//'
  error[exit-status]: rank 0 exited with status 4
    exit  rank 0  objects.cpp:24 in Early::Early
    seen  2 times, on ranks 0-1
    step through it: mpistep debug ./ours
  $ EARLY=crash mpistep run ./ours 2>&1 | sed 's/, from.*//'
  error[crash]: rank 0 died of SIGABRT (aborted)
    at  rank 0  objects.cpp:26 in Early::Early
    step through it: mpistep debug ./ours
