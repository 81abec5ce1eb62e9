Intercommunicators, further constructors, persistent collectives and assertions.

  $ mpistep cc -g "$TESTDIR/../programs/findings/communicators.c" -o program
  $ run() { mpistep run -n "$1" "${@:3}" ./program "$2" 2>&1 | grep -v 'step through it'; }
  $ headline() { for case in "${@:2}"; do run "$1" "$case" | grep '^[a-z]'; done; }

Leaders that do not name each other, and a member that stays away.

  $ run 5 wrong_leader
  error[deadlock]: ranks 0,2-3 wait for each other
    cycle  rank 0 waits for rank 3, which waits for rank 2, which waits for rank 0
    waits  ranks 0-4  MPI_Intercomm_create  rank 0: on the link between the leaders, without rank 3
                                            communicators.c:13 in join_as, from communicators.c:29, communicators.c:196
  $ headline 5 own_leader two_tags
  error[invalid-argument]: MPI_Intercomm_create on rank 0: remote_leader names rank 0 of MPI_COMM_WORLD, which is in local_comm itself
  error[invalid-argument]: MPI_Intercomm_create on rank 2: it asks for tag 2, but rank 0 asks for tag 0
  $ run 3 absent_from_group
  error[deadlock]: rank 0 waits for rank 1, which has reached MPI_Finalize
    cycle  rank 0 waits for rank 1, which waits in MPI_Finalize for rank 0
    waits  ranks 0,2  MPI_Comm_create_group  on a group, without rank 1  communicators.c:121 in absent_from_group, from communicators.c:196
    waits  rank 1     MPI_Finalize                                       communicators.c:196 in main
  $ run 2 unborn
  error[invalid-argument]: MPI_Barrier on rank 0: comm is not ready; wait for the request of MPI_Comm_idup first
    call     rank 0  MPI_Barrier    communicators.c:127 in unborn, from communicators.c:196
    earlier  rank 0  MPI_Comm_idup  communicators.c:126 in unborn, from communicators.c:196
    seen     2 times, on ranks 0-1

Ranks 0-1 face ranks 2-4. Roots are shown as the program gave them.

  $ run 5 two_roots
  error[collective-mismatch]: MPI_Bcast has root MPI_ROOT on rank 0 and root MPI_ROOT on rank 1, which is in the same group
    call   ranks 0-1  MPI_Bcast  1 x MPI_INT, root MPI_ROOT  communicators.c:45 in two_roots, from communicators.c:196
    call   ranks 2-4  MPI_Bcast  1 x MPI_INT, root 0         communicators.c:45 in two_roots, from communicators.c:196
    which  collective number 1 on the intercommunicator from communicators.c:13
    rule   the root passes MPI_ROOT, the rest of its group MPI_PROC_NULL, and the other group the
           root's rank within its group
  $ headline 5 no_root amounts vectors remote_rank scan in_place window
  error[collective-mismatch]: MPI_Reduce has root 1 on rank 2 and root MPI_PROC_NULL on rank 1, which is in the other group
  error[collective-mismatch]: in MPI_Allgather, rank 0 sends 1 x MPI_INT to rank 2, which expects 3 x MPI_INT
  error[collective-mismatch]: in MPI_Reduce_scatter_block, rank 0 sends 2 x MPI_INT to rank 2, which expects 3 x MPI_INT
  error[invalid-argument]: MPI_Send on rank 4: dest is 2, but the remote group's ranks go from 0 to 1
  error[invalid-argument]: MPI_Scan on rank 0: comm is an intercommunicator, which is not allowed here
  error[invalid-argument]: MPI_Allreduce on rank 0: sendbuf is MPI_IN_PLACE, which is not allowed on an intercommunicator
  error[invalid-argument]: MPI_Win_create_dynamic on rank 0: comm is an intercommunicator, which is not allowed here

Only the other group can send to a wildcard.

  $ run 5 wildcard --trace wildcard.trace | grep -A1 cycle
    cycle   rank 1 waits for any rank, such as rank 2, which waits for rank 0, which waits in
            MPI_Finalize for rank 1
  $ LC_ALL=C mpistep debug --dump --size 100x24 --keys G7 wildcard.trace | grep -o 'any of .*'
  any of ranks 2-4 to send tag 0

The search and traces.

  $ mpistep explore -n 4 ./program race 2>&1 | grep '^error'
  error[truncation]: rank 3 sent 12 bytes to a receive of 8 on rank 0
  $ mpistep run -n 4 --trace race.trace ./program race
  mpistep: no error found in this run of 4 ranks
  $ mpistep show --summary race.trace | grep -o 'comm .*|.* of MPI_COMM_WORLD'
  comm 7  ranks 0-1 | 2-3  MPI_Intercomm_create of MPI_COMM_WORLD

A persistent collective is checked as it is made, and again at each start.

  $ headline 2 init_counts init_form started_by_some freed_while_active
  error[collective-mismatch]: MPI_Bcast_init has 1 x MPI_INT on rank 0, but 2 x MPI_INT on rank 1
  error[collective-mismatch]: rank 0 called MPI_Barrier_init where rank 1 called MPI_Barrier; a persistent collective matches only its like
  error[collective-mismatch]: rank 0 started the request from MPI_Bcast_init on MPI_COMM_WORLD, but rank 1 never did
  error[invalid-argument]: MPI_Request_free on rank 1: request belongs to a collective, which can only be waited or tested for
  $ run 2 changed_counts
  error[argument-lifetime]: rank 1 changed recvcounts of a pending MPI_Allgatherv_init
    call    rank 1  MPI_Allgatherv_init  communicators.c:161 in changed_counts, from communicators.c:196
    change  element 1 of recvcounts was 1 and is now 2
    fix     MPI may read these arrays at any start: keep them unchanged until MPI_Request_free
    seen    2 times, on ranks 0-1

A broken assertion cites the call that made it.

  $ run 2 any_tag
  error[invalid-argument]: MPI_Recv on rank 1: tag is MPI_ANY_TAG, but the communicator has mpi_assert_no_any_tag
    call     rank 1  MPI_Recv           communicators.c:178 in break_promise, from communicators.c:183, communicators.c:196
    earlier  rank 1  MPI_Comm_set_info  communicators.c:174 in break_promise, from communicators.c:183, communicators.c:196
  $ headline 2 any_source
  error[invalid-argument]: MPI_Recv on rank 1: source is MPI_ANY_SOURCE, but the communicator has mpi_assert_no_any_source
  $ run 2 short_message
  error[invalid-argument]: rank 0 sent 4 bytes to a receive of 8 on rank 1, but the communicator has mpi_assert_exact_length
    receive  rank 1  MPI_Recv           communicators.c:178 in break_promise, from communicators.c:193, communicators.c:196
    earlier  rank 1  MPI_Comm_set_info  communicators.c:174 in break_promise, from communicators.c:193, communicators.c:196
    fix      receive just as much as is sent, or drop the assertion
