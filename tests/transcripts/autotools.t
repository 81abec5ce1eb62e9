A project with Autoconf, Automake and libtool needs only CC. Link probes fail for what is missing, and run-time probes run.

  $ cp "$TESTDIR"/../programs/builds/{ring.c,profile.c,autotools/*} . && autoreconf --install >/dev/null 2>&1
  $ ./configure CC=mpistep-cc | grep cross
  checking whether we are cross compiling... no
  $ grep ^DEFS Makefile | grep -oE '\w*(MPI|STRDUP|TELEPORT|RANK|STATUS)\w*=[0-9]+'
  DHAVE_MPI_IBCAST=1
  DHAVE_STRDUP=1
  DSIZEOF_MPI_AINT=8
  DHAVE_ONE_RANK=1
  DHAVE_STATUS=4

libtool puts a script in place of the program.

  $ make >/dev/null && ./ring
  rank 0 of 1 heard 0
  sends of rank 0: 1
  $ mpistep-exec -n 3 ./ring
  mpistep: ./ring is a script, so it runs once; the MPI program that it starts gets the ranks
  rank 0 of 3 heard 2
  sends of rank 0: 1
  mpistep: no error found in this run of 3 ranks
  $ ./libtool --mode=execute mpistep run -n 2 ./ring 2>/dev/null
  rank 0 of 2 heard 1
  sends of rank 0: 1
