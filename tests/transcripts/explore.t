  $ for name in gather rare files; do mpistep cc -g "$TESTDIR/../programs/search/$name.c" -o $name; done
  $ explore() { mpistep explore -j 1 --runs 300 "$@"; }
  $ gist() { explore "$@" 2>&1 | sed -n 's/,\? in [0-9]* runs\?//; /^error\|^mpistep:/p; /^  when/,/^  repeat/ { /^  repeat/!p }'; }

n senders into n wildcards have n! matchings.

  $ explore -n 5 --json clean.json ./gather
  mpistep: no error found in all 24 matchings, in 36 runs
    under    any buffering, on the given hosts
  $ jq -c '[.exhaustive, .schedules, .search.matchings]' clean.json
  [true,36,24]
  $ explore -n 5 --runs 4 ./gather
  mpistep: no error found in 4 runs, not exhaustive
    untried  gather.c:18 in main

A schedule that crashes is shrunk and saved. The saved scenario repeats it, and is a test.

  $ explore -n 3 --save crash.lua ./rare crash
  error[crash]: rank 0 died of SIGABRT (aborted)
    at       rank 0            rare.c:42 in crash, from rare.c:148
    choice   rank 0  MPI_Recv  rare.c:20 in receive_from, from rare.c:33, rare.c:41, rare.c:148
    message  rank 2  MPI_Send  rare.c:14 in send_to, from rare.c:30, rare.c:41, rare.c:148
    when     it fails when the receive at rare.c:20 on rank 0 takes rank 2's message
    repeat it: mpistep run --scenario crash.lua
    step through it: mpistep debug --scenario crash.lua
  
  mpistep: 1 error found in 5 runs; --all searches on for others
  [1]
  $ cat crash.lua
  -- crash: rank 0 died of SIGABRT (aborted)
  -- it fails when the receive at rare.c:20 on rank 0 takes rank 2's message
  scenario {
    program = "rare",
    args = { "crash" },
    ranks = 3,
    rules = {
      match { to = 0, nth = 1, source = 2 },
    },
    expect = { finding = "crash" }, -- drop this line once it is mended
  }
  $ mpistep run --scenario crash.lua
  error[crash]: rank 0 died of SIGABRT (aborted)
    at  rank 0  rare.c:42 in crash, from rare.c:148
    step through it: mpistep debug --scenario crash.lua
  [1]
  $ mpistep test crash.lua
  ok    crash.lua:3: scenario 1
  1 passed, 0 failed

--all goes on after the first error. With --runs, the report does not depend on -j.

  $ gist -n 4 --all ./gather 321 213
  error[crash]: rank 0 died of SIGSEGV (segmentation fault)
    when     it fails when the receive at gather.c:18 on rank 0 takes rank 2's message
  error[exit-status]: rank 0 called MPI_Abort with code 1
    when     it fails when the receive at gather.c:18 on rank 0 takes rank 3's message, and the
             receive at gather.c:18 on rank 0, in pass 2, takes rank 2's message
  mpistep: 2 errors found, not exhaustive
  $ for jobs in 1 2 7; do explore -j $jobs -n 6 --runs 60 --all ./gather 54321 21345 2>&1 | cksum; done | uniq | wc -l
  1

A search keeps each of its own processes to one core, but not the program.

  $ mpistep cc -D_GNU_SOURCE "$TESTDIR/../programs/search/cores.c" -o cores && mpistep explore -n 4 ./cores
  mpistep: no error found in all 6 matchings, in 17 runs
    under    any buffering, on the given hosts

A scenario pins a part of the run, and --focus narrows the search.

  $ echo 'scenario { program = "gather", ranks = 5, rules = { match { to = 0, nth = 1, source = 2 } } }' >pinned.lua
  $ explore --scenario pinned.lua
  mpistep: no error found in all 6 matchings, in 18 runs
    under    any buffering, on the given hosts, with the given rules
  $ gist -n 3 --focus receive_from ./rare crash
  error[crash]: rank 0 died of SIGABRT (aborted)
    when     it fails when the receive at rare.c:20 on rank 0 takes rank 2's message
  mpistep: 1 error found; --all searches on for others
  $ explore -n 3 --focus head_to_head ./rare crash
  mpistep: no error found in 4 runs, not exhaustive
    because  --focus kept it to some places
    because  no choice there could have gone another way; is the place right?

Buffering: a threshold, and a hang that needs one send buffered and another not.

  $ gist -n 2 ./rare head-to-head
  error[deadlock]: ranks 0-1 wait for each other
    when   it hangs when the eager limit is below 16,000 bytes
  mpistep: 1 error found; --all searches on for others
  $ gist -n 3 ./rare mixed
  error[deadlock]: ranks 0,2 wait for each other
    when     it hangs when the eager limit is below 4 bytes, and the MPI_Send at rare.c:14 on rank 0
             is buffered, and the receive at rare.c:20 on rank 2 takes rank 1's message
  mpistep: 1 error found; --all searches on for others
  $ gist -n 3 --eager-limit 0 ./rare mixed
  mpistep: no error found in the only matching
  $ gist -n 3 --eager-limit inf ./rare mixed
  mpistep: no error found in all 2 matchings

