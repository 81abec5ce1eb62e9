CMake's FindMPI for C, C++ and Fortran. The project's own tests run checked, so the one that deadlocks fails.
The build gives no warning.

  $ try() {
  >     local folder=$1 && shift
  >     cmake -S "$TESTDIR/../programs/builds/cmake" -B $folder "$@" 2>&1 | grep -oP '^-- \KMPI .*, mpistep'
  >     cmake --build $folder >build.log 2>&1 || cat build.log
  >     grep -i warning build.log
  >     ctest --test-dir $folder --verbose 2>&1 | grep -oP '^\d: \K(rank|.* sum |error).*|\d+% tests.*'
  > }

With the wrappers as the compilers.

  $ CC=mpistep-cc CXX=mpistep-c++ FC=mpistep-fort try wrapped -DMPIEXEC_EXECUTABLE="$(command -v mpistep-exec)"
  MPI 3.1, modules TRUE TRUE, mpistep
  rank 0 of 4 heard 3
  C++ sum 6
  Fortran sum 6
  error[deadlock]: ranks 0-3 wait for each other
  75% tests passed, 1 tests failed out of 4

With nothing but our folder first on PATH. CMake then links ordinary executables.

  $ PATH=$(mpistep cc -showme:bindir):$PATH try plain
  MPI 3.1, modules TRUE TRUE, mpistep
  rank 0 of 4 heard 3
  C++ sum 6
  Fortran sum 6
  error[deadlock]: ranks 0-3 wait for each other
  75% tests passed, 1 tests failed out of 4
  $ readelf -d plain/ring | grep -o PIE
  PIE
