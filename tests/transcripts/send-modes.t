Buffered and ready sends are judged by what the sender can know, and not by the timing of the run.

  $ mpistep cc -g "$TESTDIR/../programs/leaks/modes.c" -o modes
  $ run() { mpistep run -n 3 "${@:2}" ./modes "$1"; }

A buffered message needs its overhead, and holds its space until it is known to be received.

  $ run bsend_without_overhead
  error[invalid-argument]: MPI_Bsend on rank 0: the message needs 136 bytes, MPI_BSEND_OVERHEAD included, but only 40 are attached
    call      rank 0  MPI_Bsend                    modes.c:69 in send_twice, from modes.c:81, modes.c:134
    attached  rank 0  MPI_Buffer_attach  40 bytes  modes.c:66 in send_twice, from modes.c:81, modes.c:134
    fix       attach MPI_Pack_size plus MPI_BSEND_OVERHEAD for each message not yet answered
    seen      2 times, on rank 0
    step through it: mpistep debug -n 3 ./modes bsend_without_overhead
  [1]
  $ run bsend_by_luck
  error[invalid-argument]: MPI_Bsend on rank 0: the message needs 136 bytes, MPI_BSEND_OVERHEAD included, but only 0 are sure to be free
    call      rank 0  MPI_Bsend                                                 modes.c:69 in send_twice, from modes.c:127, modes.c:134
    attached  rank 0  MPI_Buffer_attach  136 bytes                              modes.c:66 in send_twice, from modes.c:127, modes.c:134
    held by   rank 0  MPI_Bsend            1 message, not known to be received  modes.c:69 in send_twice, from modes.c:127, modes.c:134
    fix       attach MPI_Pack_size plus MPI_BSEND_OVERHEAD for each message not yet answered
    step through it: mpistep debug -n 3 ./modes bsend_by_luck
  [1]

A ready send must know of its receive.

  $ run rsend_by_nothing
  error[invalid-argument]: rank 0 started a ready send before rank 1 had posted the receive
    send     rank 0  MPI_Rsend  10 x MPI_INT, tag 0  modes.c:98 in send_ready, from modes.c:126, modes.c:134
    receive  rank 1  MPI_Irecv  10 x MPI_INT, tag 0  modes.c:95 in send_ready, from modes.c:126, modes.c:134
    fix      let the receiver post with MPI_Irecv and then tell the sender, or use a standard send
    step through it: mpistep debug -n 3 ./modes rsend_by_nothing
  [1]
  $ run rsend_by_luck
  error[invalid-argument]: rank 0 started a ready send without knowing that rank 1 had posted the receive
    send     rank 0  MPI_Rsend  10 x MPI_INT, tag 0  modes.c:98 in send_ready, from modes.c:127, modes.c:134
    receive  rank 1  MPI_Irecv  10 x MPI_INT, tag 0  modes.c:95 in send_ready, from modes.c:127, modes.c:134
    cause    the receive came first in this run, but no message or collective makes it so
    fix      let the receiver post with MPI_Irecv and then tell the sender, or use a standard send
    step through it: mpistep debug -n 3 ./modes rsend_by_luck
  [1]

Any chain of messages tells it.

  $ for name in {b,r}send_by_{message,relay,barrier,ssend} bsend_with_room_for_both rsend_after_probe; do
  >   for limit in 0 inf; do run $name --eager-limit $limit; done
  > done 2>&1 | uniq -c
       20 mpistep: no error found in this run of 3 ranks

A large run starts to keep track at its first such send.

  $ mpistep run -n 65 ./modes bsend_by_luck 2>&1 | head -n 1
  error[invalid-argument]: MPI_Bsend on rank 0: the message needs 136 bytes, MPI_BSEND_OVERHEAD included, but only 0 are sure to be free
  $ mpistep run -n 65 ./modes bsend_by_barrier
  mpistep: no error found in this run of 65 ranks
  $ mpistep run -n 65 ./modes rsend_by_barrier
  mpistep: no error found in this run of 65 ranks
