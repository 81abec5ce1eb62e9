The README and docs/. The pages under scenarios/ are tests of their own; tutorial.t, export.t and verify.t have the
tutorial, the queries and the schedule.

  $ root=$TESTDIR/../.. manual=$TESTDIR/../manual

Every link leads to a file and a heading, and some link to every page.

  $ (cd "$root" && lua5.4 "$manual/links.lua" README.md docs/*.md scenarios/*.md scenarios/*/*.md)

Every option of every command is in the manual.

  $ for command in $(mpistep --help | sed -n 's/^  \([a-z+]*\)  .*/\1/p'); do mpistep $command --help; done |
  >     grep -oP '^ +(-\w, )?\K--[a-z-]+' | sort -u | while read -r option; do
  >         grep -qE -e "$option([^a-z-]|\$)" "$root"/docs/*.md || echo "$option"
  >     done

Every file of example scenarios is tested by a command on a page.

  $ for file in $(grep -lE '\b(scenario|sweep) ?[({]' "$root"/scenarios/*/*.lua); do
  >     grep -qE "^\\$ mpistep test.* ${file##*/}" "${file%/*}"/*.md || echo "$file"
  > done

These stand for the reader's own files.

  $ block() { awk -v nth="${2-1}" '/^```$/ { inside = 0 } inside; /^```lua/ { inside = ++n == nth }' "$root/docs/$1"; }
  $ ln -s "$root/scenarios" "$root/platforms" "$manual/solver.c" "$root/scenarios/host-order/advect.c" .
  $ mpistep cc -g solver.c -o solver
  $ printf '%s\n' 'use mpi_f08' 'call MPI_Init()' 'call MPI_Finalize()' 'end' >heat.f90
  $ echo 'SwitchName=leaf Nodes=cn[1-4]' >topology.conf
  $ printf '%s\n' cn1 cn2 >nodes && export PBS_NODEFILE=nodes
  $ block verify.md >mine.lua
  $ mpistep run --trace run.trace ./solver 2>/dev/null

The commands do what the pages say. processes.md shows the output of a program that it does not have.

  $ replay() { for page; do lua5.4 "$manual/replay.lua" "$page"; done; }
  $ replay "$root/README.md" $(grep -lE '^(\$ |```sh)' "$root"/docs/*.md | grep -vE '/(recording|playback|processes).md')

So does the Lua.

  $ block platforms.md >cluster.lua && block libraries.md >site.lua
  $ mpistep run -n 4 --platform cluster.lua --library site.lua ./solver
  mpistep: no error found in this run of 4 ranks
  $ block scenarios.md 1 >first.lua && mpistep test first.lua | tail -n 1
  1 passed, 0 failed
  $ for keys in 'scenarios.md 2' memory.md one-sided.md; do
  >     echo "scenario { program = 'solver', ranks = 4, $(block $keys) }"
  > done >keys.lua
  $ mpistep test keys.lua | tail -n 1
  3 passed, 0 failed
  $ ln -s "$root/scenarios/thresholds/sort.c" . && block scenarios.md 3 >sweep.lua
  $ mpistep test sweep.lua | sed -n 's/^    //p' >table.txt
  $ grep -cFxf table.txt "$root/docs/scenarios.md"; wc -l <table.txt
  7
  7

Recordings are made under MPICH, on loopback.

  $ test -e "$BUILD/libexec/mpistep/recorder.so" || exit 80
  $ mkdir mpich && ln -s "$(command -v mpicc.mpich)" mpich/mpicc
  $ printf '%s\n' '#!/bin/sh' 'exec mpiexec.mpich -launcher fork -hosts 127.0.0.1 -iface lo "$@"' >mpich/mpiexec
  $ chmod +x mpich/mpiexec && export PATH=$PWD/mpich:$PATH UCX_TLS=self,sm
  $ replay "$root/docs/recording.md"
  $ cp -r run1 run2 && replay "$root/docs/playback.md"
