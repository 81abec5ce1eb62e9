The table of supported calls is current.

  $ lua5.4 "$TESTDIR/../../sim/mpi/generate/main.lua" calls.md | diff - "$TESTDIR/../../docs/calls.md"

A program that copes with less than MPI_THREAD_MULTIPLE runs. One that gives up, or goes ahead, is told why.

  $ mpistep cc -g -pthread "$TESTDIR/../programs/findings/refusals.c" -o program
  $ run() { mpistep run -n "$1" ./program "$2" 2>&1 | grep -v 'refers to\|step through it\|^$'; }
  $ run 1 cope
  mpistep: no error found in this run of 1 rank
  $ run 1 abort
  error[exit-status]: rank 0 called MPI_Abort with code 1
    abort  rank 0  MPI_Abort  refusals.c:25 in main
    note   it asked for MPI_THREAD_MULTIPLE, which is not supported, and got MPI_THREAD_FUNNELED
  $ run 1 exit
  error[exit-status]: rank 0 exited with status 1
    exit       rank 0                returned from main
    last call  rank 0  MPI_Finalize                      refusals.c:30 in main
    note       it asked for MPI_THREAD_MULTIPLE, which is not supported, and got MPI_THREAD_FUNNELED
  $ run 1 thread
  mpistep: MPI_Barrier was called from a second thread; MPI_THREAD_MULTIPLE and MPI_THREAD_SERIALIZED are not supported, so only a rank's main thread may call MPI
  $ run 1 tool
  mpistep: MPI_T_pvar_get_index is not supported: there are no MPI_T variables, but tools can intercept calls through PMPI (rank 0, refusals.c:29 in main)

A generalised request that nobody completes.

  $ mpistep cc -g "$TESTDIR/../programs/findings/extensions.c" -o program
  $ run 2 waited_for
  error[deadlock]: rank 0 waits for a generalised request that only it could complete
    waits  rank 0  MPI_Wait            extensions.c:29 in waited_for, from extensions.c:119
      for  rank 0  MPI_Grequest_start  extensions.c:22 in start, from extensions.c:28, extensions.c:119
    fix    call MPI_Grequest_complete before the wait; no other thread may call MPI here
    seen   2 times, on ranks 0-1
  $ run 1 polled_for
  error[livelock]: rank 0 polls for ever, while nothing else can move
    polls  rank 0  MPI_Test  extensions.c:36 in polled_for, from extensions.c:119
    note   a loop that would end after more than 20000000 fruitless polls needs a higher --poll-limit
  $ run 1 forgotten
  error[request-leak]: rank 0 never completed a request from MPI_Grequest_start
    request  rank 0  MPI_Grequest_start  extensions.c:22 in start, from extensions.c:41, extensions.c:119
    freed    rank 0  MPI_Request_free    extensions.c:42 in forgotten, from extensions.c:119
    open at  rank 0  MPI_Finalize        extensions.c:119 in main
    fix      call MPI_Grequest_complete, and wait for it or free it

Both halves of MPI_Isendrecv are checked.

  $ run 1 exchange_modified
  error[buffer-modified]: rank 0 changed sendbuf of a pending MPI_Isendrecv
    call    rank 0  MPI_Isendrecv  extensions.c:83 in exchange_modified, from extensions.c:119
    change  element 0 of sendbuf was 1 and is now 2
    wait    rank 0  MPI_Wait       extensions.c:85 in exchange_modified, from extensions.c:119
    fix     wait for the send before reusing its buffer, or give each send its own
  $ run 2 exchange_stuck
  error[deadlock]: ranks 0-1 wait for each other
    cycle      rank 0 waits for rank 1, which waits for rank 0
    waits      ranks 0-1  MPI_Wait                                                       extensions.c:93 in exchange_stuck, from extensions.c:119
      for      ranks 0-1  MPI_Isendrecv_replace  rank 0: 1 x MPI_INT from rank 1, tag 1  extensions.c:92 in exchange_stuck, from extensions.c:119
    near miss  a message with tag 0 is waiting; this receive wants tag 1
    message    rank 0     MPI_Isendrecv_replace  1 x MPI_INT to rank 1, tag 0            extensions.c:92 in exchange_stuck, from extensions.c:119
    receive    rank 1     MPI_Isendrecv_replace  1 x MPI_INT from rank 0, tag 1          extensions.c:92 in exchange_stuck, from extensions.c:119

A search forces no request to complete that cannot.

  $ mpistep explore -n 2 ./program completed_late
  mpistep: no error found in the only matching, in 11 runs
    under    any buffering, on the given hosts
  $ mpistep explore -n 2 ./program half_done
  mpistep: no error found in all 2 matchings, in 14 runs
    under    any buffering, collectives that wait for all ranks or not, on the given hosts
    also     1 other collective algorithm, with one run each

Invalid arguments.

  $ run 1 arguments | grep -v '^  call'
  error[invalid-argument]: MPI_Grequest_complete on rank 0: request is already complete
    earlier  rank 0  MPI_Grequest_start     extensions.c:22 in start, from extensions.c:106, extensions.c:119
    then     MPI_Grequest_complete returned MPI_ERR_REQUEST, as the program's error handler asks
  error[invalid-argument]: MPI_Add_error_code on rank 0: errorclass is 1000, which is no error class
    then  MPI_Add_error_code returned MPI_ERR_ARG, as the program's error handler asks
  error[invalid-argument]: MPI_Add_error_string on rank 0: errorcode is 2, which is not a class or code that this rank has added
    then  MPI_Add_error_string returned MPI_ERR_ARG, as the program's error handler asks
  error[invalid-argument]: MPI_Pack_external on rank 0: datarep is "native"; it must be "external32"
    then  MPI_Pack_external returned MPI_ERR_UNSUPPORTED_DATAREP, as the program's error handler asks
  error[invalid-argument]: MPI_Pack_external on rank 0: outsize is 4, which is too small for 4 bytes from position 1
    then  MPI_Pack_external returned MPI_ERR_TRUNCATE, as the program's error handler asks
  error[invalid-argument]: MPI_Comm_set_errhandler on rank 0: errhandler was created for windows, not for communicators
    then  MPI_Comm_set_errhandler returned MPI_ERR_ARG, as the program's error handler asks
