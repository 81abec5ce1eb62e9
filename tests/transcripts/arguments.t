Invalid arguments, calls out of order, and unsupported calls.

  $ mpistep cc -g "$TESTDIR/../programs/findings/arguments.c" -o arguments
  $ run() { mpistep run -n "$1" "${@:3}" ./arguments "$2"; }

Unsupported calls are listed before the start, and stop the run if they are made.

  $ run 2 unsupported
  mpistep: ./arguments refers to unsupported calls, which stop the run if they are made: MPI_Close_port, MPI_Open_port
  so far so good
  mpistep: MPI_Open_port is not supported: a run keeps the ranks that it starts with, whose groups MPI_Intercomm_create can join (rank 0, arguments.c:77 in unsupported, from arguments.c:81)
  [3]
  $ run() { mpistep run -n $1 ./arguments $2 2>&1 | grep -v 'refers to'; }

Under the default error handler, the call does not return.

  $ run 2 fatal
  error[invalid-argument]: MPI_Send on rank 0: dest is 2, but the communicator's ranks go from 0 to 1
    call  rank 0  MPI_Send  arguments.c:8 in fatal, from arguments.c:81
    seen  2 times, on ranks 0-1
    step through it: mpistep debug -n 2 ./arguments fatal

With MPI_ERRORS_RETURN the program gets each error class, and goes on.

  $ run 1 values | grep -E '^(error|got)'
  error[invalid-argument]: MPI_Send on rank 0: count is -1; it must not be negative
  error[invalid-argument]: MPI_Send on rank 0: dest is MPI_ANY_SOURCE, which is not allowed here
  error[invalid-argument]: MPI_Send on rank 0: tag is -5, but tags go from 0 to 2147483646
  error[invalid-argument]: MPI_Send on rank 0: buf is a null pointer, but must hold 4 bytes
  error[invalid-argument]: MPI_Bsend on rank 0: no buffer is attached; call MPI_Buffer_attach first
  error[invalid-argument]: MPI_Bcast on rank 0: root is 1, but the communicator's ranks go from 0 to 0
  error[invalid-argument]: MPI_Bcast on rank 0: buf is MPI_IN_PLACE, which is not allowed here
  error[invalid-argument]: MPI_Allreduce on rank 0: op is MPI_BAND, which is not defined for MPI_FLOAT
  error[invalid-argument]: MPI_Gatherv on rank 0: recvcounts[0] is -2; it must not be negative
  error[invalid-argument]: MPI_Comm_rank on rank 0: rank is a null pointer
  $ run 1 handles | grep -E '^(error|got|  earlier)'
  error[invalid-argument]: MPI_Barrier on rank 0: comm is MPI_COMM_NULL
  error[invalid-argument]: MPI_Barrier on rank 0: comm is not a communicator; was it never set, or overwritten?
  error[invalid-argument]: MPI_Barrier on rank 0: comm is a datatype, not a communicator
  error[invalid-argument]: MPI_Comm_free on rank 0: comm is MPI_COMM_WORLD, which cannot be freed
  error[invalid-argument]: MPI_Bcast on rank 0: datatype is MPI_DATATYPE_NULL
  error[invalid-argument]: MPI_Bcast on rank 0: datatype (contiguous(2, MPI_SHORT)) has not been committed; call MPI_Type_commit first
  error[invalid-argument]: MPI_Barrier on rank 0: comm has already been freed
    earlier  rank 0  MPI_Comm_free  arguments.c:50 in handles, from arguments.c:81
  error[invalid-argument]: MPI_Waitall on rank 0: requests[1] is the same request as an earlier element
  error[invalid-argument]: MPI_Start on rank 0: request is not a persistent request
    earlier  rank 0  MPI_Ibarrier  arguments.c:53 in handles, from arguments.c:81
  error[invalid-argument]: MPI_Request_free on rank 0: request belongs to a collective, which can only be waited or tested for
    earlier  rank 0  MPI_Ibarrier      arguments.c:53 in handles, from arguments.c:81
  error[invalid-argument]: MPI_Wait on rank 0: request has already been completed or freed
    earlier  rank 0  MPI_Wait  arguments.c:58 in handles, from arguments.c:81

Calls out of order.

  $ run 2 init_twice
  error[call-order]: MPI_Init on rank 0: MPI has already been initialised
    call     rank 0  MPI_Init  arguments.c:64 in init_twice, from arguments.c:81
    earlier  rank 0  MPI_Init  arguments.c:81 in main
    seen     2 times, on ranks 0-1
    step through it: mpistep debug -n 2 ./arguments init_twice
  $ run 2 after_finalize
  error[call-order]: MPI_Barrier on rank 0: called after MPI_Finalize
    call     rank 0  MPI_Barrier   arguments.c:70 in after_finalize, from arguments.c:81
    earlier  rank 0  MPI_Finalize  arguments.c:69 in after_finalize, from arguments.c:81
    seen     2 times, on ranks 0-1
    step through it: mpistep debug -n 2 ./arguments after_finalize
  $ cp "$TESTDIR/../programs/findings/before_init.c" .
  $ mpistep run before_init.c
  error[call-order]: MPI_Comm_rank on rank 0: called before MPI_Init
    call  rank 0  MPI_Comm_rank  before_init.c:6 in main
    seen  2 times, on ranks 0-1
    step through it: mpistep debug before_init.c
  [1]
