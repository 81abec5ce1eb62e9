Races in one-sided communication.

  $ cp -r "$TESTDIR/../programs/races" "$TESTDIR/../programs/cases.h" . && cd races
  $ mpistep cc -g --watch-memory correct.c -o correct && mpistep cc -g --watch-memory racy.c -o racy
  $ run() { mpistep run -n 3 --per-host 3 "$@" 2>&1 | sed '/^  step through/d; /^$/d; s/, from .*//'; }

Locks, mutexes of atomics, polled flags, fences and exposure epochs order what they protect, whenever operations take effect.

  $ run ./correct
  9 9 9 0 0 0 0 2 9 9 done
  mpistep: no error found in this run of 3 ranks
  $ run --rule 'choose { kind = "lateness", pick = true }' ./correct
  9 9 9 0 0 0 0 2 9 9 done
  mpistep: no error found in this run of 3 ranks
  $ run --rule 'choose { kind = "haste", pick = true }' ./correct
  9 9 9 0 0 0 0 2 9 9 done
  mpistep: no error found in this run of 3 ranks

Operations conflict by the bytes that their datatypes really have, and a loop's race is one finding.

  $ run ./racy two_puts
  error[rma-race]: rank 0's MPI_Put races with rank 1's MPI_Put at byte 16 of rank 2's window
    write   rank 0  MPI_Put           some of bytes 0-27  racy.c:13 in two_puts
    write   rank 1  MPI_Put           bytes 12-19         racy.c:15 in two_puts
    window  rank 2  MPI_Win_allocate  32 bytes            table.h:15 in open_table
    cause   no fence lies between them, and an operation may take effect at any time in its epoch
    fix     put an MPI_Win_fence between them, or give each its own bytes
    seen    3 times, on rank 0
  $ run ./racy mixed_operations
  error[rma-race]: rank 0's MPI_Accumulate races with rank 1's MPI_Accumulate at byte 4 of rank 2's window
    update  rank 0  MPI_Accumulate    bytes 4-7, MPI_SUM on MPI_INT  racy.c:27 in mixed_operations
    update  rank 1  MPI_Accumulate    bytes 4-7, MPI_MAX on MPI_INT  racy.c:27 in mixed_operations
    window  rank 2  MPI_Win_allocate  32 bytes                       table.h:15 in open_table
    cause   nothing orders the two, and they are not atomic together: they use different operations
    fix     use one operation (or MPI_NO_OP) on the same elements, or complete the first before the
            second starts

Neither an exclusive lock nor a local flush orders one rank's own operations.

  $ run ./racy no_flush
  error[rma-race]: rank 0's MPI_Put races with rank 0's MPI_Get at byte 4 of rank 0's window
    write   rank 0  MPI_Put           bytes 4-7  racy.c:37 in no_flush
    read    rank 0  MPI_Get           bytes 4-7  racy.c:39 in no_flush
    window  rank 0  MPI_Win_allocate  32 bytes   table.h:15 in open_table
    cause   MPI_Put is not yet complete at its target, and one rank's operations keep no order
    fix     call MPI_Win_flush for that target between them
    seen    3 times, on ranks 0-2

A load that comes too early is no poll unless it is tried again, and a flag vouches only for what was complete.

  $ run ./racy no_barrier
  0
  error[rma-race]: rank 0's MPI_Put races with rank 1's load at byte 8 of rank 1's window
    write   rank 0  MPI_Put           bytes 8-11  racy.c:49 in no_barrier
    load    rank 1                    bytes 8-11  racy.c:52 in no_barrier
    window  rank 1  MPI_Win_allocate  32 bytes    table.h:15 in open_table
    cause   no message, collective or lock orders rank 1's load and rank 0's MPI_Put
    fix     flush and then send a message or enter a barrier between them, or lock the window round
            both, once exclusively
  $ run ./racy flag_too_early
  0
  error[rma-race]: rank 0's MPI_Put races with rank 1's load at byte 20 of rank 1's window
    write   rank 0  MPI_Put           bytes 16-31            racy.c:63 in flag_too_early
    load    rank 1                    bytes 20-23, table[5]  racy.c:69 in flag_too_early
    window  rank 1  MPI_Win_allocate  32 bytes               table.h:15 in open_table
    cause   no flush or unlock has completed rank 0's MPI_Put before rank 1's load
    fix     flush and then send a message or enter a barrier between them, or lock the window round
            both, once exclusively

A buffer in a window counts too, and so does shared memory.

  $ run ./racy before_the_wait
  error[rma-race]: rank 0's MPI_Put races with rank 1's MPI_Send at byte 24 of rank 1's window
    write   rank 0  MPI_Put           bytes 0-31   racy.c:80 in before_the_wait
    read    rank 1  MPI_Send          bytes 24-31  racy.c:85 in before_the_wait
    window  rank 1  MPI_Win_allocate  32 bytes     table.h:15 in open_table
    cause   an operation may take effect at any time from rank 1's MPI_Win_post to its MPI_Win_wait
    fix     move one of them out of that exposure epoch, or give each its own bytes
  $ run ./racy shared_memory
  3
  error[rma-race]: rank 0's store races with rank 1's load at byte 12 of rank 0's window
    store   rank 0                           bytes 0-31   racy.c:100 in shared_memory
    load    rank 1                           bytes 12-15  racy.c:103 in shared_memory
    window  rank 0  MPI_Win_allocate_shared  32 bytes     table.h:15 in open_table
    cause   no message, collective or lock orders rank 0's store and rank 1's load
    fix     put MPI_Win_sync, a barrier or message, and MPI_Win_sync between them

An operation's own buffers.

  $ run ./racy origin_buffers
  error[rma-race]: MPI_Send on rank 0 reads bytes that a pending MPI_Get writes
    call     rank 0  MPI_Send  reads buf           racy.c:115 in origin_buffers
    pending  rank 0  MPI_Get   writes origin_addr  racy.c:114 in origin_buffers
    fix      complete the operation first: by a fence or MPI_Win_complete, by a flush or unlock of its
             target, or by waiting for its request
  error[rma-race]: rank 1 wrote to origin_addr of a pending MPI_Put
    call      rank 1  MPI_Put               racy.c:118 in origin_buffers
    store     rank 1                 given  racy.c:119 in origin_buffers
    change    element 0 of origin_addr was 1 and is now 2
    complete  rank 1  MPI_Win_fence         racy.c:121 in origin_buffers
    fix       complete the operation first: by a fence or MPI_Win_complete, by a flush or unlock of
              its target, or by waiting for its request

Without --watch-memory, only loads and stores go unseen.

  $ mpistep cc -g racy.c -o racy
  $ for case in two_puts before_the_wait origin_buffers no_barrier; do run ./racy $case | grep '^error\|^mpistep'; done
  error[rma-race]: rank 0's MPI_Put races with rank 1's MPI_Put at byte 16 of rank 2's window
  error[rma-race]: rank 0's MPI_Put races with rank 1's MPI_Send at byte 24 of rank 1's window
  error[rma-race]: MPI_Send on rank 0 reads bytes that a pending MPI_Get writes
  error[rma-race]: rank 1 changed origin_addr of a pending MPI_Put
  mpistep: no error found in this run of 3 ranks
  $ run --disable rma-race ./racy two_puts
  mpistep: no error found in this run of 3 ranks
