Mistakes with windows.

  $ mpistep cc -g "$TESTDIR/../programs/windows/mistakes.c" -o mistakes
  $ run() { mpistep run -n 2 "${@:2}" ./mistakes "$1" 2>&1 | grep -v 'step through' | sed 's/, from .*//'; }
  $ headlines() { for case; do run "$case" | grep '^error\|^warning'; done; }

Epochs.

  $ run after_unlock
  error[rma-epoch]: MPI_Put on rank 0: no access epoch is open
    call      rank 0  MPI_Put         mistakes.c:17 in put
    last end  rank 0  MPI_Win_unlock  mistakes.c:40 in after_unlock
    fix       open one with MPI_Win_fence, MPI_Win_start or MPI_Win_lock
  $ run freed_before_fence
  error[rma-epoch]: MPI_Win_free on rank 0: no fence has completed its MPI_Put to rank 1
    call     rank 0  MPI_Win_free  mistakes.c:63 in freed_before_fence
    pending  rank 0  MPI_Put       mistakes.c:17 in put
    fix      call MPI_Win_fence on all ranks first
  $ headlines no_epoch other_target unlock_without_lock locked_at_the_end request_in_fence lock_between_fences
  error[rma-epoch]: MPI_Put on rank 0: no access epoch is open
  error[rma-epoch]: MPI_Put on rank 0: it has not locked rank 1
  error[rma-epoch]: MPI_Win_unlock on rank 0: it has not locked rank 0 with MPI_Win_lock
  error[rma-epoch]: MPI_Finalize on rank 0: the window's epoch from MPI_Win_lock_all is still open
  warning[resource-leak]: rank 0 never freed a window from MPI_Win_create
  error[rma-epoch]: MPI_Rget on rank 1: an operation with a request needs a passive-target epoch
  warning[rma-epoch]: MPI_Win_lock on rank 1: it locks the window within a fence epoch

Assertions.

  $ headlines broken_assertions unchecked_lock
  error[rma-epoch]: MPI_Win_fence on rank 1: it asserts MPI_MODE_NOPRECEDE, but rank 0 does not
  error[rma-epoch]: MPI_Put on rank 0: it updates rank 1's window, where MPI_MODE_NOPUT rules that out
  error[rma-epoch]: MPI_Win_fence on rank 0: it asserts MPI_MODE_NOPRECEDE, but must complete its MPI_Put
  error[rma-epoch]: MPI_Put on rank 0: the last fence asserted MPI_MODE_NOSUCCEED, and so opened no epoch
  error[rma-epoch]: MPI_Win_lock on rank 1: rank 0 holds a conflicting lock on rank 1, which MPI_MODE_NOCHECK rules out

Arguments and memory.

  $ headlines bad_arguments detached freed_memory returned_memory never_freed
  error[invalid-argument]: MPI_Put on rank 0: it reaches bytes 12 to 19 of rank 1's window, which has 16
  error[truncation]: MPI_Get on rank 0: the target has 8 bytes, but origin_addr takes 4
  error[type-mismatch]: MPI_Put on rank 0: origin_addr has MPI_DOUBLE where the target has MPI_INT
  error[invalid-argument]: MPI_Accumulate on rank 0: op is MPI_NO_OP, which is only for the calls that fetch
  error[invalid-argument]: MPI_Win_attach on rank 0: win was not made by MPI_Win_create_dynamic
  error[invalid-argument]: MPI_Win_fence on rank 0: assert is 16, but this call takes only 0, MPI_MODE_NOSTORE, MPI_MODE_NOPUT, MPI_MODE_NOPRECEDE, MPI_MODE_NOSUCCEED
  error[invalid-argument]: MPI_Put on rank 0: target_disp leads to memory that rank 0 has not attached to the window
  warning[buffer-lifetime]: rank 0 freed memory that is still in a window
  error[buffer-lifetime]: rank 0's MPI_Put reached memory that rank 1 had given up
  warning[buffer-lifetime]: rank 0 returned from create_on_stack, which holds memory that is still in a window
  error[buffer-lifetime]: rank 0's MPI_Put reached memory that rank 1 had given up
  warning[resource-leak]: rank 0 never freed a window from MPI_Win_create

Standstills.

  $ headlines missing_fence start_before_post
  error[collective-mismatch]: rank 0 called MPI_Win_fence where rank 1 called MPI_Win_free
  error[deadlock]: ranks 0-1 wait for each other
  $ run crossed_locks
  error[deadlock]: ranks 0-1 wait for each other
    cycle      rank 0 waits for rank 1, which waits for rank 0
    waits      ranks 0-1  MPI_Win_lock  rank 0: a shared lock on rank 1  mistakes.c:191 in crossed_locks
      held by  ranks 0-1  MPI_Win_lock  exclusive                        mistakes.c:189 in crossed_locks
  $ run never_completed
  error[deadlock]: ranks 0-1 wait for each other
    cycle   rank 0 waits for rank 1, which waits for rank 0
    waits   rank 0  MPI_Barrier    on MPI_COMM_WORLD, without rank 1       mistakes.c:210 in never_completed
    waits   rank 1  MPI_Win_wait   rank 0 has not called MPI_Win_complete  mistakes.c:208 in never_completed
      for   rank 1  MPI_Win_post                                           mistakes.c:207 in never_completed
      open  rank 0  MPI_Win_start                                          mistakes.c:205 in never_completed
    parted  all ranks came to mistakes.c:203; then rank 0 went to mistakes.c:205 and rank 1 to
            mistakes.c:207
  $ run endless_spin --poll-limit 10000
  error[livelock]: ranks 0-1 poll for ever, while nothing else can move
    polls  ranks 0-1  MPI_Win_unlock  mistakes.c:219 in endless_spin
    note   a loop that would end after more than 10000 fruitless polls needs a higher --poll-limit

A search tries all orders of the locks and atomics that conflict, and no others.

  $ mpistep cc -g "$TESTDIR/../programs/windows/orders.c" -o orders
  $ explore() { mpistep explore -j 1 -n "$1" "${@:3}" ./orders "$2" 2>&1 | sed 's/, in [0-9]* runs//'; }
  $ for case in silent_digits tickets sums; do explore 4 $case | head -n 1; done
  mpistep: no error found in all 6 matchings
  mpistep: no error found in all 6 matchings
  mpistep: no error found in the only matching
  $ explore 3 tickets_under_locks | head -n 1 | sed 's/all [0-9]*/all/'
  mpistep: no error found in all matchings
  $ explore 4 one_bad_order --eager-limit inf | grep -o '^error.*'
  error[exit-status]: rank 0 called MPI_Abort with code 1

A lock may be taken late, so a search that does not try all ways of that says so.

  $ explore 3 lock_then_tell | grep -A 1 when
    when      it differs when the MPI_Win_lock at orders.c:91 on rank 1 returns without waiting for
              its target
  $ explore 3 lock_then_tell --allow divergence --runs 30 | grep -o 'not exhaustive\|because.*'
  not exhaustive
  because  the order of one-sided operations and locks is only sampled
  $ explore 2 data_then_flag --allow divergence --runs 30 | grep -o 'not exhaustive\|because.*'
  not exhaustive
  because  what ranks see as they poll a window, or share its memory, is left to timing
  because  the order of one-sided operations and locks is only sampled
