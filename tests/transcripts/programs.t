The kinds of PROGRAM, and the ways to start one.

  $ mkdir 'a folder' 'temp, too' && export TMPDIR="$PWD/temp, too"
  $ cp "$TESTDIR/../programs/process/echo.c" 'a folder/my echo.c'

A source file, our binary and a stock one. Arguments arrive whole, even those that SimGrid would take.

  $ mpistep run -n 1 'a folder/my echo.c' 'two words' '' --help --cfg=x:y
  [a folder/my echo.c][two words][][--help][--cfg=x:y]
  mpistep: no error found in this run of 1 rank
  $ mpistep-cc -c 'a folder/my echo.c' -o echo.o && mpistep-cc echo.o -o 'a folder/ours'
  $ mpistep run -n 1 'a folder/ours' 'two words'
  [a folder/ours][two words]
  mpistep: no error found in this run of 1 rank
  $ smpicc 'a folder/my echo.c' -o stock && mpistep run -n 1 ./stock 'two words'
  [./stock][two words]
  mpistep: no error found in this run of 1 rank
  $ ls "$TMPDIR"

Field report 1, optimised, and from stock smpicc.

  $ sources=("$TESTDIR"/../../scenarios/halo-truncation/*.c)
  $ mpistep cc -g -O2 "${sources[@]}" -o diffusion && mpistep run -n 8 ./diffusion
  error[truncation]: rank 1 sent 216000 bytes to a receive of 8192 on rank 0
    send     rank 1  MPI_Isend  27000 x MPI_DOUBLE, tag 0  grid.c:79 in gather, from diffusion.c:87
    receive  rank 0  MPI_Irecv   1024 x MPI_DOUBLE, tag 0  grid.c:49 in update_halo, from diffusion.c:76
    on       the communicator from grid.c:13
    cause    all ranks made the same calls for 3 rounds; then rank 0 went to diffusion.c:76
             and ranks 1-7 to diffusion.c:87
    step through it: mpistep debug -n 8 ./diffusion
  [1]
  $ smpicc -g "${sources[@]}" -o stock && mpistep run -n 8 ./stock
  error[truncation]: rank 1 sent 216000 bytes to a receive of 8192 on rank 0
    send     rank 1  MPI_Isend  27000 x MPI_DOUBLE, tag 0  grid.c:79 in gather, from diffusion.c:87
    receive  rank 0  MPI_Irecv   1024 x MPI_DOUBLE, tag 0  grid.c:49 in update_halo, from diffusion.c:76
    on       the communicator from grid.c:13
    cause    all ranks made the same calls for 3 rounds; then rank 0 went to diffusion.c:76
             and ranks 1-7 to diffusion.c:87
    step through it: mpistep debug -n 8 ./stock
  [1]

Two runs give identical events.

  $ mpistep cc -g "$TESTDIR"/../property/*.c -o random
  $ for name in one two; do mpistep run -n 5 --disable portability --trace $name.trace ./random 1 3 >/dev/null; done
  mpistep: no error found in this run of 5 ranks
  mpistep: no error found in this run of 5 ranks
  $ for name in one two; do mpistep show --payloads $name.trace >$name.txt; done
  $ cmp one.txt two.txt && (($(wc -l <one.txt) > 5000))

What earlier calls left in memory does not get into messages, so runs that differ only in timing agree.

  $ unwritten() { mpistep run --platform two-switch "$@" "$TESTDIR/../programs/diff/unwritten.c" 2>/dev/null; }
  $ unwritten --hosts host01,host02 --trace near.trace && unwritten --hosts host99,host01 --eager-limit 0 --trace far.trace
  $ mpistep diff near.trace far.trace
  the runs agree, in 18 messages and 0 lines of output
