What a rerun is made of: private files, rules on the command line, scenarios that extend others, and gdb.

  $ cp "$TESTDIR"/../programs/private/* . && mpistep cc -g writer.c -o writer && mpistep cc -g counter.c -o counter

With --private-files the ranks, and commands that they start, see just what they would have seen; but nothing changes.

  $ mkdir -p files/data/deep && cd files && printf first > log && printf input > input && printf stale > old
  $ printf kept > data/kept && ln -s input link && cp -a . ../twin
  $ survey() { find . -printf '%p %y %m %s %T@\n' | sort; }
  $ survey > ../before
  $ mpistep run --private-files ../writer >../private.out
  mpistep: no error found in this run of 2 ranks
  $ cat ../private.out
  cannot write log: File exists
  cannot write missing/file: No such file or directory
  truncate("data/kept", 2): ok
  chmod("data/kept", 0600): ok
  rmdir("data"): Directory not empty
  rename("data", "moved"): ok
  mkdir("data", 0777): ok
  unlink("old"): ok
  unlink("old"): No such file or directory
  symlink("../new", "data/alias"): ok
  close(mkstemp(name)) || remove(name): ok
  fclose(tmpfile()): ok
  log: first+more
  input: INput
  old: No such file or directory
  data/kept: No such file or directory
  moved/kept: ke
  data/alias: fresh
  data/../new: fresh
  *: data/ input link log moved/ new
  */*: data/alias moved/deep/ moved/kept
  !getcwd(before, sizeof before) || chdir("moved/deep") || !getcwd(after, sizeof after): ok
  now in ./moved/deep
  shell
  data
  link
  log
  moved
  new
  system( "mkdir -p a/b && echo shell > a/b/c && mv a z && cat z/b/c && rm -r z ../../input && ls ../.."): ok
  $ survey | diff ../before -
  $ cd ../twin && mpistep run ../writer 2>/dev/null | diff ../private.out -; cd ..

A rule on the command line comes after the scenario's own.

  $ mpistep run -n 4 --private-files --rule 'match { to = 0, nth = 1, source = 3 }' ./counter </dev/null
  total 312
  mpistep: no error found in this run of 4 ranks
  $ echo 'scenario { program = "counter", ranks = 4, input = "base", rules = match { to = 0, nth = 1, source = 2 } }' > base.lua
  $ mpistep run --scenario base.lua --rule 'match { to = 0, nth = 2, source = 3 }' 2>/dev/null
  base 231
  $ mpistep run --rule 'matchh { to = 0 }' ./counter
  mpistep: --rule:1: attempt to call a nil value (global 'matchh'); did you mean 'match'?
  [2]

A scenario can extend one of another file, whose paths stay relative to that file.

  $ mkdir more && cat > more/derived.lua <<EOF
  > scenario { extends = "../base.lua", ranks = 5, rules = match { to = 0, nth = 2, source = 4 },
  >            expect = { output_contains = "base 24" } }
  > EOF
  $ mpistep test more
  ok    more/derived.lua:1: scenario 1
  1 passed, 0 failed
  $ echo 'scenario { extends = "loop.lua" }' > loop.lua && mpistep run --scenario loop.lua
  mpistep: loop.lua:1: extends: loop.lua extends itself in the end
  [2]
  $ echo 'scenario { extends = "base.lua", only = "other" }' > wrong.lua && mpistep run --scenario wrong.lua
  mpistep: wrong.lua:1: extends: base.lua holds 1 scenario: pick one by name or number, as in --only 'scenario 1', or run them all with `mpistep test`
  [2]

gdb lands in the rank's own frame, and sees that rank's globals.

  $ mkdir bin && cat > bin/gdb <<EOF
  > #!/bin/sh
  > exec $(command -v gdb) -nx "\$@" -batch -ex 'print total' -ex quit 2>&1
  > EOF
  $ chmod +x bin/gdb && in_gdb() { PATH=$PWD/bin:$PATH mpistep run -n 4 --private-files --gdb "$1" ./counter </dev/null; }
  $ plainly() { sed -E 's/^#[0-9]+ +0x[0-9a-f]+ //; s/0x[0-9a-f]+/ADDRESS/g; s/\t//'; }
  $ in_gdb 0:6 | plainly
  in collect (senders=3) at counter.c:11
  11        MPI_Recv(&digit, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  $1 = 12
  $ in_gdb 3:4 | plainly
  in main (argc=1, argv=ADDRESS) at counter.c:32
  32        MPI_Send(&rank, 1, MPI_INT, 0, 0, MPI_COMM_WORLD);
  $1 = 3
  $ in_gdb 3:40
  total 123
  mpistep: no error found in this run of 4 ranks
  mpistep: --gdb: the run ended before call 40 of rank 3
  [2]
  $ in_gdb 4:1
  mpistep: --gdb: there is no rank 4
  [2]

The debugger's `!` does the same for the call at the cursor.

  $ PATH=$PWD/bin:$PATH mpistep debug -n 4 --dump --size 80x3 --keys 'oo!' ./counter </dev/null | plainly | sed '/^ [^n]/d'
  in collect (senders=3) at counter.c:11
  11        MPI_Recv(&digit, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  $1 = 1
   n/p step  m/M match  e other end  d parted  w what if  ? help  q quit

What the program prints on the way cannot steer the terminal.

  $ mpistep cc -g "$TESTDIR/../programs/debugger/talk.c" -o talk
  $ PATH=$PWD/bin:$PATH mpistep run -n 3 --gdb 0:7 ./talk rude </dev/null | grep -a -o '.*2J[^ ]*'
  \x1b[2J\x07\xff

A Fortran source is compiled for each run, and is the same program each time.

  $ printf 'use mpi\ncall MPI_Init(i)\ncall MPI_Finalize(i)\nend\n' | tee empty.f90 >empty.F90
  $ for source in empty.f90 empty.F90; do
  >     mpistep debug -n 2 --dump --keys ':hosts node2,node1<Enter>' $source | tail -n 1
  > done
   this is branch 2; D compares it with branch 1, W lists all
   this is branch 2; D compares it with branch 1, W lists all
