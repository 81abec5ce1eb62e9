Each rank of a Fortran program has a run-time library of its own, in our binaries and in stock smpif90's.

  $ cp "$TESTDIR/../programs/process/units.f90" .
  $ mpistep fort -g -fcheck=bounds units.f90 -o ours
  $ smpif90 -g units.f90 -o stock
  $ run() { echo typed | TZ=UTC mpistep run --tag-output "$@" 2>&1 | grep -v '^mpistep: no error' | sort -s -k 1,1; }
  $ both() { run ./ours $1 | tee ours.txt; run ./stock $1 | diff ours.txt -; }

Units, which are flushed as the rank ends; standard input; and an output list that waits for other ranks.

  $ both files; cat unit.0 unit.1
  written by 0
  written by 1
  $ both input
  [0] typed
  [1] nothing
  $ both list
  [0] sum 3
  [1] sum 3

The same seed gives all ranks the same numbers. With none they differ, but not from run to run.

  $ both random >numbers; for column in 2 3; do awk "{ print \$$column }" numbers | uniq | wc -l; done
  1
  2

Clocks are simulated.

  $ both clocks
  [0] 302400 302400 20200104
  [1] 302400 302400 20200104

STOP and ERROR STOP end one rank. A run-time error is a crash.

  $ both stop
  [1] still here
  $ mpistep run ./ours error_stop
  ERROR STOP 5
  error[exit-status]: rank 1 exited with status 5
    exit  rank 1  units.f90:30 in units
    step through it: mpistep debug ./ours error_stop
  [1]
  $ mpistep run ./ours missing
  At line 33 of file units.f90 (unit = 10)
  Fortran runtime error: Cannot open file 'absent': No such file or directory
  error[crash]: rank 1 had a Fortran run-time error: Cannot open file 'absent': No such file or directory
    at  rank 1  units.f90:33 in units
    step through it: mpistep debug ./ours missing
  [1]
  $ mpistep run ./ours bounds 2>&1 | grep -A 1 ^error
  error[crash]: rank 1 had a Fortran run-time error: Index '4' of dimension 1 of array 'cells' above upper bound of 3
    at  rank 1  units.f90:35 in units

Units are each rank's own under stock smpirun too, which the sanitizers rule out.

  $ rm unit.?; cp "$TESTDIR"/../../platforms/single-switch.xml platform.xml
  $ if [[ $(ldd "$BUILD/bin/mpistep") == *libasan* ]]; then mpistep run ./ours files
  > else timeout 60 smpirun -quiet --log=root.thres:critical -np 2 -platform platform.xml ./ours files; fi
  mpistep: no error found in this run of 2 ranks
  $ cat unit.0 unit.1
  written by 0
  written by 1
