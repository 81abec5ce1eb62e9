Ranks that crash, abort or leave early.

  $ mpistep cc -g "$TESTDIR/../programs/findings/endings.c" -o endings
  $ run() { mpistep run -n "$1" "${@:3}" ./endings "$2"; }

A crash has its rank and line, and the output before it is kept.

  $ run 2 null_pointer
  rank 0 was here
  error[crash]: rank 0 followed a null pointer, and died of SIGSEGV (segmentation fault)
    at  rank 0  endings.c:15 in null_pointer, from endings.c:94
    step through it: mpistep debug -n 2 ./endings null_pointer
  [1]
  $ run 2 division
  error[crash]: rank 1 died of SIGFPE (arithmetic error, such as a division by zero)
    at  rank 1  endings.c:21 in division, from endings.c:94
    step through it: mpistep debug -n 2 ./endings division
  [1]
  $ run 2 assertion
  error[crash]: rank 1 failed the assertion `rank < 1`
    at  rank 1  endings.c:26 in assertion, from endings.c:94
    step through it: mpistep debug -n 2 ./endings assertion
  [1]
  $ run 2 wild_buffer
  error[crash]: rank 0 died of SIGSEGV (segmentation fault)
    at     rank 0  MPI_Send  endings.c:48 in wild_buffer, from endings.c:94
    cause  it was inside MPI_Send: a buffer or a pointer given to MPI is invalid or too short, or the
           program has damaged the heap
    step through it: mpistep debug -n 2 ./endings wild_buffer
  [1]
  $ run 2 killed
  error[crash]: the run was killed by SIGKILL (killed) while rank 1 ran
    last call  rank 1  MPI_Barrier  endings.c:53 in killed, from endings.c:94
    cause      a user or a job limit sent it, or the kernel ran out of memory
    step through it: mpistep debug -n 2 ./endings killed
  [1]

Stack overflows.

  $ run 2 recursion 2>&1 | sed '/^  at/s/endings.c:3[0-2].*descend.*, endings/... endings/'
  error[crash]: rank 0 had a stack overflow
    at   rank 0  ... endings.c:94
    fix  end the recursion, move large arrays to the heap, or raise --stack-size
    step through it: mpistep debug -n 2 ./endings recursion
  $ run 2 large_array
  error[crash]: rank 0 had a stack overflow
    at   rank 0  endings.c:41 in large_array, from endings.c:94
    fix  end the recursion, move large arrays to the heap, or raise --stack-size
    step through it: mpistep debug -n 2 ./endings large_array
  [1]
  $ run 2 large_array --stack-size 32MiB
  mpistep: no error found in this run of 2 ranks

Exits. Ranks that wait for one which has gone are no second finding.

  $ run 2 aborts
  error[exit-status]: rank 1 called MPI_Abort with code 0
    abort  rank 1  MPI_Abort  endings.c:60 in aborts, from endings.c:94
    step through it: mpistep debug -n 2 ./endings aborts
  [1]
  $ run 2 exits_early
  error[exit-status]: rank 1 exited with status 4 without calling MPI_Finalize
    exit    rank 1  endings.c:67 in exits_early, from endings.c:94
    effect  rank 0 waited for ever
    step through it: mpistep debug -n 2 ./endings exits_early
  [1]
  $ run 2 skips_finalize
  error[call-order]: rank 0 ended without calling MPI_Finalize
    exit  rank 0  endings.c:73 in skips_finalize, from endings.c:94
    seen  2 times, on ranks 0-1
    step through it: mpistep debug -n 2 ./endings skips_finalize
  [1]
  $ run 2 fails_at_the_end
  error[exit-status]: rank 0 exited with status 9
    exit  rank 0  endings.c:79 in fails_at_the_end, from endings.c:94
    step through it: mpistep debug -n 2 ./endings fails_at_the_end
  [1]

Without debug information there are function names, and advice.

  $ mpistep cc "$TESTDIR/../programs/findings/endings.c" -o endings
  $ run 2 division
  error[crash]: rank 1 died of SIGFPE (arithmetic error, such as a division by zero)
    at  rank 1  in division, from main
    to see files and lines, compile with -g and do not strip the program
    step through it: mpistep debug -n 2 ./endings division
  [1]

An interruption says where each rank is, and leaves nothing behind. It may come just before the loop.

  $ mpistep cc -g "$TESTDIR/../programs/findings/endings.c" -o endings && mkdir scratch && mkfifo output
  $ TMPDIR=$PWD/scratch env --default-signal=INT mpistep run -n 4 ./endings spins >output 2>report & pid=$!
  $ exec 3<output; read -r line <&3; simulator=$(pgrep -P $pid); kill -INT $pid; wait $pid
  [130]
  $ sed 's/endings.c:87 /endings.c:88 /' report; ls scratch; kill -0 $simulator 2>/dev/null || echo gone
  mpistep: interrupted; the ranks were here:
    last call  ranks 0-2  MPI_Barrier  endings.c:91 in spins, from endings.c:94
    running    rank 3                  endings.c:88 in spins, from endings.c:94
  gone
