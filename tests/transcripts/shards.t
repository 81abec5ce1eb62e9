  $ mpistep cc -g "$TESTDIR/../programs/search/gather.c" -o gather
  $ mpistep cc -g "$TESTDIR/../programs/search/rare.c" -o rare
  $ parts() {
  >     local name=$1 count=$2; shift 2
  >     for i in $(seq $count); do mpistep explore -j 1 --shard $i/$count --json $name$i.json "$@" 2>&1 | sed -n 's/, in .* runs//; /^mpistep:/p'; done
  > }

The parts together reach all n! matchings. Those that several have run are counted once.

  $ parts a 3 -n 5 ./gather
  mpistep: no error found in this shard's 16 matchings
  mpistep: no error found in this shard's 14 matchings
  mpistep: no error found in this shard's 18 matchings
  $ mpistep merge --json whole.json a?.json
  mpistep: no error found in all 24 matchings, in 64 runs
    under    any buffering, on the given hosts
  $ jq -s 'map(.schedules) | add' a?.json
  64
  $ jq -c '[.exhaustive, .schedules, .search.matchings, .search.shards]' whole.json
  [true,64,24,3]
  $ mpistep merge --json again.json a3.json a1.json a2.json 2>/dev/null && cmp whole.json again.json

So are those that come of a rival which the default run does not show.

  $ mpistep explore -n 5 ./rare late-rival 2>&1 | grep -o 'all .* matchings'
  all 120 matchings
  $ parts late 2 -n 5 ./rare late-rival
  mpistep: no error found in this shard's 35 matchings
  mpistep: no error found in this shard's 90 matchings
  $ mpistep merge late?.json 2>&1 | grep -o 'all .* matchings'
  all 120 matchings

A fault that several parts find is told once, with a command that shows it.

  $ parts b 2 -n 4 --all ./gather 321 213
  mpistep: 2 errors found in 12 runs, not exhaustive
  mpistep: 2 errors found in 13 runs, not exhaustive
  $ mpistep merge --json whole.json b?.json
  error[crash]: rank 0 died of SIGSEGV (segmentation fault)
    at       rank 0            gather.c:22 in main
    choice   rank 0  MPI_Recv  gather.c:18 in main
    message  rank 2  MPI_Send  gather.c:16 in main
    when     it fails when the receive at gather.c:18 on rank 0 takes rank 2's message
    repeat it: mpistep run -n 4 --rule 'match { to = 0, nth = 1, source = 2 }' ./gather 321 213
    step through it: mpistep debug -n 4 --rule 'match { to = 0, nth = 1, source = 2 }' ./gather 321 213
  
  error[exit-status]: rank 0 called MPI_Abort with code 1
    abort    rank 0  MPI_Abort  gather.c:20 in main
    choice   rank 0  MPI_Recv   gather.c:18 in main
    message  rank 3  MPI_Send   gather.c:16 in main
    choice   rank 0  MPI_Recv   gather.c:18 in main
    message  rank 2  MPI_Send   gather.c:16 in main
    when     it fails when the receive at gather.c:18 on rank 0 takes rank 3's message, and the
             receive at gather.c:18 on rank 0, in pass 2, takes rank 2's message
    repeat it: mpistep run -n 4 --rule 'match { to = 0, nth = 1, source = 3 }' --rule 'match { to = 0, nth = 2, source = 2 }' ./gather 321 213
    step through it: mpistep debug -n 4 --rule 'match { to = 0, nth = 1, source = 3 }' --rule 'match { to = 0, nth = 2, source = 2 }' ./gather 321 213
  
  mpistep: 2 errors found in 25 runs, not exhaustive
    because  errors ended some runs early
  [1]
  $ eval "$(jq -r '.findings[1].repeat' whole.json)" 2>&1 | head -n 1
  error[exit-status]: rank 0 called MPI_Abort with code 1

So it is if they were built in different folders.

  $ mkdir elsewhere; cp "$TESTDIR/../programs/search/gather.c" elsewhere
  $ (cd elsewhere; mpistep cc -g gather.c -o gather; mpistep explore -n 4 --all --shard 1/2 --json b1.json ./gather 321 213 2>/dev/null)
  [1]
  $ mpistep merge elsewhere/b1.json b2.json 2>&1 | grep ^mpistep:
  mpistep: 2 errors found in 25 runs, not exhaustive

