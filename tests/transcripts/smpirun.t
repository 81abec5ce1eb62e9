Our binaries under stock smpirun have the same checks. SMPI's way of loading rules out the sanitizers.

  $ [[ $(ldd "$BUILD/bin/mpistep") != *libasan* ]] || exit 80
  $ cp "$TESTDIR"/../../platforms/single-switch.xml platform.xml
  $ for name in findings/standstills findings/endings process/echo; do
  >     mpistep cc -g "$TESTDIR/../programs/$name.c" -o ${name#*/}
  > done
  $ run() { timeout 60 smpirun -quiet --log=root.thres:critical -np 2 -platform platform.xml "$@"; }

  $ run ./echo one two
  $ run ./standstills send_first
  $ run ./endings division

Options come from the environment.

  $ MPISTEP_OPTIONS='--eager-limit inf --json "a report.json"' run ./standstills send_first
  $ jq -c .findings 'a report.json'
  $ MPISTEP_OPTIONS='--eager' run ./echo
  $ MPISTEP_OPTIONS='-n 4' run ./echo
