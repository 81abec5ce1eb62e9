A rank has one OpenMP thread, unless the environment or the rank itself asks for more.

  $ unset OMP_NUM_THREADS; export OMP_WAIT_POLICY=passive
  $ mpistep cc -g -fopenmp "$TESTDIR/../programs/process/threads.c" -o threads
  $ run() { mpistep run -n 3 ./threads "$@" 2>&1 | uniq; }
  $ run between
  3 threads in all
  mpistep: no error found in this run of 3 ranks
  $ OMP_NUM_THREADS=4 run between
  12 threads in all
  mpistep: no error found in this run of 3 ranks
  $ run own_settings
  6 threads in all
  mpistep: no error found in this run of 3 ranks

With one thread it may wait for other ranks inside a region, a loop and a critical section. With more that is refused.

  $ run inside
  60
  mpistep: no error found in this run of 3 ranks
  $ OMP_NUM_THREADS=2 run master_waits | sed 's/, from .*/)/'
  mpistep: waiting inside an OpenMP parallel region is not supported with more than one thread; call MPI between the regions (rank 0, threads.c:42 in master_waits)

All threads of a team read simulated time.

  $ OMP_NUM_THREADS=2 run timed
  2000 readings in the first second
  mpistep: no error found in this run of 3 ranks