It stands when a part is missing, and --allow holds as it did in the search.

  $ mpistep merge b1.json 2>&1 | tail -n 1; echo "${PIPESTATUS[0]}"
  mpistep: part 0 of 2 is missing (0/2 is the same as 2/2)
  1
  $ parts allowed 1 -n 3 --allow exit-status ./gather 21
  mpistep: no error found in 12 runs, not exhaustive
  $ mpistep merge allowed1.json 2>/dev/null

One unfinished part spoils the proof. A place is untried only if no part has tried it.

  $ mpistep explore -n 5 --runs 3 --shard 2/3 --json short.json ./gather
  mpistep: no error found in 3 runs, not exhaustive
    untried  gather.c:18 in main
  $ mpistep merge a1.json short.json a3.json
  mpistep: no error found in 48 runs, not exhaustive
    because  1 of the 3 parts stopped before it was through
  $ parts c 2 -n 5 --runs 3 ./gather
  mpistep: no error found in 3 runs, not exhaustive
  mpistep: no error found in 3 runs, not exhaustive
  $ mpistep merge c?.json
  mpistep: no error found in 6 runs, not exhaustive
    because  2 of the 2 parts stopped before they were through
    untried  gather.c:18 in main

Parts that do not belong together are refused.

  $ refused() { mpistep merge "$@"; [ $? = 2 ]; }
  $ refused
  mpistep: no parts given; try: mpistep merge part*.json
  $ refused a1.json a3.json
  mpistep: part 2 of 3 is missing
  $ refused --json partial.json a2.json; jq .exhaustive partial.json
  mpistep: parts 0-1 of 3 are missing (0/3 is the same as 3/3)
  false
  $ refused a?.json a1.json
  mpistep: a1.json and a1.json are both part 1/3
  $ refused a1.json b2.json
  mpistep: b2.json and a1.json are of different searches: `mpistep explore -n 4 ./gather 321 213` and `mpistep explore -n 5 ./gather`
  $ refused a1.json c2.json
  mpistep: c2.json is one of 2 parts, but a1.json is one of 3
  $ refused --json a1.json a?.json
  mpistep: --json would overwrite the part a1.json
  $ refused a1.json whole.json
  mpistep: whole.json is not a report of `mpistep explore --shard I/N`
  $ refused a1.json nowhere.json
  mpistep: cannot read the part nowhere.json: No such file or directory
  $ changed() { jq "$1" a2.json >odd.json; refused a1.json odd.json a3.json; }
  $ changed '.part.default_run = "0"'
  mpistep: a1.json and odd.json are of different searches: their default runs differ; has the program or its input changed?
  $ changed '.format = 2'
  mpistep: odd.json was written by a newer mpistep; merge with that one
  $ changed '.part.version = "99"'
  mpistep: odd.json was written by mpistep 99, and this is 0.1.0; merge with that one
  $ changed '.search.gaps = [1]'
  mpistep: odd.json is damaged: its 'gaps' is missing or wrong
  $ changed '.search.shard = 3'
  mpistep: odd.json is damaged: there is no part 3/3
  $ changed '.findings = [{}]'
  mpistep: odd.json is damaged: its 'kind' is missing or wrong
  $ head -c 300 a2.json >odd.json; refused odd.json
  mpistep: odd.json is cut off; copy it again, or run that part again
  $ : >odd.json; refused odd.json
  mpistep: odd.json is empty; copy it again, or run that part again
  $ cat a1.json a2.json >odd.json; refused odd.json 2>&1 | sed 's/:[0-9]*:/:N:/'
  mpistep: odd.json:N: this is not the JSON of one part: end of file expected near '{'

A part in which mpistep could not go on.

  $ jq '.part.failure = "an unsupported call"' a2.json >odd.json; mpistep merge a1.json odd.json a3.json
  mpistep: odd.json: an unsupported call
  [3]

The Slurm script, with an sbatch that only notes the merge job.

  $ mkdir bin; printf '#!/bin/sh\nfor word; do :; done; echo "${word#--wrap=}" >>merge-job\n' >bin/sbatch; chmod +x bin/sbatch
  $ export SLURM_ARRAY_JOB_ID=7 SLURM_ARRAY_TASK_COUNT=2 SLURM_ARRAY_TASK_MIN=0 SLURM_ARRAY_TASK_MAX=1 SLURM_JOB_PARTITION=main
  $ for i in 0 1; do PATH=$PWD/bin:$PATH SLURM_ARRAY_TASK_ID=$i bash "$BUILD/share/mpistep/explore.sbatch" -n 4 ./gather; done
  $ sh merge-job
  mpistep: no error found in all 6 matchings, in 25 runs
    under    any buffering, on the given hosts
