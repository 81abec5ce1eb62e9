Faults that a search must not lose, and a program that it must not blame.

  $ mpistep cc -g "$TESTDIR/../programs/search/subtle.c" -o subtle
  $ search() { mpistep explore -j 1 --runs 200 -n "$1" "${@:3}" ./subtle "$2" </dev/null 2>&1 | grep -E '^error|no error|repeat it' | sed 's/, in [0-9]* runs//'; }

A polling loop that spins in all rounds but one.

  $ search 2 gives_up_in_one_round --eager-limit inf
  error[crash]: rank 0 failed the assertion `round != 9`
    repeat it: mpistep run -n 2 --eager-limit inf --rule 'choose { kind = "polling", rank = 0, nth = 10, pick = false }' ./subtle gives_up_in_one_round

A match that the usual broadcast's tree rules out, and MPI does not.

  $ search 4 trusts_the_tree
  error[crash]: rank 2 failed the assertion `receive_from(MPI_ANY_SOURCE, 0) == 0`
    repeat it: mpistep run -n 4 --algorithm bcast=linear,reduce=linear --rule 'match { to = 2, nth = 1, source = 3 }' ./subtle trusts_the_tree

More polls than the search at first allows.

  $ search 3 fails_after_long_polling
  error[crash]: rank 0 failed the assertion `first == 1`
    repeat it: mpistep run -n 3 --rule 'match { to = 0, nth = 1, source = 2 }' ./subtle fails_after_long_polling

One deadlock does not shrink into another.

  $ search 3 hangs_in_two_ways --all
  error[deadlock]: rank 0 waits for rank 1, which has reached MPI_Finalize
    repeat it: mpistep run -n 3 ./subtle hangs_in_two_ways
  error[deadlock]: rank 0 waits for rank 2, which has reached MPI_Finalize
    repeat it: mpistep run -n 3 --rule 'match { to = 0, nth = 1, source = 2 }' ./subtle hangs_in_two_ways

A slow rank, where there is no message to reorder.

  $ search 3 races_through_a_file
  error[crash]: rank 2 failed the assertion `remove("mesh") == 0`
    repeat it: mpistep run -n 3 --rule 'slow { rank = 0, by = "1000us" }' ./subtle races_through_a_file

Waiting for a match that cannot come trips the program's timeout, which is no fault of the program.

  $ search 4 has_a_watchdog
  mpistep: no error found in the only matching

An error that every run lives through does not hide a hang.

  $ search 3 leaks_and_may_hang
  error[request-leak]: rank 1 never completed a request from MPI_Isend
    repeat it: mpistep run -n 3 ./subtle leaks_and_may_hang
  error[deadlock]: rank 0 waits for rank 2, which has reached MPI_Finalize
    repeat it: mpistep run -n 3 --rule 'match { to = 0, nth = 1, source = 2 }' ./subtle leaks_and_may_hang
