Collectives on which the ranks disagree. The hang or truncation that follows is not reported again.

  $ mpistep cc -g "$TESTDIR/../programs/findings/collectives.c" -o collectives
  $ run() { mpistep run -n "$1" "${@:3}" ./collectives "$2"; }

  $ run 4 call
  error[collective-mismatch]: rank 0 called MPI_Bcast where rank 2 called MPI_Reduce
    call   ranks 0-1,3  MPI_Bcast   1 x MPI_INT, root 0           collectives.c:11 in call, from collectives.c:70
    call   rank 2       MPI_Reduce  1 x MPI_INT, MPI_SUM, root 0  collectives.c:9 in call, from collectives.c:70
    which  collective number 1 on MPI_COMM_WORLD
    step through it: mpistep debug -n 4 ./collectives call
  [1]

  $ run 4 root
  error[collective-mismatch]: MPI_Bcast has root 0 on rank 0, but root 1 on rank 2
    call   ranks 0-1  MPI_Bcast  1 x MPI_INT, root 0  collectives.c:17 in root, from collectives.c:70
    call   ranks 2-3  MPI_Bcast  1 x MPI_INT, root 1  collectives.c:17 in root, from collectives.c:70
    which  collective number 1 on MPI_COMM_WORLD
    step through it: mpistep debug -n 4 ./collectives root
  [1]

  $ run 4 operation
  error[collective-mismatch]: MPI_Allreduce has the operation MPI_MAX on rank 0, but MPI_SUM on rank 1
    call   rank 0     MPI_Allreduce  1 x MPI_INT, MPI_MAX  collectives.c:23 in operation, from collectives.c:70
    call   ranks 1-3  MPI_Allreduce  1 x MPI_INT, MPI_SUM  collectives.c:23 in operation, from collectives.c:70
    which  collective number 1 on MPI_COMM_WORLD
    seen   3 times, on rank 1
    step through it: mpistep debug -n 4 ./collectives operation
  [1]

  $ run 4 count
  error[collective-mismatch]: MPI_Bcast has 4 x MPI_INT on rank 0, but 2 x MPI_INT on rank 1
    call   rank 0     MPI_Bcast  4 x MPI_INT, root 0  collectives.c:28 in count, from collectives.c:70
    call   ranks 1-3  MPI_Bcast  2 x MPI_INT, root 0  collectives.c:28 in count, from collectives.c:70
    which  collective number 1 on MPI_COMM_WORLD
    step through it: mpistep debug -n 4 ./collectives count
  [1]

  $ run 4 type
  error[collective-mismatch]: in MPI_Allgather, rank 3 sends 1 x MPI_FLOAT to rank 3, which expects 1 x MPI_INT
    sends    rank 3  MPI_Allgather  1 x MPI_FLOAT to rank 3  collectives.c:33 in type, from collectives.c:70
    expects  rank 3  MPI_Allgather  1 x MPI_INT from rank 3  collectives.c:33 in type, from collectives.c:70
    which    collective number 1 on MPI_COMM_WORLD
    step through it: mpistep debug -n 4 ./collectives type
  [1]

  $ run 4 one_pair_of_counts
  error[collective-mismatch]: in MPI_Gatherv, rank 2 sends 1 x MPI_INT to rank 0, which expects 5 x MPI_INT
    sends    rank 2  MPI_Gatherv  1 x MPI_INT to rank 0    collectives.c:38 in one_pair_of_counts, from collectives.c:70
    expects  rank 0  MPI_Gatherv  5 x MPI_INT from rank 2  collectives.c:38 in one_pair_of_counts, from collectives.c:70
    which    collective number 1 on MPI_COMM_WORLD
    step through it: mpistep debug -n 4 ./collectives one_pair_of_counts
  [1]

  $ run 4 silent_peer
  error[collective-mismatch]: in MPI_Alltoallv, rank 3 sends 0 x MPI_INT to rank 1, which expects 1 x MPI_INT
    sends    rank 3  MPI_Alltoallv  0 x MPI_INT to rank 1    collectives.c:45 in silent_peer, from collectives.c:70
    expects  rank 1  MPI_Alltoallv  1 x MPI_INT from rank 3  collectives.c:45 in silent_peer, from collectives.c:70
    which    collective number 1 on MPI_COMM_WORLD
    step through it: mpistep debug -n 4 ./collectives silent_peer
  [1]

  $ run 4 blocking_against_nonblocking
  error[collective-mismatch]: rank 0 called MPI_Barrier where rank 1 called MPI_Ibarrier; blocking and nonblocking collectives never match
    call   rank 0     MPI_Barrier   collectives.c:52 in blocking_against_nonblocking, from collectives.c:70
    call   ranks 1-3  MPI_Ibarrier  collectives.c:54 in blocking_against_nonblocking, from collectives.c:70
    which  collective number 1 on MPI_COMM_WORLD
    step through it: mpistep debug -n 4 ./collectives blocking_against_nonblocking
  [1]

  $ run 4 only_the_root
  error[collective-mismatch]: rank 0 called MPI_Bcast on MPI_COMM_WORLD, but ranks 1-3 never did
    call  rank 0  MPI_Bcast  1 x MPI_INT, root 0  collectives.c:61 in only_the_root, from collectives.c:70
    step through it: mpistep debug -n 4 ./collectives only_the_root
  [1]

  $ run 4 grid
  error[invalid-argument]: MPI_Cart_create on rank 1: it asks for a grid of 2 x 2, but rank 0 asks for a grid of 4 x 1
    call  rank 1  MPI_Cart_create  collectives.c:67 in grid, from collectives.c:70
    seen  3 times, on ranks 1-3
    step through it: mpistep debug -n 4 ./collectives grid
  [1]
