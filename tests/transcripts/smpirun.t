Our binaries under stock smpirun have the same checks. SMPI's way of loading rules out the sanitizers.

  $ [[ $(ldd "$BUILD/bin/mpistep") != *libasan* ]] || exit 80
  $ cp "$TESTDIR"/../../platforms/single-switch.xml platform.xml
  $ for name in findings/standstills findings/endings process/echo; do
  >     mpistep cc -g "$TESTDIR/../programs/$name.c" -o ${name#*/}
  > done
  $ run() { timeout 60 smpirun -quiet --log=root.thres:critical -np 2 -platform platform.xml "$@"; }

  $ run ./echo one two
  [./echo][one][two]
  [./echo][one][two]
  mpistep: no error found in this run of 2 ranks
  $ run ./standstills send_first
  error[deadlock]: ranks 0-1 wait for each other
    cycle  rank 0 waits for rank 1, which waits for rank 0
    waits  ranks 0-1  MPI_Send  rank 0: 4096 x MPI_DOUBLE to rank 1, tag 0  standstills.c:17 in send_first, from standstills.c:112
    note   a send of 32768 bytes is not buffered at the eager limit of 8KiB, so it waits for its
           receive; MPI never promises buffering
  Execution failed with code 1.
  [1]
  $ run ./endings division
  error[crash]: rank 1 died of SIGFPE (arithmetic error, such as a division by zero)
    at  rank 1  endings.c:21 in division, from endings.c:94
  Execution failed with code 1.
  [1]

Options come from the environment.

  $ MPISTEP_OPTIONS='--eager-limit inf --json "a report.json"' run ./standstills send_first
  mpistep: no error found in this run of 2 ranks
  $ jq -c .findings 'a report.json'
  []
  $ MPISTEP_OPTIONS='--eager' run ./echo
  mpistep: MPISTEP_OPTIONS: unknown option --eager; did you mean --eager-limit?
  Execution failed with code 2.
  [2]
  $ MPISTEP_OPTIONS='-n 4' run ./echo
  mpistep: MPISTEP_OPTIONS: -n does not belong here: smpirun's own options decide that
  Execution failed with code 2.
  [2]

So do scenarios.

  $ mpistep cc -g "$TESTDIR/../programs/scenarios/traffic.c" -o traffic
  $ echo 'scenario { rules = { overtake { crossing = "host", nth = 1 } } }' >overtake.lua
  $ MPISTEP_OPTIONS='--scenario overtake.lua' run ./traffic unordered_stream
  2 1 3 4 5
  mpistep: no error found in this run of 2 ranks
