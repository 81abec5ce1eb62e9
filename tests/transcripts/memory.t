Misused buffers and argument arrays are found whatever the timing, at -O2 too.

  $ cp "$TESTDIR"/../programs/memory/* .
  $ mpistep cc -g -O2 misuse.c -o misuse
  $ report() { mpistep run "$@" 2>&1 | grep -v '^  \(fix\|seen\|step through\)\|^        \|^$'; }
  $ try() { for name; do report -n 2 ./misuse $name; done; }

Storage that ends is never written, so the run goes on. An inlined function and a block end too.

  $ try freed reallocated unmapped returned block
  error[buffer-lifetime]: rank 0 freed the buffer of a pending MPI_Irecv
    call   rank 0  MPI_Irecv                       misuse.c:28 in freed, from misuse.c:172
    ended  rank 0             the buffer is freed  misuse.c:29 in freed, from misuse.c:172
    wait   rank 0  MPI_Wait                        misuse.c:31 in freed, from misuse.c:172
  error[buffer-lifetime]: rank 0 reallocated the buffer of a pending MPI_Isend
    call   rank 0  MPI_Isend                             misuse.c:37 in reallocated, from misuse.c:172
    ended  rank 0             the buffer is reallocated  misuse.c:38 in reallocated, from misuse.c:172
    wait   rank 0  MPI_Wait                              misuse.c:40 in reallocated, from misuse.c:172
  error[buffer-lifetime]: rank 0 unmapped the buffer of a pending MPI_Irecv
    call   rank 0  MPI_Irecv                          misuse.c:47 in unmapped, from misuse.c:172
    ended  rank 0             the buffer is unmapped  misuse.c:48 in unmapped, from misuse.c:172
    wait   rank 0  MPI_Wait                           misuse.c:50 in unmapped, from misuse.c:172
  error[buffer-lifetime]: rank 1 returned from post_receive, which holds the buffer of a pending MPI_Irecv
    call   rank 1  MPI_Irecv                                        misuse.c:56 in post_receive, from misuse.c:61, misuse.c:172
    ended  rank 1             the buffer, the local variable words  misuse.c:56 in post_receive, from misuse.c:61, misuse.c:172
    wait   rank 1  MPI_Wait                                         misuse.c:63 in returned, from misuse.c:172
  error[buffer-lifetime]: rank 1 left the block that holds the buffer of a pending MPI_Isend
    call   rank 1  MPI_Isend                                        misuse.c:70 in block, from misuse.c:172
    ended  rank 1             the buffer, the local variable words  misuse.c:70 in block, from misuse.c:172
    wait   rank 1  MPI_Wait                                         misuse.c:73 in block, from misuse.c:172

Without optimisation a return needs no debug information.

  $ mpistep cc misuse.c -o plain && report -n 2 ./plain returned | head -n 1
  error[buffer-lifetime]: rank 1 returned from post_receive, which holds the buffer of a pending MPI_Irecv

A change is found though the send was eager and the receive had its data. A barrier before the receive does not show
that a freed send has arrived.

  $ try modified overwritten given_up
  error[buffer-modified]: rank 1 changed the buffer of a pending MPI_Isend
    call    rank 1  MPI_Isend  misuse.c:78 in modified, from misuse.c:172
    change  element 2 of buf was 3 and is now 30
    wait    rank 1  MPI_Wait   misuse.c:81 in modified, from misuse.c:172
  error[buffer-modified]: rank 1 changed the buffer of a pending MPI_Irecv
    call    rank 1  MPI_Irecv  misuse.c:86 in overwritten, from misuse.c:172
    change  element 1 of buf was 2 and is now 20
    wait    rank 1  MPI_Wait   misuse.c:90 in overwritten, from misuse.c:172
  error[buffer-modified]: rank 0 changed the buffer of a pending MPI_Isend
    call      rank 0  MPI_Isend                                              misuse.c:95 in given_up, from misuse.c:172
    change    element 0 of buf was 1 and is now 10
    given up  rank 0  MPI_Request_free  nothing since has shown it complete  misuse.c:96 in given_up, from misuse.c:172

Overlaps, and arrays that change.

  $ try crossed aliased recounted retyped
  error[buffer-overlap]: MPI_Irecv on rank 0 writes bytes that a pending MPI_Irecv writes
    call     rank 0  MPI_Irecv  writes buf  misuse.c:108 in crossed, from misuse.c:172
    pending  rank 0  MPI_Irecv  writes buf  misuse.c:107 in crossed, from misuse.c:172
  error[buffer-overlap]: MPI_Sendrecv on rank 0 reads sendbuf and writes recvbuf, which share bytes
    call  rank 0  MPI_Sendrecv  misuse.c:119 in aliased, from misuse.c:172
  error[buffer-overlap]: MPI_Allreduce on rank 1 reads sendbuf and writes recvbuf, which share bytes
    call  rank 1  MPI_Allreduce  misuse.c:120 in aliased, from misuse.c:172
  error[buffer-overlap]: MPI_Gatherv on rank 0 would write some bytes of recvbuf twice
    call  rank 0  MPI_Gatherv  misuse.c:121 in aliased, from misuse.c:172
  error[argument-lifetime]: rank 1 changed displs of a pending MPI_Iallgatherv
    call    rank 1  MPI_Iallgatherv  misuse.c:127 in recounted, from misuse.c:172
    change  element 0 of displs was 0 and is now 1
    wait    rank 1  MPI_Wait         misuse.c:130 in recounted, from misuse.c:172
  error[argument-lifetime]: rank 0 changed sendtypes and recvtypes of a pending MPI_Ineighbor_alltoallw
    call    rank 0  MPI_Ineighbor_alltoallw  misuse.c:140 in retyped, from misuse.c:172
    change  element 0 of sendtypes is now another datatype
    change  element 0 of recvtypes is now another datatype
    wait    rank 0  MPI_Wait                 misuse.c:142 in retyped, from misuse.c:172

The buffer of a request that is never completed is bound to end, which is no second finding.

  $ try leaked | grep ^error
  error[request-leak]: rank 1 never completed a request from MPI_Irecv

Lateness shows the damage.

  $ late='choose { kind = "lateness", pick = true }'
  $ for name in modified overwritten block reallocated recounted; do
  >   echo $name: $(mpistep run -n 2 ./misuse $name print 2>/dev/null), $(mpistep run -n 2 --rule "$late" ./misuse $name print 2>/dev/null)
  > done
  modified: 1 2 3 4, 1 2 30 4
  overwritten: 1 20 3 4, 1 2 3 4
  block: 1 0 0 0, 1 0 0 0
  reallocated: 0 0 0 0, -1 -1 -1 -1
  recounted: 1 2 0 0, 2 1 0 0

The legal neighbours of all these pass, early and late.

  $ mpistep cc -g -O2 habits.c -o habits
  $ for limit in 0 inf; do mpistep run -n 3 --eager-limit $limit ./habits; mpistep run -n 3 --eager-limit $limit --rule "$late" ./habits; done
  mpistep: no error found in this run of 3 ranks
  mpistep: no error found in this run of 3 ranks
  mpistep: no error found in this run of 3 ranks
  mpistep: no error found in this run of 3 ranks

C++ and Fortran. Only mpi_f08 passes a row without a copy.

  $ mpistep c++ -g -O2 deleted.cpp -o deleted && report -n 1 ./deleted; report -n 1 ./deleted wait
  error[buffer-lifetime]: rank 0 freed the buffer of a pending MPI_Isend
    call   rank 0  MPI_Isend                       deleted.cpp:11 in main
    ended  rank 0             the buffer is freed  deleted.cpp:16 in main
    wait   rank 0  MPI_Wait                        deleted.cpp:17 in main
  mpistep: no error found in this run of 1 rank
  $ mpistep fort -g -O2 slices.F90 -o slices && report -n 1 ./slices
  error[buffer-lifetime]: rank 0 gave MPI_Irecv the compiler's temporary copy of an array slice, which ended before the wait
    call   rank 0  MPI_Irecv                                    slices.F90:22 in slices
    ended  rank 0             the copy for the buffer is freed  slices.F90:22 in slices
    wait   rank 0  MPI_Wait                                     slices.F90:25 in slices
  error[buffer-lifetime]: rank 0 freed the buffer of a pending MPI_Isend
    call   rank 0  MPI_Isend                       slices.F90:27 in slices
    ended  rank 0             the buffer is freed  slices.F90:28 in slices
    wait   rank 0  MPI_Wait                        slices.F90:30 in slices
  $ mpistep fort -g -O2 -DF08 slices.F90 -o slices && report -n 1 ./slices | grep ^error
  error[buffer-lifetime]: rank 0 freed the buffer of a pending MPI_Isend
