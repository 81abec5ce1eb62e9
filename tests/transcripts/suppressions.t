Switching checks off, and suppressing findings.

  $ mkdir -p src/vendor && cp "$TESTDIR/../programs/leaks/leaks.c" src/vendor && cp "$TESTDIR/../programs/cases.h" src
  $ mpistep cc -g src/vendor/leaks.c -o leaks.exe
  $ run() { mpistep run -n 2 "${@:2}" ./leaks.exe "$1" 2>&1 | grep -v '^  '; return "${PIPESTATUS[0]}"; }
  $ suppress() { printf '%s\n' "$2" >known.supp; run "$1" --suppress known.supp "${@:3}"; }

The last word on a check counts.

  $ run overwritten --disable request-leak
  mpistep: no error found in this run of 2 ranks
  $ run overwritten --disable all --enable request-leak
  error[request-leak]: rank 1 never completed a request from MPI_Isend
  [1]
  $ run objects_left --disable memory,resource-leak --strict
  mpistep: no error found in this run of 2 ranks
  $ run overwritten --disable request-lek
  mpistep: --disable: 'request-lek' is no kind of finding; did you mean 'request-leak'?
  [2]

A suppression names kinds, and conditions that frames of one stack must meet.

  $ suppress objects_left '# known
  > resource-leak, request-leak function=new_pair   # the vendor will mend it' --json report.json
  warning[resource-leak]: rank 0 never freed a communicator from MPI_Comm_dup
  
  warning[resource-leak]: rank 0 never freed a group from MPI_Comm_group
  
  warning[resource-leak]: rank 0 never freed an operation from MPI_Op_create
  mpistep: 1 finding suppressed
  mpistep: no error found in this run of 2 ranks
  $ grep suppressed report.json
    "suppressed": 1
  $ for line in 'all' 'request-leak file=leaks.c:11' 'all file=./src/vendor/' 'all file=*/vendor/*.c function=main' \
  >     'all library=leaks' 'all function = "over*"'; do suppress overwritten "$line"; done | sort | uniq -c
        6 mpistep: 1 finding suppressed
        6 mpistep: no error found in this run of 2 ranks
  $ for line in 'deadlock' 'all file=leaks.c:13' 'all file=eaks.c' 'all file=leaks.c function=other' 'all library=leak'
  > do suppress overwritten "$line"; done | uniq -c
        5 error[request-leak]: rank 1 never completed a request from MPI_Isend

Objects from one line stay in the report while any of their callers is not suppressed.

  $ suppress one_line_from_two_callers 'resource-leak function=vendor_*'
  warning[resource-leak]: rank 0 never freed a datatype from MPI_Type_contiguous
  mpistep: no error found in this run of 2 ranks

A run that stopped short never looks clean.

  $ echo all >known.supp
  $ mpistep run -n 2 --suppress known.supp ./leaks.exe persistent_started_twice 2>&1 | grep '^error\|shown'
  error[invalid-argument]: MPI_Startall on rank 0: one of requests is still active; wait for it before starting it again
    shown    although it is suppressed, because the run did not get to its end

Mistakes name their line.

  $ for line in 'request-lek' 'file=leaks.c' 'all leaks.c' 'all fn=main' 'all file=' 'all file="a b'; do
  >   suppress overwritten $'\n'"$line"
  > done
  mpistep: --suppress: known.supp:2: 'request-lek' is no kind of finding; did you mean 'request-leak'?
  mpistep: --suppress: known.supp:2: a line starts with kinds of finding, or with 'all'
  mpistep: --suppress: known.supp:2: 'leaks.c' is not a condition such as file=io.c, function=solve_* or library=libhdf5
  mpistep: --suppress: known.supp:2: 'fn' is none of file, function and library
  mpistep: --suppress: known.supp:2: 'file=' is not a condition such as file=io.c, function=solve_* or library=libhdf5
  mpistep: --suppress: known.supp:2: a quote is not closed, or the line ends in a backslash
  [2]
  $ run overwritten --suppress missing.supp
  mpistep: --suppress: cannot read the suppression file missing.supp: No such file or directory
  [2]
  $ suppress overwritten all --json known.supp
  mpistep: --json known.supp would overwrite an input of the run
  [2]

The same holds in scenarios, whose paths are their own, and in a search.

  $ echo 'request-leak function=overwritten' >src/one.supp; echo 'crash' >src/two.supp
  $ cat >src/s.lua <<'END'
  > scenario { program = "../leaks.exe", ranks = 2, args = "overwritten", suppress = { "one.supp", "two.supp" } }
  > scenario { program = "../leaks.exe", ranks = 2, args = "objects_left", strict = true, disable = { "resource-leak" } }
  > END
  $ mpistep test src/s.lua >/dev/null 2>&1
  $ mpistep explore -n 2 --suppress src/one.supp ./leaks.exe overwritten 2>&1 | grep -o '^.*\(suppressed\|error found\)'
  mpistep: 1 finding suppressed
  mpistep: no error found
  $ mpistep explain --example divergence >race.c; echo divergence >known.supp
  $ mpistep explore -n 3 --suppress known.supp race.c 2>&1 | grep -o '^.*\(suppressed\|error found\)'
  mpistep: 1 finding suppressed
  mpistep: no error found
