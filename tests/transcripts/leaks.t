Requests and objects that are left at MPI_Finalize.

  $ mpistep cc -g "$TESTDIR/../programs/leaks/leaks.c" -o leaks
  $ run() { mpistep run -n 2 "${@:2}" ./leaks "$1"; }

A request that is lost, with the call that overwrote or freed it.

  $ run overwritten
  error[request-leak]: rank 1 never completed a request from MPI_Isend
    request      rank 1  MPI_Isend     1 x MPI_INT to rank 0, tag 0  leaks.c:11 in overwritten, from leaks.c:160
    overwritten  rank 1  MPI_Irecv                                   leaks.c:12 in overwritten, from leaks.c:160
    open at      rank 1  MPI_Finalize                                leaks.c:160 in main
    fix          wait for it before its variable takes another request, or give each its own
    seen         2 times, on ranks 0-1
    step through it: mpistep debug -n 2 ./leaks overwritten
  [1]
  $ run freed_receive_without_message
  error[request-leak]: rank 0 freed a receive that no message ever matched
    request  rank 0  MPI_Irecv         1 x MPI_INT from rank 1, tag 0  leaks.c:29 in free_a_receive, from leaks.c:37, leaks.c:160
    freed    rank 0  MPI_Request_free                                  leaks.c:32 in free_a_receive, from leaks.c:37, leaks.c:160
    open at  rank 0  MPI_Finalize                                      leaks.c:160 in main
    fix      send its message; or cancel it with MPI_Cancel, and then wait for it
    seen     2 times, on ranks 0-1
    step through it: mpistep debug -n 2 ./leaks freed_receive_without_message
  [1]
  $ run persistent_left_active 2>&1 | grep '^error'
  error[request-leak]: rank 1 never completed a request from MPI_Send_init
  error[request-leak]: rank 1 never completed a request from MPI_Recv_init
  $ run persistent_started_twice
  error[invalid-argument]: MPI_Startall on rank 0: one of requests is still active; wait for it before starting it again
    call     rank 0  MPI_Startall   leaks.c:57 in exchange_persistently, from leaks.c:70, leaks.c:160
    earlier  rank 0  MPI_Send_init  leaks.c:54 in exchange_persistently, from leaks.c:70, leaks.c:160
    seen     2 times, on ranks 0-1
    step through it: mpistep debug -n 2 ./leaks persistent_started_twice
  [1]

Objects are a warning, one for each line that made them.

  $ run objects_left
  warning[resource-leak]: rank 0 never freed a communicator from MPI_Comm_dup
    made  ranks 0-1  MPI_Comm_dup  3 communicators  leaks.c:98 in make_objects, from leaks.c:112, leaks.c:160
    fix   call MPI_Comm_free once it has served
    seen  6 times, on ranks 0-1
  
  warning[resource-leak]: rank 0 never freed a datatype from MPI_Type_contiguous
    made  ranks 0-1  MPI_Type_contiguous  3 datatypes  leaks.c:83 in new_pair, from leaks.c:97, leaks.c:112, leaks.c:160
    fix   call MPI_Type_free once it has served
    seen  6 times, on ranks 0-1
  
  warning[resource-leak]: rank 0 never freed a group from MPI_Comm_group
    made  ranks 0-1  MPI_Comm_group  3 groups  leaks.c:99 in make_objects, from leaks.c:112, leaks.c:160
    fix   call MPI_Group_free once it has served
    seen  6 times, on ranks 0-1
  
  warning[resource-leak]: rank 0 never freed an operation from MPI_Op_create
    made  ranks 0-1  MPI_Op_create  3 operations  leaks.c:100 in make_objects, from leaks.c:112, leaks.c:160
    fix   call MPI_Op_free once it has served
    seen  6 times, on ranks 0-1
  mpistep: no error found in this run of 2 ranks
  $ run objects_left --strict 2>/dev/null
  [1]
  $ run one_line_from_two_callers
  warning[resource-leak]: rank 0 never freed a datatype from MPI_Type_contiguous
    made  ranks 0-1  MPI_Type_contiguous  1 datatype  leaks.c:83 in new_pair, from leaks.c:122, leaks.c:127, leaks.c:160
    made  ranks 0-1  MPI_Type_contiguous  1 datatype  leaks.c:83 in new_pair, from leaks.c:128, leaks.c:160
    fix   call MPI_Type_free once it has served
    seen  4 times, on ranks 0-1
  mpistep: no error found in this run of 2 ranks

Their legal neighbours.

  $ for name in copied_before_it_is_overwritten freed_receive_with_message freed_receive_cancelled \
  >     persistent_left_inactive objects_freed freed_by_a_callback predefined_objects; do
  >   for limit in 0 inf; do run $name --eager-limit $limit; done
  > done 2>&1 | uniq -c
       14 mpistep: no error found in this run of 2 ranks
