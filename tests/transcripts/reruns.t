What a rerun is made of: private files, rules on the command line, scenarios that extend others, and gdb.

  $ cp "$TESTDIR"/../programs/private/* . && mpistep cc -g writer.c -o writer && mpistep cc -g counter.c -o counter

With --private-files the ranks, and commands that they start, see just what they would have seen; but nothing changes.

  $ mkdir -p files/data/deep && cd files && printf first > log && printf input > input && printf stale > old
  $ printf kept > data/kept && ln -s input link && cp -a . ../twin
  $ survey() { find . -printf '%p %y %m %s %T@\n' | sort; }
  $ survey > ../before
  $ mpistep run --private-files ../writer | tee ../private.out
  $ survey | diff ../before -
  $ cd ../twin && mpistep run ../writer 2>/dev/null | diff ../private.out -; cd ..

A rule on the command line comes after the scenario's own.

  $ mpistep run -n 4 --private-files --rule 'match { to = 0, nth = 1, source = 3 }' ./counter </dev/null
  $ echo 'scenario { program = "counter", ranks = 4, input = "base", rules = match { to = 0, nth = 1, source = 2 } }' > base.lua
  $ mpistep run --scenario base.lua --rule 'match { to = 0, nth = 2, source = 3 }' 2>/dev/null
  $ mpistep run --rule 'macth { to = 0 }' ./counter

A scenario can extend one of another file, whose paths stay relative to that file.

  $ mkdir more && cat > more/derived.lua <<EOF
  > scenario { extends = "../base.lua", ranks = 5, rules = match { to = 0, nth = 2, source = 4 },
  >            expect = { output_contains = "base 24" } }
  > EOF
  $ mpistep test more
  $ echo 'scenario { extends = "loop.lua" }' > loop.lua && mpistep run --scenario loop.lua
  $ echo 'scenario { extends = "base.lua", only = "other" }' > wrong.lua && mpistep run --scenario wrong.lua

gdb lands in the rank's own frame, and sees that rank's globals.

  $ mkdir bin && cat > bin/gdb <<EOF
  > #!/bin/sh
  > exec $(command -v gdb) -nx "\$@" -batch -ex 'print total' -ex quit 2>/dev/null
  > EOF
  $ chmod +x bin/gdb && in_gdb() { PATH=$PWD/bin:$PATH mpistep run -n 4 --private-files --gdb "$1" ./counter </dev/null | sed 's/0x[0-9a-f]*/ADDRESS/g'; }
  $ in_gdb 0:6
  $ in_gdb 3:4
  $ in_gdb 3:40
  $ in_gdb 4:1
