--watch-memory finds the very load or store, and each fault once.

  $ programs=$TESTDIR/../programs/watch
  $ run() { mpistep run -n 1 "$@" 2>&1 | grep -v '^  step through\|^$'; }

It is on for a program given as source.

  $ run "$programs/touches.c" faults
  0
  error[buffer-access]: rank 0 read the buffer of a pending MPI_Irecv
    call  rank 0  MPI_Irecv           touches.c:13 in receive, from touches.c:27, touches.c:69
    load  rank 0             halo[3]  touches.c:28 in faults, from touches.c:69
    wait  rank 0  MPI_Wait            touches.c:21 in answer, from touches.c:29, touches.c:69
    fix   wait for the receive before using its buffer
  error[buffer-access]: rank 0 read the buffer of a pending MPI_Irecv
    call  rank 0  MPI_Irecv           touches.c:13 in receive, from touches.c:31, touches.c:69
    load  rank 0             list[1]  touches.c:32 in faults, from touches.c:69
    wait  rank 0  MPI_Wait            touches.c:21 in answer, from touches.c:33, touches.c:69
    fix   wait for the receive before using its buffer
  error[buffer-modified]: rank 0 wrote to the buffer of a pending MPI_Isend
    call    rank 0  MPI_Isend           touches.c:35 in faults, from touches.c:69
    store   rank 0             list[2]  touches.c:36 in faults, from touches.c:69
    change  element 2 of buf was 0 and is now 5
    wait    rank 0  MPI_Wait            touches.c:38 in faults, from touches.c:69
    fix     wait for the send before reusing its buffer, or give each send its own
  $ run "$programs/touches.cpp"
  error[buffer-access]: rank 0 read the buffer of a pending MPI_Irecv
    call  rank 0  MPI_Irecv             touches.cpp:21 in main
    load  rank 0             values[2]  touches.cpp:11 in Summer::sum, from touches.cpp:23
    wait  rank 0  MPI_Wait              touches.cpp:25 in main
    fix   wait for the receive before using its buffer
  $ run "$programs/touches.f90"
   0.0 0.0
  error[buffer-modified]: rank 0 wrote to the buffer of a pending MPI_Isend
    call    rank 0  MPI_Isend            touches.f90:10 in touches
    store   rank 0               u(2,2)  touches.f90:12 in touches
    change  element 2 of buf was 0 and is now 1
    wait    rank 0  MPI_Waitall          touches.f90:14 in touches
    fix     wait for the send before reusing its buffer, or give each send its own
  error[buffer-access]: rank 0 read the buffer of a pending MPI_Irecv
    call  rank 0  MPI_Irecv            touches.f90:9 in touches
    load  rank 0               u(3,0)  touches.f90:13 in touches
    wait  rank 0  MPI_Waitall          touches.f90:14 in touches
    fix   wait for the receive before using its buffer

Optimised, compiled apart from the link, and with threads. It is legal to read a pending send's buffer and to write
between the elements of a pending column.

  $ mpistep cc -g -O2 -fopenmp --watch-memory -c "$programs/touches.c"
  $ mpistep cc -fopenmp --watch-memory touches.o -o touches
  $ run ./touches faults | grep '^error'
  error[buffer-access]: rank 0 read the buffer of a pending MPI_Irecv
  error[buffer-access]: rank 0 read the buffer of a pending MPI_Irecv
  error[buffer-modified]: rank 0 wrote to the buffer of a pending MPI_Isend
  $ run --strict ./touches legal
  2007
  mpistep: no error found in this run of 1 rank

The program needs no sanitizer's library, and starts by itself.

  $ readelf -d touches | grep -c tsan
  0
  [1]
  $ ./touches legal 2>/dev/null
  2007

So it does under stock smpirun, where the sanitizers allow.

  $ [[ $(ldd "$BUILD/bin/mpistep") != *libasan* ]] || exit 80
  $ smpirun -quiet --log=root.thres:critical -np 1 -platform "$TESTDIR/../../platforms/single-switch.xml" \
  >     ./touches faults 2>&1 | grep -c '^error\[buffer-'
  3
