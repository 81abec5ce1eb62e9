Recording runs under real MPICH, on loopback.

  $ test -e "$BUILD/libexec/mpistep/recorder.so" || exit 80
  $ root=$TESTDIR/../.. programs=$TESTDIR/../programs/record
  $ export UCX_TLS=self,sm
  $ mpiexec=(mpiexec.mpich -launcher fork -hosts 127.0.0.1 -iface lo)
  $ mpicc.mpich -g "$programs/fates.c" -o fates

What the job prints is left out.

  $ record() {
  >     mpistep record -o "$1" -- sh -c '"$@" >job.txt 2>&1' - "${@:2}" </dev/null 2>&1 | grep -v '  check it\|  step through'
  >     return "${PIPESTATUS[0]}"
  > }
  $ findings() { mpistep run "$1" 2>&1 | sed '/^mpistep: /d; /^  step through/d'; }

The ranks of a solver part ways, and MPICH aborts it; where rank 1 then is, is a matter of timing. The recording has its
own copy of the program.

  $ mpicc.mpich -g "$root"/scenarios/halo-truncation/*.c -o diffusion
  $ record halo "${mpiexec[@]}" -n 2 ./diffusion | grep 'rank 0'
    rank 0 stopped at an MPI error in MPI_Waitall: Message truncated
  $ rm diffusion; mv halo moved; findings moved
  error[truncation]: rank 1 sent 216000 bytes to a receive of 8192 on rank 0
    send     rank 1  MPI_Isend  27000 x MPI_DOUBLE, tag 0  grid.c:79 in gather, from diffusion.c:87
    receive  rank 0  MPI_Irecv   1024 x MPI_DOUBLE, tag 0  grid.c:49 in update_halo, from diffusion.c:76
    on       the communicator from grid.c:13
    cause    all ranks made the same calls for 3 rounds; then rank 0 went to diffusion.c:76 and rank 1
             to diffusion.c:87

A deadlock is killed outright, once its logs show it.

  $ await_deadlock() { for _ in {1..600}; do findings "$1" | grep -q 'each other' && return; sleep 0.1; done; }
  $ mpistep record -o hung -- "${mpiexec[@]}" -n 2 sh -c 'echo $$ >>pids; exec ./fates deadlock' >/dev/null 2>summary &
  $ await_deadlock hung; kill -KILL $(cat pids) 2>/dev/null; wait; cat summary
  mpistep: recorded 4 calls of 2 ranks in hung
    ranks 0-1 got killed in MPI_Recv
    check it: mpistep run hung
    step through it: mpistep debug hung
  $ findings hung
  error[deadlock]: ranks 0-1 wait for each other
    cycle  rank 0 waits for rank 1, which waits for rank 0
    waits  ranks 0-1  MPI_Recv  rank 0: 1 x MPI_INT from rank 1, tag 0  fates.c:14 in deadlock, from fates.c:127

A signal for mpistep is passed on, and the summary still comes.

  $ mpistep record -o stopped -- "${mpiexec[@]}" -n 2 ./fates deadlock >/dev/null 2>summary &
  $ await_deadlock stopped; kill -TERM $!; wait $! 2>/dev/null; echo $?; grep recorded summary
  143
  mpistep: recorded 4 calls of 2 ranks in stopped

The other ways to end. The exit status is the command's.

  $ for fate in abort error crash exit kill; do record $fate "${mpiexec[@]}" -n 1 ./fates $fate; echo "status $?"; done
  mpistep: recorded 2 calls of 1 rank in abort
    rank 0 called MPI_Abort with code 7
  status 7
  mpistep: recorded 3 calls of 1 rank in error
    rank 0 stopped at an MPI error in MPI_Send: Invalid rank
  status 6
  mpistep: recorded 1 call of 1 rank in crash
    rank 0 got signal 11 (Segmentation fault) after MPI_Init_thread
  status 11
  mpistep: recorded 1 call of 1 rank in exit
    rank 0 exited with status 5 after MPI_Init_thread
  status 5
  mpistep: recorded 1 call of 1 rank in kill
    rank 0 got killed after MPI_Init_thread
  status 9

A fatal error is still told. Without mpiexec, nothing can come between it and the file.

  $ record told ./fates error >/dev/null; grep -o '^Fatal error in MPI_Send: Invalid rank' job.txt
  Fatal error in MPI_Send: Invalid rank

A crash inside MPI names the call, even if no line of the program's led there.

  $ record placeless "${mpiexec[@]}" -n 1 ./fates placeless >/dev/null; findings placeless
  error[crash]: rank 0 died of SIGABRT (aborted)
    at     rank 0  MPI_Finalize
    cause  it was inside MPI_Finalize: a buffer or a pointer given to MPI is invalid or too short, or
           the program has damaged the heap

What is not modelled is named. A child process keeps out of its parent's log.

  $ for fate in window threads child; do record $fate ./fates $fate; done
  mpistep: recorded 5 calls of 1 rank in window
    rank 0 made calls that are not modelled: MPI_Win_create, MPI_Win_fence, MPI_Win_free
  mpistep: recorded 5 calls of 1 rank in threads
    rank 0 called MPI from several threads at once, which is not modelled
  mpistep: recorded 2 calls of 1 rank in child

What is left out may have ordered other calls, and it is no difference from a live run.

  $ record ready "${mpiexec[@]}" -n 2 ./fates ready >/dev/null; findings ready
  $ mpistep run -n 2 --trace live.trace "$programs/fates.c" ready 2>/dev/null
  $ mpistep diff ready live.trace 2>&1 | grep -A1 '^  cause'
    cause     a recording leaves out one-sided and file calls, so the runs cannot be compared from
              here on

Each of Fortran's interfaces; and a script that loads MPI at run time.

  $ for interface in MPIF_H USE_MPI USE_MPI_F08; do
  >     mpif90.mpich -g -D$interface "$programs/leak.F90" -o leak && record $interface ./leak && findings $interface | grep "^  request"
  > done
  mpistep: recorded 5 calls of 1 rank in MPIF_H
    request  rank 0  MPI_Isend     3 x MPI_INTEGER to rank 0, tag 1  leak.F90:16 in leak
  mpistep: recorded 5 calls of 1 rank in USE_MPI
    request  rank 0  MPI_Isend     3 x MPI_INTEGER to rank 0, tag 1  leak.F90:16 in leak
  mpistep: recorded 5 calls of 1 rank in USE_MPI_F08
    request  rank 0  MPI_Isend     3 x MPI_INTEGER to rank 0, tag 1  leak.F90:16 in leak
  $ record loaded /usr/bin/python3 "$programs/leak.py" && findings loaded
  mpistep: recorded 3 calls of 1 rank in loaded
  warning[resource-leak]: rank 0 never freed a communicator from MPI_Comm_dup
    made  rank 0  MPI_Comm_dup  1 communicator  leak.py:11 in duplicate, from leak.py:15
    fix   call MPI_Comm_free once it has served

Correct programs with all sorts of calls are found correct, and so is the sample of the first format.

  $ verdict() { mpistep run "$1" 2>&1 | grep 'error'; }
  $ for name in datatype_transfers completion probe; do
  >     mpicc.mpich -g -w "$root/tests/conformance/$name.c" -o $name && record $name.d ./$name >/dev/null && verdict $name.d
  > done
  mpistep: no error found in this run of 1 rank
  mpistep: no error found in this run of 1 rank
  mpistep: no error found in this run of 1 rank
  $ verdict "$root/tests/samples/version-1.recording"
  mpistep: no error found in this run of 2 ranks

Today's recorder logs the sample's program as the first did: the same calls, matches and hashes.

  $ mpicc.mpich -g -w "$root/tests/samples/recorded.c" -o recorded && record real "${mpiexec[@]}" -n 2 ./recorded
  mpistep: recorded 23 calls of 2 ranks in real
  $ mpistep diff real "$root/tests/samples/version-1.recording" 2>/dev/null
  the runs agree, in 5 messages and 0 lines of output

When the log cannot grow, the program runs on.

  $ record full sh -c 'ulimit -f 100; UCX_TLS=self exec ./fates many' | sed 's/[0-9,]* calls/N calls/'
  mpistep: recorded N calls of 1 rank in full
    rank 0 left a log that could not be written after N calls: File too large

Nothing is overwritten, whether by the command or by a later job that has the recorder preloaded.

  $ cp -r child before; mpistep record -o child -- ./fates many
  mpistep: child already holds a recording; remove it, or name another folder
  [2]
  $ LD_PRELOAD=$BUILD/libexec/mpistep/recorder.so MPISTEP_RECORD=child "${mpiexec[@]}" -n 2 ./fates many </dev/null
  mpistep: this job is not recorded: child already holds a recording
  $ diff -r before child

Logs that are missing, cut off, of another run or too new.

  $ damaged() { rm -rf damaged; cp -r real damaged; (cd damaged; eval "$1"); mpistep run damaged 2>&1 | grep "$2"; }
  $ damaged 'rm rank-1.log' missing
  mpistep: the log of rank 1 is missing
  $ damaged 'truncate -s -20 rank-1.log' cut
  mpistep: rank 1: the log is cut off after 12 calls, at recorded.c:49 in main
  $ damaged 'cp ../hung/rank-1.log .' another
  mpistep: the log of rank 1 is of another run, and is left out
  $ damaged 'for log in *.log; do printf "\2" | dd of=$log bs=1 seek=16 conv=notrunc status=none; done' format
  mpistep: damaged/rank-0.log has format 2, and this mpistep reads up to 1: use a newer one

Another MPI runs unharmed, and so does a command without MPI.

  $ cc -shared -fPIC "$programs/other_mpi.c" -o libother.so && cc -DPROGRAM "$programs/other_mpi.c" ./libother.so -o other
  $ mpistep record -o none -- ./other
  mpistep: this job is not recorded: it uses libother.so, and the recorder needs MPICH
  the handle arrived whole
  mpistep: nothing was recorded: no process got through MPI_Init of a dynamically linked MPICH
  [2]
  $ mpistep record -o none -- sh -c 'exit 4'
  mpistep: nothing was recorded: no process got through MPI_Init of a dynamically linked MPICH
  [4]
  $ mpistep record -o none -- no-such-command
  mpistep: cannot run no-such-command: no such command
  [2]
  $ mpistep record -o fates/none -- ./fates
  mpistep: cannot record into fates/none: Not a directory
  [2]
  $ mpistep record ./fates
  mpistep: no folder given; try: mpistep record -o run1 -- mpiexec -n 4 ./app
  [2]
  $ test ! -e none

The recorder's table is up to date; and it builds alone, with neither Lua nor pkg-config, and needs only the C runtime.

  $ lua5.4 "$root/recorder/generate.lua" | diff "$root/recorder/table.h" - || echo "run: make recorder-table"
  $ mkdir alone; (cd alone && "$root/configure" -q --enable-recorder-only --prefix=/opt/rec CFLAGS= PKG_CONFIG=false &&
  >     MAKEFLAGS= make -s install LUA=false DESTDIR="$PWD/stage" | tail -n 1)
  To record: LD_PRELOAD=/opt/rec/libexec/mpistep/recorder.so MPISTEP_RECORD=$PWD/run1 mpiexec -n 4 ./app
  $ readelf -d alone/stage/opt/rec/libexec/mpistep/recorder.so | grep -oP '\[\Klib\w+'
  libgcc_s
  libc
