The ways in which build systems and scripts start a program.

  $ for name in ring probe; do mpistep-cc -g "$TESTDIR/../programs/builds/$name.c" -o $name; done

Started directly, it is one rank with its own name, streams and exit status. Only errors are reported.

  $ ./ring
  rank 0 of 1 heard 0
  $ PATH=$PWD:$PATH GREETING=hello probe name
  probe hello
  $ ./probe copy <probe | cmp - probe
  $ ./probe
  [77]
  $ ./probe abort
  [9]
  $ ./probe unfinished
  error[call-order]: rank 0 ended without calling MPI_Finalize
    exit       rank 0            returned from main
    last call  rank 0  MPI_Init                      probe.c:20 in main
  $ ./probe crash
  error[crash]: rank 0 died of SIGSEGV (segmentation fault)
    at  rank 0  probe.c:19 in main
  [139]
  $ ./ring receive-first
  error[deadlock]: rank 0 waits for itself
    cycle  rank 0 waits for itself
    waits  rank 0  MPI_Recv  1 x MPI_INT from rank 0, tag 0  ring.c:12 in main
  [1]

mpistep-exec takes MPICH's options, Open MPI's and our own.

  $ mpistep-exec -n 3 -ppn 2 -hosts node1,node2 -genv A b -bind-to core ./ring
  rank 0 of 3 heard 2
  mpistep: no error found in this run of 3 ranks
  $ mpistep-exec --np 3 --oversubscribe --host localhost:3 --mca btl self,tcp --map-by=ppr:2:node --strict ./ring
  rank 0 of 3 heard 2
  mpistep: no error found in this run of 3 ranks
  $ mkdir sub && for flags in '-x GREETING=x' '-env GREETING y' '-genv GREETING=z'; do
  >     mpistep-exec -n 1 -wdir sub $flags ../probe name 2>/dev/null
  > done
  ../probe x
  ../probe y
  ../probe z
  $ MPISTEP_OPTIONS='--eager-limit 0' mpistep-exec -np 2 ./ring 2>&1 | sed -n '1p; $p'
  error[deadlock]: ranks 0-1 wait for each other
    step through it: mpistep debug --eager-limit 0 -n 2 ./ring
  $ mpistep-exec -np
  mpistep: -np needs a value: -np N
  [2]
  $ mpistep-exec -np 2 --teleport ./ring
  mpistep: unknown option --teleport; see mpistep run --help
  [2]
  $ mpistep-exec -n 1 ./ring : -n 1 ./probe
  mpistep: all ranks run one program; several, joined by ':', are not supported
  [3]

A script runs once, and the program that it starts gets the ranks and the checks.

  $ printf '%s\n' '#!/bin/sh' 'echo starting' 'exec ./ring "$@"' >script && chmod +x script
  $ mpistep-exec -n 3 ./script
  mpistep: ./script is a script, so it runs once; the MPI program that it starts gets the ranks
  starting
  rank 0 of 3 heard 2
  mpistep: no error found in this run of 3 ranks
  $ mpistep-exec -n 3 ./script receive-first 2>&1 | grep error
  error[deadlock]: ranks 0-2 wait for each other

Under MPICH's own mpiexec it is one checked run of all the ranks, and not three runs of one.

  $ timeout 60 mpiexec.mpich -launcher fork -hosts localhost -n 3 ./ring </dev/null 2>/dev/null
  rank 0 of 3 heard 2
