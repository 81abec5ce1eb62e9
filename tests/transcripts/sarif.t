SARIF for code scanning. Paths start at the root of the Git work tree, wherever in it the run is made.

  $ mkdir -p .git 'my src/leaks' build && cp "$TESTDIR/../programs/leaks/leaks.c" 'my src/leaks'
  $ cp "$TESTDIR/../programs/cases.h" 'my src' && cd build && mpistep cc -g '../my src/leaks/leaks.c' -o leaks
  $ mpistep run -n 2 --sarif run.sarif ./leaks overwritten 2>/dev/null
  [1]
  $ jq -r '.version, .runs[0].invocations[0].executionSuccessful' run.sarif
  2.1.0
  true
  $ place='(.physicalLocation | "\(.artifactLocation.uri):\(.region.startLine)")'
  $ jq -r ".runs[0].results[] | .ruleId, .level, .occurrenceCount, .message.text, (.locations[] | $place)" run.sarif
  request-leak
  error
  2
  rank 1 never completed a request from MPI_Isend
  request: rank 1, MPI_Isend, 1 x MPI_INT to rank 0, tag 0, leaks.c:11 in overwritten, from leaks.c:160
  overwritten: rank 1, MPI_Irecv, leaks.c:12 in overwritten, from leaks.c:160
  open at: rank 1, MPI_Finalize, leaks.c:160 in main
  fix: wait for it before its variable takes another request, or give each its own
  my%20src/leaks/leaks.c:11
  $ jq -r ".runs[0].results[] | (.relatedLocations[] | $place), (.stacks[0].frames[].location | $place)" run.sarif
  my%20src/leaks/leaks.c:11
  my%20src/leaks/leaks.c:12
  my%20src/leaks/leaks.c:160
  my%20src/leaks/leaks.c:11
  my%20src/leaks/leaks.c:160

Its rules are the lessons of mpistep explain.

  $ jq -r '.runs[0] | .tool.driver.rules[.results[0].ruleIndex] | .id, .shortDescription.text' run.sarif
  request-leak
  A request was never completed.

A search writes it too, as does a scenario. A clean run has no results, and a finding with no line still has a file.

  $ mpistep explore -n 2 --sarif search.sarif ./leaks objects_left 2>/dev/null
  $ jq -r '[.runs[0].results[].level] | join(" ")' search.sarif
  warning warning warning warning
  $ echo 'scenario { program = "leaks", ranks = 2, args = "objects_freed", sarif = "clean.sarif" }' >s.lua
  $ mpistep test s.lua >/dev/null 2>&1; jq -c .runs[0].results clean.sarif
  []
  $ strip leaks; mpistep run -n 2 --sarif bare.sarif ./leaks overwritten 2>/dev/null
  [1]
  $ jq -r ".runs[0].results[].locations[] | $place" bare.sarif
  build/leaks:1
  $ mpistep run -n 2 --sarif same --json same ./leaks
  mpistep: --json and --sarif both name same
  [2]
