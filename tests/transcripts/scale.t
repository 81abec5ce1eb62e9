Many ranks of a small C program use one image, and few have copies. Either way each rank has its own globals.

  $ programs=$TESTDIR/../programs/process
  $ mpistep cc -g -shared -DNAME=outer "$programs/counter.c" -o libouter.so
  $ build() { mpistep cc -g "$programs/statics.c" -L. -louter -Wl,-rpath,'$ORIGIN' "$@"; }
  $ run() { mpistep run --stack-size 256KiB "$@" >output 2>errors; grep -v ^outer output; grep ^error errors || true; }
  $ late='choose { kind = "lateness", pick = true }'
  $ build --watch-memory -o plain
  $ for ranks in 3 80; do run -n $ranks --eager-limit 0 --rule "$late" ./plain; done
  3 ranks with copies
  80 ranks with one image
  $ run -n 80 ./plain
  80 ranks with one image

So has the library, whose constructor and destructor run on each.

  $ grep -c 'outer begins' output; grep 'outer ends' output | cut -d' ' -f4 | sort -n | cmp - <(seq 0 79)
  80

A late send reads the sender's buffer, though the receiver is running.

  $ build -o unwatched
  $ for ranks in 3 80; do run -n $ranks --rule "$late" ./unwatched fault; done
  rank 0 received 99, and has 0
  3 ranks with copies
  error[buffer-modified]: rank 1 changed the buffer of a pending MPI_Isend
  rank 0 received 99, and has 0
  80 ranks with one image
  error[buffer-modified]: rank 1 changed the buffer of a pending MPI_Isend

A program that could tell the difference keeps its copies, and so does one with much to swap.

  $ for trait in WINDOW THREAD THREAD_LOCAL LARGE; do build -D$trait -o $trait && run -n 80 ./$trait; done
  80 ranks with copies
  80 ranks with copies
  80 ranks with copies
  80 ranks with copies

A long search changes how SimGrid's libraries are mapped, which its runs do not notice.

  $ mpistep cc -g "$TESTDIR/../bench/race.c" -o race && mpistep explore -n 4 -j 1 --runs 60 ./race 2>&1 | head -1
  mpistep: no error found in 60 runs, not exhaustive

What the memory cannot hold is refused: at the start if that is plain, or else when the run outgrows it.

  $ mpistep cc -g "$programs/slow.c" -o slow
  $ (ulimit -m 102400; mpistep run -n 4000 ./slow)
  mpistep: 4000 ranks are too many: `ulimit -m` gives a run 100MiB, which is room for at most 3200
  [3]
  $ (ulimit -m 102400; mpistep run -n 1 ./slow 128 >/dev/null)
  mpistep: the run needs more memory than the 100MiB that `ulimit -m` leaves it; give it fewer ranks or a smaller input
  [3]

A long run shows its progress on a terminal, and nowhere else. The run in the background is the longer.

  $ terminal() { tmux -u -S socket -f /dev/null "$@"; }
  $ screen() { terminal capture-pane -p | sed -E '/^$/d; s/^[0-9]+ s(.{27}).*/N s\1/'; }
  $ await() {
  >     for ((try = 0; try < 1200; try++)); do screen >seen; grep -q -z -P "$1" seen && break; sleep 0.05; done
  >     cat seen
  > }
  $ trap "terminal kill-server 2>/dev/null" EXIT
  $ mpistep run -n 1 ./slow >log 2>&1 &
  $ until grep -qs one log; do sleep 0.05; done
  $ terminal new-session -d -x 50 -y 12 'mpistep run -n 1 ./slow; echo status $?; cat'
  $ await 'one\nN s'
  one
  N s: 1 MPI call, 0ns simulated
  $ touch two; await 'two\nN s'
  one
  two
  N s: 1 MPI call, 0ns simulated

The line keeps clear of one that the program has not finished, and leaves no trace.

  $ touch three; await three
  one
  two
  three...
  $ touch four; await 'four\nN s'
  one
  two
  three... four
  N s: 1 MPI call, 0ns simulated
  $ touch end; await status
  one
  two
  three... four
  mpistep: no error found in this run of 1 rank
  status 0
  $ wait; cat -v log
  one
  two
  three... four
  mpistep: no error found in this run of 1 rank
