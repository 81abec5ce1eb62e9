An ordinary executable, linked by the plain compiler. Each rank has its own variables, its copies of libraries' included.

  $ programs=$TESTDIR/../programs/builds
  $ plain() { "$@" -I"$(mpistep cc -showme:incdirs)" $(mpistep cc -showme:link) -o program; }
  $ plain cc "$programs/options.c" && mpistep run -n 2 ./program -a one -b two | sort
  mpistep: no error found in this run of 2 ranks
  rank 0: -a one, then word 3
  rank 1: -b two, then word 5
  $ plain c++ "$programs/cmake/sum.cpp" && mpistep run -n 3 ./program && ./program
  C++ sum 3
  mpistep: no error found in this run of 3 ranks
  C++ sum 0
  $ plain gfortran "$programs/cmake/sum.f90" && mpistep run -n 3 ./program
  Fortran sum 3
  mpistep: no error found in this run of 3 ranks
  $ cc "$programs/ring.c" $(PKG_CONFIG_PATH=$BUILD/lib/pkgconfig pkg-config --cflags --libs mpistep) -o ring 2>&1 |
  >     sed '/libasan.so.*: warning/d'
  $ mpistep run ./ring
  rank 0 of 2 heard 1
  mpistep: no error found in this run of 2 ranks

One that cannot be copied is refused, with what to set.

  $ plain cc -DTHREAD_LOCAL "$programs/options.c" && mpistep run ./program
  mpistep: program is an ordinary executable that has thread-local variables, so ranks cannot have copies of it; make our wrappers the compilers, in a fresh build folder: cmake -DCMAKE_C_COMPILER=mpistep-cc -DCMAKE_CXX_COMPILER=mpistep-c++ -DCMAKE_Fortran_COMPILER=mpistep-fort
  [3]
  $ plain cc -DENVIRONMENT "$programs/options.c" && ./program 2>&1 | cut -d, -f1
  mpistep: program is an ordinary executable that uses the variable __environ
  $ plain cc -no-pie "$programs/options.c" && mpistep run ./program 2>&1 | cut -d, -f1
  mpistep: program is an ordinary executable that has fixed addresses