Races in large spaces: among 64 ranks, and in round 900 of 1,000.

  $ gist -n 64 ./rare crash
  error[crash]: rank 0 died of SIGABRT (aborted)
    when     it fails when the receive at rare.c:20 on rank 0 takes rank 63's message
  mpistep: 1 error found; --all searches on for others
  $ gist -n 3 ./rare round-900
  error[crash]: rank 0 died of SIGABRT (aborted)
    when     it fails when the receive at rare.c:20 on rank 0, in pass 900, takes rank 2's message
  mpistep: 1 error found; --all searches on for others

A schedule that spins without calling MPI.

  $ gist -n 3 --time-limit 1 ./rare spin
  error[livelock]: the run was still going after 1s of real time
    when       it hangs when the receive at rare.c:20 on rank 0 takes rank 2's message
  mpistep: 1 error found; --all searches on for others

Output that depends on the schedule, and output that depends on something else.

  $ explore -n 3 ./rare print
  error[divergence]: the output of rank 0 differs between two legal schedules
    default   rank 0, line 1: the winner is usual
    this run  rank 0, line 1: the winner is unusual
    fix       if this is meant to vary, hide the text or the file's name with --mask REGEX, or accept
              any difference with --allow divergence
    choice    rank 0  MPI_Recv  rare.c:20 in receive_from, from rare.c:33, rare.c:53, rare.c:148
    message   rank 2  MPI_Send  rare.c:14 in send_to, from rare.c:30, rare.c:53, rare.c:148
    when      it differs when the receive at rare.c:20 on rank 0 takes rank 2's message
    repeat it: mpistep run -n 3 --rule 'match { to = 0, nth = 1, source = 2 }' ./rare print
    step through it: mpistep debug -n 3 --rule 'match { to = 0, nth = 1, source = 2 }' ./rare print
  
  mpistep: 1 error found in 5 runs; --all searches on for others
  [1]
  $ gist -n 3 --mask 'winner is .*' ./rare print
  mpistep: no error found in all 2 matchings
  $ explore -n 3 ./rare seed
  mpistep: no error found in 13 runs, not exhaustive
    because  the program does not repeat itself under the same choices; does it use random seeds, process ids or files outside the run?

Every run gets the same input and the same files, and none changes them.

  $ echo old >log.txt; touch stale.txt
  $ echo 42 | explore -n 3 ./files
  mpistep: no error found in all 2 matchings, in 12 runs
    under    any buffering, on the given hosts
  $ echo 42 | gist -n 3 --save files.lua ./files first
  error[divergence]: the file result.txt differs between two legal schedules
    when      it differs when the receive at files.c:30 on rank 0 takes rank 2's message
  mpistep: 1 error found; --all searches on for others
  $ cat log.txt; echo *.txt
  old
  log.txt stale.txt
  $ mpistep run --scenario files.lua </dev/null; cat result.txt
  mpistep: no error found in this run of 3 ranks
  first 2

Bad options.

  $ for options in '--runs 0' '--time soon' '-j many' '--shard 5/4' '--shard 2' '--focus gather.c:x' '--mask (' '--al' \
  >     '--save gather' '--save nowhere/x.lua' '--save x --json x' '--gdb 0:1'; do
  >     explore -n 3 $options ./gather; [ $? = 2 ] || echo "$options: wrong status"
  > done
  mpistep: --runs: '0' is not a whole number from 1
  mpistep: --time: 'soon' is not a time such as 30, 90s or 5min
  mpistep: -j: 'many' is not a whole number from 1
  mpistep: --shard: '5/4' is not a part such as 2/8
  mpistep: --shard: '2' is not a part such as 2/8
  mpistep: --focus: 'gather.c:x' is not a place such as grid.c:47
  mpistep: --mask: '(' is not a regular expression: missing terminating )
  mpistep: unknown option --al; did you mean --all?
  mpistep: --save gather would overwrite an input of the run
  mpistep: cannot write nowhere/x.lua: No such file or directory
  mpistep: --json and --save both name x
  mpistep: --gdb is for one run; see mpistep debug

The faults of the field reports are found with no scenario.

  $ scenarios=$TESTDIR/../../scenarios
  $ mpistep cc -g "$scenarios"/halo-truncation/*.c -o diffusion && gist -n 8 ./diffusion
  error[truncation]: rank 1 sent 216000 bytes to a receive of 8192 on rank 0
    when     it fails in the default run
  mpistep: 1 error found; --all searches on for others
  $ mpistep cc -g -O1 "$scenarios/host-order/advect.c" -o advect
  $ gist --platform two-switch --hosts 'host[01-04],host99' --per-host 4 ./advect
  error[divergence]: the output of rank 0 differs between two legal schedules
    when      it differs when host99 is first
  mpistep: 1 error found; --all searches on for others
  $ mpistep cc -g -O1 -DFIXED "$scenarios/host-order/advect.c" -o advect
  $ gist --platform two-switch --hosts 'host[01-04],host99' --per-host 4 ./advect
  mpistep: no error found in the only matching
  $ gist -n 4 "$scenarios/argument-lifetime/collect.c" | sed 's/]:.*/]/'
  error[argument-lifetime]
    when   it fails in the default run
    seen   4 times, on ranks 0-3
  mpistep: 1 error found; --all searches on for others
